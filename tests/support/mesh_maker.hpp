#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/mesh/mesh.hpp"

namespace sandtable::test {

/// Builds a mesh in a map's own axes, for a map that names it "made.obj".
class MeshMaker {
public:
    void triangle(Vec3 a, Vec3 b, Vec3 c) { faces_.push_back({yUp(a), yUp(b), yUp(c)}); }

    void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        triangle(a, b, c);
        triangle(a, d, c); // Half of all faces are flipped, as users' may be.
    }

    void floor(const Box& box, Metres z) {
        quad({box.min, z}, {box.max.x, box.min.y, z}, {box.max, z}, {box.min.x, box.max.y, z});
    }

    void block(const Box& box, Metres bottom, Metres top) {
        floor(box, bottom);
        floor(box, top);
        const std::array<Vec2, 5> corners{
            box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
        for (std::size_t i = 1; i < corners.size(); ++i) {
            quad({corners[i - 1], bottom}, {corners[i], bottom}, {corners[i], top}, {corners[i - 1], top});
        }
    }

    /// The mesh's lowest corner must be at the origin.
    Map mapWith(const std::string& yaml) const {
        Assets assets = loadStockAssets();
        assets.meshes.push_back({"made.obj", std::make_shared<const Mesh>(meshOf(faces_, {}))});
        return readMap(parseYaml(yaml, Place::startOf("map.yaml")), assets);
    }

private:
    static FilePoint yUp(Vec3 v) { return {v.x, v.z, v.y}; }

    std::vector<FileFace> faces_;
};

} // namespace sandtable::test
