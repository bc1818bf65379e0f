#pragma once

#include "engine/content/io/diagnostic.hpp"
#include "engine/content/io/files.hpp"
#include "engine/geometry/triangle.hpp"

#include <array>

namespace sandtable {

/// In one file, and in all the meshes of one map.
inline constexpr std::size_t mostTriangles = 2'000'000;
/// Of a mesh file, and of all the buffers of a glTF file together.
inline constexpr std::size_t largestMeshFile = 512 * megabyte;

enum class UpAxis : std::uint8_t { Y, Z };
inline constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};

/// The triangles of a file, in its own units and axes, measured from their lowest corner.
struct Mesh {
    using Vertex = std::array<float, 3>;

    std::vector<Vertex> vertices; ///< All different, in order of first use.
    std::vector<std::array<std::uint32_t, 3>> faces;

    /// Its width, depth and height on a map, at one metre a unit.
    Vec3 extent(UpAxis up) const;

    /// Its triangles on a map, with the lowest corner at `at`. Any that is left with no area is dropped.
    std::vector<Triangle> placed(double scale, UpAxis up, Vec3 at) const;

    friend bool operator==(const Mesh&, const Mesh&) = default;
};

using MeshPtr = std::shared_ptr<const Mesh>;

struct NamedMesh {
    std::string file; ///< As the map gives it.
    MeshPtr mesh;
};

/// As a file has them. A level may lie so far from the origin that a float could not tell its corners apart.
using FilePoint = std::array<double, 3>;
using FileFace = std::array<FilePoint, 3>;

/// Drops the faces that have no area or a corner that is no number. Throws `InputError` if none is left.
Mesh meshOf(std::vector<FileFace> faces, const Place& place);

/// Throws `InputError` if `count` is over the limit.
void checkTriangleCount(std::size_t count, const Place& place);

} // namespace sandtable
