#include "team/ally_grid.hpp"

#include <numeric>

namespace sandtable::ai {
namespace {

/// So few are quicker to go through than to sort.
constexpr std::size_t fewSoldiers = 16;

/// A grid never has more, whatever its shape.
std::size_t mostCells(std::size_t soldiers) {
    return 3 * soldiers + 1;
}

} // namespace

void AllyGrid::reserve(std::size_t soldiers) {
    if (soldiers > added_.capacity()) {
        added_.reserve(2 * soldiers);
        byCell_.reserve(2 * soldiers);
        starts_.reserve(mostCells(2 * soldiers) + 2);
    }
}

void AllyGrid::finish() {
    if (added_.size() <= fewSoldiers) {
        columns_ = rows_ = 1;
        starts_[0] = 0;
        starts_[1] = static_cast<std::uint32_t>(added_.size());
        byCell_.swap(added_);
        return;
    }
    Box bounds{added_[0].position.xy(), added_[0].position.xy()};
    for (const Ally& ally : added_) {
        bounds = bounds.including(ally.position.xy());
    }
    const Vec2 size = bounds.size();
    const auto count = static_cast<float>(added_.size() + 1);
    origin_ = bounds.min;
    cell_ = std::max({6.0F, std::sqrt(size.x * size.y / count), (size.x + size.y) / count});
    columns_ = clamped(size.x / cell_, added_.size() + 1) + 1;
    rows_ = clamped(size.y / cell_, added_.size() + 1) + 1;

    const auto cellOf = [&](const Ally& c) { return row(c.position.y) * columns_ + column(c.position.x); };
    starts_.assign(columns_ * rows_ + 2, 0);
    for (const Ally& ally : added_) {
        ++starts_[cellOf(ally) + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    byCell_.resize(added_.size());
    for (const Ally& ally : added_) {
        byCell_[starts_[cellOf(ally) + 1]++] = ally;
    }
}

} // namespace sandtable::ai
