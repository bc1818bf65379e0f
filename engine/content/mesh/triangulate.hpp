#pragma once

#include "engine/content/mesh/mesh.hpp"

namespace sandtable {

/// Cuts the polygons of one file into triangles.
class Triangulator {
public:
    /// The polygon may be concave, and need not be flat. False if the file's concave polygons have taken more
    /// work than any real level's do.
    bool add(std::span<const FilePoint> polygon, std::vector<FileFace>& faces);

private:
    std::int64_t workLeft_ = 400'000'000;
};

} // namespace sandtable
