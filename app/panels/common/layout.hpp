#pragma once

#include "app/view/layers.hpp"

namespace sandtable {

/// What the app remembers between runs. Sizes are in pixels of an ordinary screen.
struct Layout {
    float left = 232;
    float right = 350;
    float bottom = 168;
    Vec2 window{1600, 900};
    float scale = 0; ///< Scales the whole interface; 0 follows the screen.
    LayerSet layers = defaultLayers();
    std::vector<std::string> recent{}; ///< Files, the latest first.
    bool muted = false;
    bool toured = false; ///< The tour has been dismissed, and no longer starts by itself.
    bool legendFolded = false;

    void noteRecent(const std::filesystem::path& file);

    friend bool operator==(const Layout&, const Layout&) = default;
};

/// The layout's file in the user's config folder; empty if there is no such folder.
std::filesystem::path layoutPath();
/// Whatever is missing or wrong in the file keeps its default.
Layout loadLayout(const std::filesystem::path& path);
/// Throws `InputError`.
void saveLayout(const Layout& layout, const std::filesystem::path& path);

} // namespace sandtable
