#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// A triangle of a floor, a stair or a mesh.
struct Facet {
    Triangle triangle;
    ObstacleKind kind = ObstacleKind::Mesh;
};

/// A bounding-volume tree, which finds the triangles that a line strikes or a box holds.
class TriangleTree {
public:
    struct Hit {
        float fraction = 1; ///< Of the line.
        const Facet* facet = nullptr;
    };

    TriangleTree() = default;
    explicit TriangleTree(std::vector<Facet> facets);

    bool empty() const { return facets_.empty(); }
    /// In no useful order.
    std::span<const Facet> facets() const { return facets_; }

    /// The first triangle within the first `limit` of the line.
    Hit cast(Vec3 from, Vec3 to, float limit = 1) const;
    bool blocks(Vec3 from, Vec3 to) const;

    /// Calls `visit(hit)` for the triangles on a line, roughly from near to far. It returns the fraction of
    /// the line beyond which it wants no more.
    template <class Visit>
    void follow(Vec3 from, Vec3 to, float limit, Visit visit) const {
        const Ray ray(from, to);
        descend([&](const Node& node) { return ray.enters(node, limit); },
                [&](const Node& node) { return ray.backward[node.axis]; },
                [&](const Facet& facet) {
                    if (const float fraction = ray.strikes(facet.triangle); fraction < limit) {
                        limit = visit(Hit{fraction, &facet});
                    }
                    return limit > 0;
                });
    }

    /// Calls `visit(facet)` for each whose bounds overlap the box, as seen from above.
    template <class Visit>
    void forEachIn(const Box& box, Visit visit) const {
        descend(
            [&](const Node& node) {
                return box.overlaps({node.low.xy(), node.high.xy()});
            },
            [](const Node& /*node*/) { return false; },
            [&](const Facet& facet) {
                if (box.overlaps(facet.triangle.bounds())) {
                    visit(facet);
                }
                return true;
            });
    }

private:
    static constexpr std::size_t deepest = 64;

    struct Node {
        Vec3 low;
        Vec3 high;
        std::uint32_t first = 0; ///< Its first facet, or with no `count`, the first of its two children.
        std::uint16_t count = 0;
        std::uint16_t axis = 0; ///< Along which its children are parted.
    };

    struct Ray {
        Ray(Vec3 start, Vec3 end);

        bool enters(const Node& node, float limit) const {
            const Vec3 a = node.low - from;
            const Vec3 b = node.high - from;
            const Vec3 p{a.x * inverse.x, a.y * inverse.y, a.z * inverse.z};
            const Vec3 q{b.x * inverse.x, b.y * inverse.y, b.z * inverse.z};
            return std::max(std::max(std::min(p.x, q.x), std::min(p.y, q.y)),
                            std::max(std::min(p.z, q.z), 0.0F)) <=
                   std::min(std::min(std::max(p.x, q.x), std::max(p.y, q.y)),
                            std::min(std::max(p.z, q.z), limit));
        }

        /// The fraction of the line at which it does; above 1 if it misses.
        float strikes(const Triangle& triangle) const;

        Vec3 from;
        Vec3 along;
        Vec3 inverse;
        std::array<bool, 3> backward{};
    };

    template <class Enters, class SecondFirst, class Visit>
    void descend(Enters enters, SecondFirst secondFirst, Visit visit) const {
        std::array<std::uint32_t, deepest + 2> stack; // NOLINT(cppcoreguidelines-pro-type-member-init)
        stack[0] = 0;
        for (std::size_t size = empty() ? 0 : 1; size > 0;) {
            const Node& node = nodes_[stack[--size]];
            if (!enters(node)) {
                continue;
            }
            if (node.count == 0) {
                const std::uint32_t nearer = secondFirst(node) ? 1 : 0;
                stack[size++] = node.first + 1 - nearer;
                stack[size++] = node.first + nearer;
            }
            for (std::uint32_t i = 0; i < node.count; ++i) {
                if (!visit(facets_[node.first + i])) {
                    return;
                }
            }
        }
    }

    void build(std::size_t index, std::span<Facet> facets, std::size_t depth);

    std::vector<Facet> facets_;
    std::vector<Node> nodes_;
};

} // namespace sandtable
