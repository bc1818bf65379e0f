#pragma once

#include "app/view/miniature.hpp"

namespace sandtable {

/// A dialog with a card for each shipped map.
class Gallery {
public:
    /// Reads the maps again. One that does not load is left out.
    void show();
    /// The map that has been picked, if any.
    std::optional<std::filesystem::path> draw();
    bool open() const { return open_; }

private:
    struct Card {
        std::filesystem::path path;
        std::string name;
        std::string description;
        Miniature picture;
    };

    static bool drawCard(const Card& card, Vec2 size);

    std::vector<Card> cards_;
    bool open_ = false;
};

} // namespace sandtable
