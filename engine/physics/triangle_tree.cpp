#include "engine/physics/triangle_tree.hpp"

namespace sandtable {
namespace {

constexpr std::size_t mostInLeaf = 4;
constexpr std::size_t binCount = 12;

float coordinate(Vec3 v, std::size_t axis) {
    return std::array{v.x, v.y, v.z}[axis];
}

Vec3 crossProduct(Vec3 u, Vec3 v) {
    return Triangle{{}, u, v}.normal();
}

Vec3 centreOf(const Facet& facet) {
    return (facet.triangle.a + facet.triangle.b + facet.triangle.c) / 3;
}

struct Volume {
    static constexpr float far = std::numeric_limits<float>::max();
    Vec3 low{far, far, far};
    Vec3 high{-far, -far, -far};
    std::size_t count = 0;

    void include(Vec3 p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }

    void add(const Triangle& triangle) {
        include(triangle.a);
        include(triangle.b);
        include(triangle.c);
        ++count;
    }

    void add(const Volume& other) {
        if (other.count > 0) {
            include(other.low);
            include(other.high);
            count += other.count;
        }
    }

    /// A line is as likely to enter a box as its surface is large, and then tests all that is in it.
    float cost() const {
        const Vec3 size = high - low;
        return count > 0 ? (size.x * size.y + size.y * size.z + size.z * size.x) * static_cast<float>(count)
                         : 0;
    }
};

/// Puts first the facets on the near side of the cheapest cut across an axis, and returns how many they are.
std::size_t partAtCheapest(std::span<Facet> facets, const Volume& centres, std::size_t axis) {
    const float start = coordinate(centres.low, axis);
    const float perMetre = binCount / std::max(coordinate(centres.high, axis) - start, 1e-6F);
    const auto binOf = [&](const Facet& facet) {
        return std::min(static_cast<std::size_t>((coordinate(centreOf(facet), axis) - start) * perMetre),
                        binCount - 1);
    };
    std::array<Volume, binCount> bins;
    for (const Facet& facet : facets) {
        bins[binOf(facet)].add(facet.triangle);
    }
    std::array<float, binCount> costFrom{};
    Volume side;
    for (std::size_t i = binCount; i-- > 0;) {
        side.add(bins[i]);
        costFrom[i] = side.cost();
    }
    side = {};
    std::pair best{Volume::far, std::size_t{1}};
    for (std::size_t cut = 1; cut < binCount; ++cut) {
        side.add(bins[cut - 1]);
        best = std::min(best, {side.cost() + costFrom[cut], cut});
    }
    return static_cast<std::size_t>(
        std::partition(facets.begin(), facets.end(),
                       [&](const Facet& facet) { return binOf(facet) < best.second; }) -
        facets.begin());
}

} // namespace

TriangleTree::TriangleTree(std::vector<Facet> facets) : facets_(std::move(facets)) {
    if (!empty()) {
        nodes_.reserve(facets_.size());
        nodes_.emplace_back();
        build(0, facets_, 0);
    }
}

void TriangleTree::build(std::size_t index, std::span<Facet> facets, std::size_t depth) {
    constexpr Vec3 margin{1e-3F, 1e-3F, 1e-3F};
    Volume all;
    Volume centres;
    for (const Facet& facet : facets) {
        all.add(facet.triangle);
        centres.include(centreOf(facet));
    }
    Node node{all.low - margin, all.high + margin};
    if (facets.size() <= mostInLeaf) {
        node.first = static_cast<std::uint32_t>(facets.data() - facets_.data());
        node.count = static_cast<std::uint16_t>(facets.size());
        nodes_[index] = node;
        return;
    }
    const Vec3 spread = centres.high - centres.low;
    const std::array spreads{spread.x, spread.y, spread.z};
    node.axis = static_cast<std::uint16_t>(std::ranges::max_element(spreads) - spreads.begin());
    // Halving from here on keeps any tree within the depth that a search has room for.
    std::size_t near = depth < deepest / 2 ? partAtCheapest(facets, centres, node.axis) : 0;
    near = near == 0 || near == facets.size() ? facets.size() / 2 : near;
    node.first = static_cast<std::uint32_t>(nodes_.size());
    nodes_[index] = node;
    nodes_.resize(nodes_.size() + 2);
    build(node.first, facets.first(near), depth + 1);
    build(node.first + 1, facets.subspan(near), depth + 1);
}

TriangleTree::Ray::Ray(Vec3 start, Vec3 end)
    : from(start), along(end - start), backward{along.x < 0, along.y < 0, along.z < 0} {
    const auto invert = [](float v) { return 1 / (std::abs(v) > 1e-12F ? v : 1e-12F); };
    inverse = {invert(along.x), invert(along.y), invert(along.z)};
}

float TriangleTree::Ray::strikes(const Triangle& triangle) const {
    // Each triangle reaches a little past its edges, so that no line slips between two that meet.
    constexpr float overlap = 1e-4F;
    constexpr float miss = 2;
    const Vec3 side = triangle.b - triangle.a;
    const Vec3 other = triangle.c - triangle.a;
    const Vec3 across = crossProduct(along, other);
    const float turn = dot(side, across);
    if (turn == 0) {
        return miss;
    }
    const Vec3 offset = from - triangle.a;
    const float u = dot(offset, across) / turn;
    if (u < -overlap || u > 1 + overlap) {
        return miss;
    }
    const Vec3 lifted = crossProduct(offset, side);
    const float v = dot(along, lifted) / turn;
    const float fraction = dot(other, lifted) / turn;
    return v >= -overlap && u + v <= 1 + overlap && fraction >= 0 ? fraction : miss;
}

TriangleTree::Hit TriangleTree::cast(Vec3 from, Vec3 to, float limit) const {
    Hit nearest;
    follow(from, to, limit, [&](const Hit& hit) { return (nearest = hit).fraction; });
    return nearest;
}

bool TriangleTree::blocks(Vec3 from, Vec3 to) const {
    bool struck = false;
    follow(from, to, 1, [&](const Hit& /*hit*/) {
        struck = true;
        return 0.0F;
    });
    return struck;
}

} // namespace sandtable
