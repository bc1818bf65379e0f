#pragma once

#include "app/view/scenery.hpp"

namespace sandtable {

/// A small picture of a map: its ground, its zones and where its squads start and go. It needs no `Level`,
/// which is slow to build.
class Miniature {
public:
    explicit Miniature(const Map& map);

    void draw(ImDrawList& list, const Box& pixels) const;

private:
    struct Patch {
        Pieces pieces;
        std::vector<Ring> rims;
        Colour fill;
        Colour rim;
    };
    struct Force {
        TeamLook look;
        std::vector<Vec2> places;
        std::vector<Vec2> way; ///< From the start to the goal; empty without one.
    };

    Vec2 size_;
    std::optional<MeshPicture> mesh_;
    std::vector<Patch> patches_; ///< From the bottom up.
    std::vector<Force> forces_;
};

} // namespace sandtable
