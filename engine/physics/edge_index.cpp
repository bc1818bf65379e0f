#include "engine/physics/edge_index.hpp"

namespace sandtable {

EdgeIndex::EdgeIndex(Vec2 size, std::span<const Edge> edges) {
    // Cells hold a few edges each, but grow on a map whose index would pass this many entries.
    constexpr float mostEntries = 2e6F;
    float total = 0;
    for (const Edge& edge : edges) {
        total += std::min(length(edge.along), size.x + size.y);
    }
    const Metres even = std::sqrt(size.x * size.y * 3 / static_cast<float>(edges.size()));
    const Metres side = std::max(std::clamp(even, 5.0F, 10.0F), total / mostEntries);

    Grid<std::uint32_t> loose(size, side);
    loose.fill([&](auto put) {
        for (std::uint32_t i = 0; i < edges.size(); ++i) {
            loose.forEachCellNear(edges[i].from, edges[i].from + edges[i].along, 0.01F,
                                  [&](std::size_t cell) { put(cell, i); });
        }
    });
    packs_ = {size, side};
    packs_.fill([&](auto put) {
        for (std::size_t cell = 0; cell < loose.cellCount(); ++cell) {
            const std::span<const std::uint32_t> here = loose.in(cell);
            for (std::size_t first = 0; first < here.size(); first += 4) {
                Pack pack;
                for (std::size_t lane = 0; lane < std::min<std::size_t>(here.size() - first, 4); ++lane) {
                    const Edge& edge = edges[here[first + lane]];
                    pack.x[lane] = edge.from.x;
                    pack.y[lane] = edge.from.y;
                    pack.alongX[lane] = edge.along.x;
                    pack.alongY[lane] = edge.along.y;
                    pack.ceiling[lane] =
                        std::max(edge.top, 0.0F) + std::max(edge.ground[0], edge.ground[1]) + 0.01F;
                    pack.edges[lane] = here[first + lane];
                }
                put(cell, pack);
            }
        }
    });
}

} // namespace sandtable
