#pragma once

#include "engine/content/io/diagnostic.hpp"
#include "engine/geometry/shape.hpp"

#include <filesystem>

namespace sandtable {

/// A Universal VTT file. Lengths are grid squares, from the top left of its picture.
struct TabletopFile {
    /// A door or a window; the format does not say which.
    struct Portal {
        Vec2 from;
        Vec2 to;
        bool closed = true;
    };

    Vec2 size;
    std::vector<std::vector<Vec2>> walls; ///< With the outlines of objects that block sight.
    std::vector<Portal> portals;
    std::string picture; ///< The bytes of an image file, or empty.
};

/// Throws `InputError`.
TabletopFile loadTabletopFile(const std::filesystem::path& path);

} // namespace sandtable
