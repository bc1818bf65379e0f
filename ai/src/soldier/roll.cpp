#include "soldier/roll.hpp"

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

void Roll::reserve(std::size_t soldiers) {
    if (soldiers > answers_.capacity()) {
        answers_.reserve(2 * soldiers);
        byCell_.reserve(2 * soldiers);
        starts_.reserve(mostCells(2 * soldiers) + 2);
    }
}

void Roll::finish() {
    Box bounds{};
    if (answers_.size() > fewSoldiers) {
        bounds = {answers_[0].position, answers_[0].position};
        for (const Comrade& comrade : answers_) {
            bounds = bounds.including(comrade.position);
        }
    }
    const Vec2 size = bounds.size();
    const auto count = static_cast<float>(answers_.size() + 1);
    origin_ = bounds.min;
    cell_ = std::max({6.0F, std::sqrt(size.x * size.y / count), (size.x + size.y) / count});
    columns_ = clamped(size.x / cell_, answers_.size() + 1) + 1;
    rows_ = clamped(size.y / cell_, answers_.size() + 1) + 1;

    const auto cellOf = [&](const Comrade& c) { return row(c.position.y) * columns_ + column(c.position.x); };
    starts_.assign(columns_ * rows_ + 2, 0);
    for (const Comrade& comrade : answers_) {
        ++starts_[cellOf(comrade) + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    byCell_.resize(answers_.size());
    for (const Comrade& comrade : answers_) {
        byCell_[starts_[cellOf(comrade) + 1]++] = comrade;
    }
}

} // namespace sandtable::ai
