#pragma once

#include "app/editor/editor.hpp"

namespace sandtable {

struct Pointer {
    Vec2 at;
    Metres reach = 0.5F; ///< How near counts as on something.
    bool adds = false;   ///< A click adds to the selection.
    bool free = false;   ///< It does not snap to the grid.
    bool twice = false;  ///< The second press of a double click.
};

struct Pick {
    Item item;
    bool firm = true; ///< False inside a zone, a floor or a mesh that is not selected, where a drag is a box
                      ///< and not a move.
};

/// The figure's shape, or for a mesh, the bounds that it has in the preview.
Shape extentOf(const Editor& editor, const Figure& figure);
/// Only on the storey on show. Points before shapes, and small shapes before large ones. A soldier with no
/// place of his own stands for his squad.
std::optional<Pick> pickAt(const Editor& editor, const Pointer& pointer);
/// What lies wholly in the box, or has a corner there if it is an obstacle, on the storey on show.
Items pickIn(const Editor& editor, const Box& box);

/// The items with the rest of their groups, less what is hidden or locked.
Items withOpenGroups(const Editor& editor, const Items& items);

/// Something on the selection that can be dragged.
struct Handle {
    enum class Kind : std::uint8_t { Corner, Midpoint, Turn, Stretch };
    Kind kind = Kind::Corner;
    Vec2 at;
    std::size_t index = 0; ///< The corner, or for a midpoint the corner before it.
    Vec2 pivot{};          ///< A turn or a stretch is about this point.
};

std::vector<Handle> handlesOf(const Editor& editor, Metres reach);
std::optional<Handle> handleAt(const Editor& editor, const Pointer& pointer);

} // namespace sandtable
