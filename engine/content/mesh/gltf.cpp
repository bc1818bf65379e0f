#include "engine/content/mesh/gltf.hpp"

#include "engine/content/mesh/gltf_accessor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace sandtable::gltf {
namespace {

using Numbers = std::array<double, 4>;

struct Transform {
    /// The images of the three axes, and then of the origin.
    std::array<FilePoint, 4> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};

    /// `weight` is 1 for a point, and 0 for a direction.
    FilePoint apply(const FilePoint& p, double weight = 1) const {
        FilePoint image{};
        for (std::size_t i = 0; i < 3; ++i) {
            image[i] =
                columns[0][i] * p[0] + columns[1][i] * p[1] + columns[2][i] * p[2] + columns[3][i] * weight;
        }
        return image;
    }

    bool mirrors() const {
        const auto& [x, y, z, origin] = columns;
        return x[0] * (y[1] * z[2] - y[2] * z[1]) + x[1] * (y[2] * z[0] - y[0] * z[2]) +
                   x[2] * (y[0] * z[1] - y[1] * z[0]) <
               0;
    }

    Transform operator*(const Transform& inner) const {
        return {{apply(inner.columns[0], 0), apply(inner.columns[1], 0), apply(inner.columns[2], 0),
                 apply(inner.columns[3])}};
    }
};

struct Pose {
    Numbers translation{};
    Numbers rotation{0, 0, 0, 1};
    Numbers scale{1, 1, 1, 0};

    Transform transform() const {
        const auto [x, y, z, w] = rotation;
        // A quaternion is seldom stored at a length of exactly 1.
        const double norm = x * x + y * y + z * z + w * w;
        const double s = norm > 0 ? 2 / norm : 0;
        const Transform turned{{{{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
                                 {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
                                 {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)},
                                 {translation[0], translation[1], translation[2]}}}};
        return turned * Transform{{{{scale[0], 0, 0}, {0, scale[1], 0}, {0, 0, scale[2]}, {0, 0, 0}}}};
    }
};

Transform transformOf(const tinygltf::Node& node, int index) {
    const auto given = [&](const std::vector<double>& numbers, std::size_t count, const char* key) {
        if (!numbers.empty() && numbers.size() != count) {
            throw Fault(fmt::format("the '{}' of nodes[{}] must have {} numbers", key, index, count));
        }
        return std::span(numbers);
    };
    if (const std::span<const double> m = given(node.matrix, 16, "matrix"); !m.empty()) {
        return {{{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}}}};
    }
    Pose pose;
    std::ranges::copy(given(node.translation, 3, "translation"), pose.translation.begin());
    std::ranges::copy(given(node.rotation, 4, "rotation"), pose.rotation.begin());
    std::ranges::copy(given(node.scale, 3, "scale"), pose.scale.begin());
    return pose.transform();
}

/// The copies of its mesh that a node shows: one, unless it uses EXT_mesh_gpu_instancing.
class Instances {
public:
    Instances(const tinygltf::Model& model, const tinygltf::Node& node) {
        const auto found = node.extensions.find("EXT_mesh_gpu_instancing");
        if (found == node.extensions.end() || !found->second.Has("attributes")) {
            return;
        }
        const tinygltf::Value& attributes = found->second.Get("attributes");
        const auto take = [&](const char* key, int type, Numbers Pose::*part) {
            if (attributes.Has(key)) {
                parts_.emplace_back(part, Accessor(model, attributes.Get(key).GetNumberAsInt(), type));
            }
        };
        take("TRANSLATION", TINYGLTF_TYPE_VEC3, &Pose::translation);
        take("ROTATION", TINYGLTF_TYPE_VEC4, &Pose::rotation);
        take("SCALE", TINYGLTF_TYPE_VEC3, &Pose::scale);
    }

    std::size_t size() const { return parts_.empty() ? 1 : parts_[0].second.size(); }

    Transform operator[](std::size_t i) const {
        Pose pose;
        for (const auto& [part, values] : parts_) {
            pose.*part = values[i];
        }
        return pose.transform();
    }

private:
    std::vector<std::pair<Numbers Pose::*, Accessor>> parts_;
};

/// A primitive that is made of triangles.
struct Surface {
    int mode = TINYGLTF_MODE_TRIANGLES;
    Accessor positions;
    std::optional<Accessor> indices{};

    std::size_t size() const {
        const std::size_t corners = indices ? indices->size() : positions.size();
        return mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    }

    FilePoint corner(std::size_t i) const {
        const double index = indices ? (*indices)[i][0] : static_cast<double>(i);
        const Numbers p =
            positions[index >= 0 && index < UINT32_MAX ? static_cast<std::size_t>(index) : UINT32_MAX];
        return {p[0], p[1], p[2]};
    }

    FileFace operator[](std::size_t i) const {
        switch (mode) {
        case TINYGLTF_MODE_TRIANGLE_STRIP: return {corner(i), corner(i + 1 + i % 2), corner(i + 2 - i % 2)};
        case TINYGLTF_MODE_TRIANGLE_FAN: return {corner(0), corner(i + 1), corner(i + 2)};
        default: return {corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)};
        }
    }
};

/// Counts stop here, so that sums and products of them cannot overflow.
std::size_t capped(std::size_t count) {
    return std::min(count, mostTriangles + 1);
}

struct Surfaces {
    std::vector<Surface> list; ///< None is empty.
    std::size_t triangles = 0;

    Surfaces(const tinygltf::Model& model, const tinygltf::Mesh& mesh) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            const auto positions = primitive.attributes.find("POSITION");
            if (positions == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES ||
                primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
                continue;
            }
            Surface surface{primitive.mode, Accessor(model, positions->second, TINYGLTF_TYPE_VEC3)};
            if (primitive.indices >= 0) {
                surface.indices.emplace(model, primitive.indices, TINYGLTF_TYPE_SCALAR);
            }
            if (surface.size() > 0) {
                triangles = capped(triangles + capped(surface.size()));
                list.push_back(surface);
            }
        }
    }

    void addTo(std::vector<FileFace>& faces, const Transform& transform) const {
        const bool mirrors = transform.mirrors(); // The format has such a face keep its front.
        for (const Surface& surface : list) {
            for (std::size_t i = 0; i < surface.size(); ++i) {
                const auto [a, b, c] = surface[i];
                faces.push_back(
                    {transform.apply(a), transform.apply(mirrors ? c : b), transform.apply(mirrors ? b : c)});
            }
        }
    }
};

/// Those of the scene that the file names, or else of its first. With no scene, every node that has no
/// parent.
std::vector<int> rootsOf(const tinygltf::Model& model) {
    if (!model.scenes.empty()) {
        return itemOf(model.scenes, std::max(model.defaultScene, 0), "scenes").nodes;
    }
    std::vector<int> roots(model.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    for (const tinygltf::Node& node : model.nodes) {
        for (const int child : node.children) {
            itemOf(model.nodes, child, "nodes");
            roots[static_cast<std::size_t>(child)] = -1;
        }
    }
    std::erase(roots, -1);
    return roots;
}

/// Shows `visit` each node of the scene that has a mesh, with its transform. The format gives a node one
/// parent, but some files share them.
void forEachMeshNode(const tinygltf::Model& model,
                     const std::function<void(const tinygltf::Node&, const Transform&)>& visit) {
    struct Step {
        std::span<const int> children;
        Transform transform{};
    };
    const std::vector<int> roots = rootsOf(model);
    std::vector<Step> path{{roots}};
    for (std::size_t visits = 0; !path.empty();) {
        std::span<const int>& children = path.back().children;
        if (children.empty()) {
            path.pop_back();
            continue;
        }
        const int index = children.front();
        children = children.subspan(1);
        const tinygltf::Node& node = itemOf(model.nodes, index, "nodes");
        if (path.size() > model.nodes.size()) {
            throw Fault(fmt::format("the parents of nodes[{}] go round in a circle", index));
        }
        if (++visits > mostTriangles) {
            throw Fault(fmt::format("its scene has over {} million nodes", mostTriangles / 1'000'000));
        }
        path.push_back({node.children, path.back().transform * transformOf(node, index)});
        if (node.mesh >= 0) {
            visit(node, path.back().transform);
        }
    }
}

std::vector<FileFace> facesOf(tinygltf::Model model, const Place& place) {
    // A file with no nodes is a library of meshes, each of which stands where it is.
    if (model.nodes.empty()) {
        model.scenes.clear();
        for (int mesh = 0; mesh < std::ssize(model.meshes); ++mesh) {
            model.nodes.emplace_back().mesh = mesh;
        }
    }
    std::vector<Surfaces> meshes;
    meshes.reserve(model.meshes.size());
    for (const tinygltf::Mesh& mesh : model.meshes) {
        meshes.emplace_back(model, mesh);
    }

    std::size_t count = 0;
    forEachMeshNode(model, [&](const tinygltf::Node& node, const Transform& /*transform*/) {
        count += itemOf(meshes, node.mesh, "meshes").triangles * capped(Instances(model, node).size());
        checkTriangleCount(count, place);
    });
    std::vector<FileFace> faces;
    faces.reserve(count);
    forEachMeshNode(model, [&](const tinygltf::Node& node, const Transform& transform) {
        const Surfaces& mesh = itemOf(meshes, node.mesh, "meshes");
        const Instances instances(model, node);
        for (std::size_t i = 0; mesh.triangles > 0 && i < instances.size(); ++i) {
            mesh.addTo(faces, transform * instances[i]);
        }
    });
    return faces;
}

} // namespace
} // namespace sandtable::gltf

namespace sandtable {

Mesh readGltf(std::string_view bytes, const Place& place, const ReadBuffer& readBuffer) {
    try {
        return meshOf(gltf::facesOf(gltf::loadModel(bytes, place, readBuffer), place), place);
    } catch (const gltf::Fault& fault) {
        throw InputError(place, fmt::format("this glTF file is broken: {}", fault.what()));
    }
}

} // namespace sandtable
