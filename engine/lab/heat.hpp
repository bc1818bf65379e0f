#pragma once

#include <vector>

#include "engine/geometry/types.hpp"
#include <functional>

namespace sandtable {

enum class HeatLayer : std::uint8_t { Deaths, Firing, Traffic, Frontline };
inline constexpr std::array<const char*, 4> heatLayerNames{"Deaths", "Firing positions", "Traffic",
                                                           "Frontline"};

/// Counts of what happened where, on a grid of at most 64 cells a side. Those of several fights add up.
class Heat {
public:
    explicit Heat(Vec2 mapSize)
        : cell_(std::max(mapSize.x, mapSize.y) / 64),
          columns_(static_cast<std::size_t>(std::ceil(mapSize.x / cell_))),
          cells_(columns_ * static_cast<std::size_t>(std::ceil(mapSize.y / cell_))),
          counts(cells_ * heatLayerNames.size()) {}

    void add(HeatLayer layer, Vec2 at) {
        const auto column = static_cast<std::size_t>(std::max(at.x / cell_, 0.0F));
        const std::size_t index = static_cast<std::size_t>(std::max(at.y / cell_, 0.0F)) * columns_ + column;
        if (at.x >= 0 && at.y >= 0 && column < columns_ && index < cells_) {
            ++counts[static_cast<std::size_t>(layer) * cells_ + index];
        }
    }
    void add(const Heat& other) {
        std::transform(counts.begin(), counts.end(), other.counts.begin(), counts.begin(), std::plus<>());
    }
    Metres cellSize() const { return cell_; }

    /// Calls `visit(box, count, strength)` for each cell that has any. Strength runs to 1, by the square root
    /// of the count.
    template <class Visit>
    void forEachCell(HeatLayer layer, Visit visit) const {
        const std::span<const std::uint64_t> own =
            std::span(counts).subspan(static_cast<std::size_t>(layer) * cells_, cells_);
        const auto most = static_cast<float>(*std::max_element(own.begin(), own.end()));
        for (std::size_t i = 0; i < own.size(); ++i) {
            const std::size_t row = i / columns_;
            const Vec2 corner = Vec2{static_cast<float>(i % columns_), static_cast<float>(row)} * cell_;
            if (own[i] > 0) {
                visit(Box{corner, corner + Vec2{cell_, cell_}}, own[i],
                      std::sqrt(static_cast<float>(own[i]) / most));
            }
        }
    }

private:
    Metres cell_;
    std::size_t columns_;
    std::size_t cells_;

public:
    std::vector<std::uint64_t> counts; ///< By layer, row and column.
};

} // namespace sandtable
