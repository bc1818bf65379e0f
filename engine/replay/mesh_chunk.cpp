#include "engine/replay/mesh_chunk.hpp"

#include "engine/replay/chunks.hpp"
#include "engine/replay/columns.hpp"

#include <bit>

namespace sandtable {
namespace {

/// Writes the lowest byte of every word, then the next byte of each, and so on. Like bytes pack far better.
void appendByPlanes(std::string& bytes, std::span<const std::uint32_t> words) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
        for (const std::uint32_t word : words) {
            bytes += static_cast<char>(word >> shift);
        }
    }
}

std::uint32_t wordFromPlanes(std::string_view planes, std::size_t index) {
    std::uint32_t word = 0;
    for (std::size_t plane = wordSize; plane-- > 0;) {
        word = word << 8U | static_cast<unsigned char>(planes[plane * (planes.size() / wordSize) + index]);
    }
    return word;
}

} // namespace

// After three counts and the name come the coordinates, an axis at a time, and then the corners. A corner is
// stored as how far it is behind the next new vertex, which is seldom far.
std::string packMesh(const NamedMesh& named) {
    const Mesh& mesh = *named.mesh;
    std::string bytes;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const Mesh::Vertex& vertex : mesh.vertices) {
            bytes += ai::wordOf(std::bit_cast<std::uint32_t>(vertex[axis]));
        }
    }
    std::vector<std::uint32_t> corners;
    std::uint32_t next = 0;
    for (const auto& face : mesh.faces) {
        for (const std::uint32_t corner : face) {
            corners.push_back(next - corner);
            next += corner == next ? 1 : 0;
        }
    }
    appendByPlanes(bytes, corners);
    return ai::wordOf(named.file.size()) + ai::wordOf(mesh.vertices.size()) + ai::wordOf(mesh.faces.size()) +
           named.file + compress(bytes);
}

NamedMesh unpackMesh(std::string_view payload, std::size_t room) {
    const auto require = [](bool sound) {
        if (!sound) {
            throw CorruptData("a mesh in it is unsound");
        }
    };
    const std::size_t nameSize = wordAt(payload, 0);
    const std::size_t vertices = wordAt(payload, wordSize);
    const std::size_t faces = wordAt(payload, 2 * wordSize);
    payload.remove_prefix(3 * wordSize);
    require(nameSize <= payload.size() && faces > 0 && faces <= room && vertices <= 3 * faces);
    const std::size_t size = 3 * wordSize * (vertices + faces);
    const std::string bytes = expand(payload.substr(nameSize), size);
    require(bytes.size() == size);

    Mesh mesh;
    mesh.vertices.resize(vertices);
    for (std::size_t i = 0; i < 3 * vertices; ++i) {
        const auto coordinate = std::bit_cast<float>(wordAt(bytes, i * wordSize));
        require(std::isfinite(coordinate) && coordinate >= 0);
        mesh.vertices[i % vertices][i / vertices] = coordinate;
    }
    mesh.faces.resize(faces);
    const std::string_view planes = std::string_view(bytes).substr(3 * wordSize * vertices);
    std::uint32_t next = 0;
    for (std::size_t i = 0; i < 3 * faces; ++i) {
        const std::uint32_t corner = next - wordFromPlanes(planes, i);
        require(corner <= next && corner < vertices);
        mesh.faces[i / 3][i % 3] = corner;
        next += corner == next ? 1 : 0;
    }
    return {std::string(payload.substr(0, nameSize)), std::make_shared<const Mesh>(std::move(mesh))};
}

} // namespace sandtable
