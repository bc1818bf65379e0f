#include "engine/content/mesh/mesh.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace sandtable {
namespace {

bool isSound(const FileFace& face) {
    constexpr double farthest = 1e30; // Within the range of a float.
    FilePoint u{};
    FilePoint v{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (!std::ranges::all_of(face, [&](const FilePoint& p) { return std::abs(p[axis]) < farthest; })) {
            return false;
        }
        u[axis] = face[1][axis] - face[0][axis];
        v[axis] = face[2][axis] - face[0][axis];
    }
    const auto squared = [](const FilePoint& p) { return p[0] * p[0] + p[1] * p[1] + p[2] * p[2]; };
    const FilePoint normal{u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]};
    // The measure is an angle, so that it holds in any unit.
    return squared(normal) > 1e-18 * squared(u) * squared(v);
}

struct VertexHash {
    std::size_t operator()(const Mesh::Vertex& vertex) const {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(vertex.data()), sizeof vertex});
    }
};

} // namespace

Vec3 Mesh::extent(UpAxis up) const {
    Vertex top{};
    for (const Vertex& vertex : vertices) {
        std::ranges::transform(vertex, top, top.begin(), [](float a, float b) { return std::max(a, b); });
    }
    return up == UpAxis::Y ? Vec3{top[0], top[2], top[1]} : Vec3{top[0], top[1], top[2]};
}

std::vector<Triangle> Mesh::placed(double scale, UpAxis up, Vec3 at) const {
    const double depth = extent(up).y;
    const auto onMap = [&](std::uint32_t index) {
        const Vertex& v = vertices[index];
        // Seen from above, a Z-up file's y runs up the page and the map's runs down it.
        const double y = up == UpAxis::Y ? v[2] : depth - v[1];
        const double height = up == UpAxis::Y ? v[1] : v[2];
        return Vec3{static_cast<float>(at.x + v[0] * scale), static_cast<float>(at.y + y * scale),
                    static_cast<float>(at.z + height * scale)};
    };
    std::vector<Triangle> triangles;
    triangles.reserve(faces.size());
    for (const auto& [a, b, c] : faces) {
        if (const Triangle triangle{onMap(a), onMap(b), onMap(c)}; length(triangle.normal()) > 1e-9F) {
            triangles.push_back(triangle);
        }
    }
    return triangles;
}

Mesh meshOf(std::vector<FileFace> faces, const Place& place) {
    const std::size_t given = faces.size();
    std::erase_if(faces, [](const FileFace& face) { return !isSound(face); });
    if (faces.empty()) {
        throw InputError(place, given == 0 ? "there are no faces in this file; export the level's surfaces, "
                                             "and not only its points or edges"
                                           : "no face in this file has any area");
    }
    FilePoint lowest = faces[0][0];
    for (const FileFace& face : faces) {
        for (const FilePoint& p : face) {
            lowest = {std::min(lowest[0], p[0]), std::min(lowest[1], p[1]), std::min(lowest[2], p[2])};
        }
    }

    Mesh mesh;
    std::unordered_map<Mesh::Vertex, std::uint32_t, VertexHash> known(faces.size());
    const auto indexOf = [&](const FilePoint& p) {
        // This turns -0 into 0, which is equal to it and must have the same hash.
        const auto from = [&](std::size_t axis) {
            return std::abs(static_cast<float>(p[axis] - lowest[axis]));
        };
        const auto [entry, added] =
            known.try_emplace({from(0), from(1), from(2)}, static_cast<std::uint32_t>(known.size()));
        if (added) {
            mesh.vertices.push_back(entry->first);
        }
        return entry->second;
    };
    mesh.faces.reserve(faces.size());
    for (const FileFace& face : faces) {
        mesh.faces.push_back({indexOf(face[0]), indexOf(face[1]), indexOf(face[2])});
    }
    return mesh;
}

void checkTriangleCount(std::size_t count, const Place& place) {
    if (count > mostTriangles) {
        throw InputError(place, fmt::format("too many triangles; the limit is {} million. Export the level's "
                                            "collision mesh, or a part of the level",
                                            mostTriangles / 1'000'000));
    }
}

} // namespace sandtable
