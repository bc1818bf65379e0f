#pragma once

#include <imgui.h>

#include <deque>
#include <set>
#include <string_view>
#include <vector>

namespace sandtable {

/// Loads the app's fonts into the current Dear ImGui context. Inter covers Latin, Greek and Cyrillic; other
/// characters come from the fonts that Fontconfig offers, and only those in use, since all of them would fill
/// a huge texture.
class Fonts {
public:
    /// Notes the characters of some text that will be shown.
    void cover(std::string_view text);
    /// Call between frames. True if the atlas has changed and its texture must be made again.
    bool refresh(float scale);

private:
    float scale_ = 0;
    bool stale_ = true;
    std::set<ImWchar> extra_;
    std::deque<std::vector<ImWchar>> ranges_; ///< Dear ImGui keeps a pointer to each of these.
};

} // namespace sandtable
