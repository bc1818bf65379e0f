#pragma once

#include "engine/content/map/map.hpp"
#include "engine/geometry/grid.hpp"

#include <array>
#include <bit>

namespace sandtable {

/// One side of an obstacle, or of the map's border. Where the ground changes, `Platform` is a cliff and
/// `Ramp` a bend that can be walked over.
struct Edge {
    Vec2 from;
    Vec2 along;
    Metres top = 0; ///< Like the sill and the lintel, above `ground`.
    Metres sill = 0;
    Metres lintel = 0;
    ObstacleKind kind = ObstacleKind::Wall;
    std::array<Metres, 2> ground{}; ///< At each end.
    /// Where it begins, above `ground`. On the ground storey it has no lower end.
    Metres bottom = -std::numeric_limits<float>::infinity();
    ObstacleId barrier{}; ///< None unless it can open or fall.

    bool blocksWalking() const { return kind != ObstacleKind::Ramp && kind != ObstacleKind::Doorway; }
};

/// Where a line passes an edge, as seen from above.
struct Crossing {
    std::uint32_t edge = 0;
    float onLine = 0; ///< 0..1.
    float onEdge = 0; ///< 0..1.
};

/// Finds the edges that a line crosses. Most of a fight's time goes here, so each cell of a grid holds its
/// edges in packs of four that are tested at once.
class EdgeIndex {
public:
    EdgeIndex() = default;
    EdgeIndex(Vec2 size, std::span<const Edge> edges);

    /// Calls `visit(crossing)`, roughly from near to far, for the edges that reach above the line; for some
    /// more than once. It returns the fraction of the line beyond which it wants no more.
    template <class Visit>
    void follow(Vec3 from, Vec3 to, Visit visit) const {
        const Vec3 line = to - from;
        float limit = 1;
        packs_.walk(from.xy(), to.xy(), [&](std::size_t cell, float leaves) {
            for (const Pack& pack : packs_.in(cell)) {
                const Lanes x = pack.x - from.x;
                const Lanes y = pack.y - from.y;
                // For a parallel edge or an empty lane this is zero, and each test below fails.
                const Lanes turn = line.x * pack.alongY - line.y * pack.alongX;
                const Lanes t = (x * pack.alongY - y * pack.alongX) / turn;
                const Lanes u = (x * line.y - y * line.x) / turn;
                const auto crossed = (t >= 0) & (t < limit) & (u >= -overlap) & (u <= 1 + overlap) &
                                     (from.z + line.z * t < pack.ceiling);
                forEachLane(crossed, [&](int lane) {
                    limit = t[lane] < limit ? visit(Crossing{pack.edges[lane], t[lane], u[lane]}) : limit;
                });
            }
            return limit > leaves;
        });
    }

    /// Calls `visit(edge)` for each edge in the box, for some near it, and for some more than once.
    template <class Visit>
    void forEachIn(const Box& box, Visit visit) const {
        const Box wide = box.grown(0.01F);
        packs_.forEachIn(box, [&](const Pack& pack) {
            const Lanes x = pack.x + pack.alongX;
            const Lanes y = pack.y + pack.alongY;
            const auto beside =
                ((pack.x < wide.min.x) & (x < wide.min.x)) | ((pack.x > wide.max.x) & (x > wide.max.x)) |
                ((pack.y < wide.min.y) & (y < wide.min.y)) | ((pack.y > wide.max.y) & (y > wide.max.y));
            forEachLane(~beside & (pack.ceiling > 0), [&](int lane) { visit(pack.edges[lane]); });
        });
    }

private:
    /// A little past the ends of each edge, so that no line slips between two that meet.
    static constexpr float overlap = 1e-4F;

    using Lanes [[gnu::vector_size(16)]] = float;
    using LaneBits [[gnu::vector_size(16)]] = std::int32_t;

    struct Pack {
        Lanes x{};
        Lanes y{};
        Lanes alongX{};
        Lanes alongY{};
        Lanes ceiling{}; ///< Just above the edge's highest point; zero in an empty lane.
        std::array<std::uint32_t, 4> edges{};
    };

    template <class Visit>
    static void forEachLane(LaneBits chosen, Visit visit) {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(chosen & LaneBits{1, 2, 4, 8});
        const std::uint64_t both = halves[0] | halves[1];
        for (auto lanes = static_cast<std::uint32_t>(both | both >> 32U); lanes != 0; lanes &= lanes - 1) {
            visit(std::countr_zero(lanes));
        }
    }

    Grid<Pack> packs_;
};

} // namespace sandtable
