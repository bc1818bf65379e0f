#pragma once

#include "engine/geometry/types.hpp"

#include <functional>
#include <vector>

namespace sandtable {

enum class HeatLayer : std::uint8_t { Deaths, Firing, Traffic, Frontline };
inline constexpr std::array<const char*, 4> heatLayerNames{"Deaths", "Firing positions", "Traffic",
                                                           "Frontline"};

/// A frontline has no height, so it is the same on every storey.
constexpr bool differsByStorey(HeatLayer layer) {
    return layer != HeatLayer::Frontline;
}

/// Counts of what happened where, on a grid of at most 64 cells a side for each storey. Those of several
/// fights add up.
class Heat {
public:
    explicit Heat(Vec2 mapSize)
        : cell_(std::max(mapSize.x, mapSize.y) / 64),
          columns_(static_cast<std::size_t>(std::ceil(mapSize.x / cell_))),
          cells_(columns_ * static_cast<std::size_t>(std::ceil(mapSize.y / cell_))), counts(countsAStorey()) {
    }

    void add(HeatLayer layer, Vec2 at, Storey storey = 0) {
        const auto column = static_cast<std::size_t>(std::max(at.x / cell_, 0.0F));
        const std::size_t index = static_cast<std::size_t>(std::max(at.y / cell_, 0.0F)) * columns_ + column;
        if (at.x >= 0 && at.y >= 0 && column < columns_ && index < cells_) {
            ++count(startOf(layer, storey) + index);
        }
    }

    void add(const Heat& other) {
        counts.resize(std::max(counts.size(), other.counts.size()));
        std::transform(other.counts.begin(), other.counts.end(), counts.begin(), counts.begin(),
                       std::plus<>());
    }

    /// One of the `counts`, which grow by whole storeys to hold it.
    std::uint64_t& count(std::size_t index) {
        counts.resize(std::max(counts.size(), (index / countsAStorey() + 1) * countsAStorey()));
        return counts[index];
    }

    std::size_t countsAStorey() const { return cells_ * heatLayerNames.size(); }

    /// Up to the highest on which anything happened.
    int storeys() const { return static_cast<int>(counts.size() / countsAStorey()); }

    Metres cellSize() const { return cell_; }

    /// Calls `visit(box, count, strength)` for each cell that has any. Strength runs to 1, by the square root
    /// of the count, on one scale for all storeys.
    template <class Visit>
    void forEachCell(HeatLayer layer, Storey storey, Visit visit) const {
        std::uint64_t most = 0;
        for (Storey each = 0; each < storeys(); ++each) {
            most = std::max(most, std::ranges::max(std::span(counts).subspan(startOf(layer, each), cells_)));
        }
        const std::size_t start = startOf(layer, storey);
        for (std::size_t i = 0; i < cells_ && start < counts.size(); ++i) {
            const std::size_t row = i / columns_;
            const Vec2 corner = Vec2{static_cast<float>(i % columns_), static_cast<float>(row)} * cell_;
            if (const std::uint64_t own = counts[start + i]; own > 0) {
                visit(Box{corner, corner + Vec2{cell_, cell_}}, own,
                      std::sqrt(static_cast<float>(own) / static_cast<float>(most)));
            }
        }
    }

private:
    std::size_t startOf(HeatLayer layer, Storey storey) const {
        return static_cast<std::size_t>(differsByStorey(layer) ? storey : 0) * countsAStorey() +
               static_cast<std::size_t>(layer) * cells_;
    }

    Metres cell_;
    std::size_t columns_;
    std::size_t cells_;

public:
    std::vector<std::uint64_t> counts; ///< By storey, layer, row and column.
};

} // namespace sandtable
