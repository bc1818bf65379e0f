#pragma once

#include "engine/geometry/types.hpp"

#include <limits>
#include <vector>

namespace sandtable {

/// Square cells over a map. Points beyond the map count as in the nearest cell.
class GridLayout {
public:
    GridLayout() = default;
    GridLayout(Vec2 size, Metres cell)
        : cell_(cell), perMetre_(1 / cell), columns_(static_cast<int>(size.x / cell) + 1),
          rows_(static_cast<int>(size.y / cell) + 1) {}

    std::size_t cellCount() const {
        return static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_);
    }
    std::size_t cellAt(Vec2 point) const { return index(column(point.x), row(point.y)); }

    template <class Visit>
    void forEachCellIn(const Box& box, Visit visit) const {
        forEachRowIn(box, [&](std::size_t first, std::size_t last) {
            for (std::size_t cell = first; cell <= last; ++cell) {
                visit(cell);
            }
        });
    }

    /// Calls `visit(first, last)` with the cells at both ends of each row that the box covers.
    template <class Visit>
    void forEachRowIn(const Box& box, Visit visit) const {
        const int left = column(box.min.x);
        const int right = column(box.max.x);
        for (int y = row(box.min.y), bottom = row(box.max.y); y <= bottom && left <= right; ++y) {
            visit(index(left, y), index(right, y));
        }
    }

    /// Every cell within `margin` of the segment, in no useful order.
    template <class Visit>
    void forEachCellNear(Vec2 a, Vec2 b, Metres margin, Visit visit) const {
        const Box box = spanning(a, b).grown(margin);
        for (int y = row(box.min.y), bottom = row(box.max.y); y <= bottom; ++y) {
            float from = 0;
            float to = 1;
            if (std::abs(b.y - a.y) > 1e-4F) {
                from = ai::clamp01((static_cast<float>(y) * cell_ - margin - a.y) / (b.y - a.y));
                to = ai::clamp01((static_cast<float>(y + 1) * cell_ + margin - a.y) / (b.y - a.y));
            }
            const float x0 = ai::mix(a.x, b.x, from);
            const float x1 = ai::mix(a.x, b.x, to);
            for (int x = column(std::min(x0, x1) - margin), right = column(std::max(x0, x1) + margin);
                 x <= right; ++x) {
                visit(index(x, y));
            }
        }
    }

    /// Calls `visit(cell, leaves)` for the cells along a segment that starts on the map, in order, until it
    /// returns false. `leaves` is the fraction of the segment at which it leaves the cell.
    template <class Visit>
    void walk(Vec2 a, Vec2 b, Visit visit) const {
        constexpr float never = std::numeric_limits<float>::infinity();
        const Vec2 along = b - a;
        int x = column(a.x);
        int y = row(a.y);
        const int stepX = along.x > 0 ? 1 : -1;
        const int stepY = along.y > 0 ? 1 : -1;
        const Vec2 stride{along.x != 0 ? cell_ / std::abs(along.x) : never,
                          along.y != 0 ? cell_ / std::abs(along.y) : never};
        float nextX =
            along.x != 0 ? (static_cast<float>(x + std::max(stepX, 0)) * cell_ - a.x) / along.x : never;
        float nextY =
            along.y != 0 ? (static_cast<float>(y + std::max(stepY, 0)) * cell_ - a.y) / along.y : never;
        while (x >= 0 && x < columns_ && y >= 0 && y < rows_) {
            const float leaves = std::min(nextX, nextY);
            if (!visit(index(x, y), leaves) || !(leaves < 1)) {
                return;
            }
            if (nextX < nextY) {
                x += stepX;
                nextX += stride.x;
            } else {
                y += stepY;
                nextY += stride.y;
            }
        }
    }

private:
    static int clamped(float cells, int count) {
        return cells > 0 ? static_cast<int>(std::min(cells, static_cast<float>(count - 1))) : 0;
    }
    int column(float x) const { return clamped(x * perMetre_, columns_); }
    int row(float y) const { return clamped(y * perMetre_, rows_); }
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns_) + static_cast<std::size_t>(x);
    }

    Metres cell_ = 1;
    float perMetre_ = 1;
    int columns_ = 1;
    int rows_ = 1;
};

/// For a grid that is filled on every tick, so that each cell costs time: half as many cells as items.
inline Metres cellForCrowd(Vec2 size, std::size_t items) {
    return std::max(8.0F, std::sqrt(2 * size.x * size.y / static_cast<float>(items)));
}

/// Items sorted into the cells of a grid, packed into one array.
template <class Item>
class Grid : public GridLayout {
public:
    using GridLayout::GridLayout;

    /// Replaces the contents. `enumerate(put)` is called twice and must call `put(cell, item)` the same way.
    template <class Enumerate>
    void fill(Enumerate enumerate) {
        starts_.assign(cellCount() + 2, 0);
        enumerate([&](std::size_t cell, const Item& /*item*/) { ++starts_[cell + 2]; });
        for (std::size_t i = 2; i < starts_.size(); ++i) {
            starts_[i] += starts_[i - 1];
        }
        items_.resize(starts_.back());
        enumerate([&](std::size_t cell, const Item& item) { items_[starts_[cell + 1]++] = item; });
    }

    std::span<const Item> in(std::size_t cell) const { return in(cell, cell); }
    std::span<const Item> in(std::size_t first, std::size_t last) const {
        return {items_.data() + starts_[first], items_.data() + starts_[last + 1]};
    }
    std::size_t size() const { return items_.size(); }

    /// An item in several cells is visited once for each.
    template <class Visit>
    void forEachIn(const Box& box, Visit visit) const {
        forEachRowIn(box, [&](std::size_t first, std::size_t last) {
            for (const Item& item : in(first, last)) {
                visit(item);
            }
        });
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Item> items_;
};

} // namespace sandtable
