#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/mesh/mesh.hpp"

#include <sandtable/core/random.hpp>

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

    /// A lumpy shell, 16 m square, with room under its middle and a few holes in it.
    void mound(Vec2 corner, ai::Random& random) {
        constexpr int side = 8;
        std::array<std::array<Vec3, side + 1>, side + 1> points{};
        for (int y = 0; y <= side; ++y) {
            for (int x = 0; x <= side; ++x) {
                const auto fromEdge = static_cast<float>(std::min({x, y, side - x, side - y}));
                points[y][x] = {corner + Vec2{static_cast<float>(x), static_cast<float>(y)} * 2,
                                fromEdge * random.between(0.2F, 1)};
            }
        }
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                triangle(points[y][x], points[y + 1][x], points[y][x + 1]);
                if (random.uniform() > 0.05F) {
                    triangle(points[y + 1][x + 1], points[y + 1][x], points[y][x + 1]);
                }
            }
        }
    }

    std::shared_ptr<const Mesh> made() const { return std::make_shared<const Mesh>(meshOf(faces_, {})); }

    /// The mesh's lowest corner must be at the origin.
    Map mapWith(const std::string& yaml) const {
        Assets assets = loadStockAssets();
        assets.meshes.push_back({"made.obj", made()});
        return readMap(parseYaml(yaml, Place::startOf("map.yaml")), assets);
    }

private:
    static FilePoint yUp(Vec3 v) { return {v.x, v.z, v.y}; }

    std::vector<FileFace> faces_;
};

} // namespace sandtable::test
