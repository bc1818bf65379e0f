#pragma once

#include <sandtable/ai/confidence.hpp>
#include <sandtable/ai/ids.hpp>
#include <sandtable/ai/math.hpp>
#include <sandtable/core/geometry.hpp>
#include <vector>

namespace sandtable::ai {

/// A soldier as his own side knows him at the start of a step.
struct Ally {
    SoldierId id;
    Vec3 position;
    Vec2 velocity;
    Fighter fighter;
    bool staysLow = false; ///< He is kneeling under orders, so it is safe to fire over him.
    bool hasLane = false;
    TeamId team{};
    SquadId squad{};
    Metres radius = 0;
    float stature = 1; ///< His height, as a share of the common one.
};

/// Where a team's soldiers stand, in a grid that is laid over them anew on each step. A search also visits
/// some who are near the place that it asks about.
class AllyGrid {
public:
    void reserve(std::size_t soldiers);
    void start() { added_.clear(); }
    void add(const Ally& ally) { added_.push_back(ally); }
    void finish();

    std::size_t size() const { return byCell_.size(); }

    template <class Visit>
    void forEachIn(const Box& box, Visit visit) const {
        for (std::size_t y = row(box.min.y), last = row(box.max.y); y <= last; ++y) {
            visitRow(y, box.min.x, box.max.x, visit);
        }
    }

    /// Those within `margin` of a line.
    template <class Visit>
    void forEachAlong(Vec2 a, Vec2 b, Metres margin, Visit visit) const {
        const bool level = std::abs(b.y - a.y) < 0.01F || rows_ == 1;
        for (std::size_t y = row(std::min(a.y, b.y) - margin), last = row(std::max(a.y, b.y) + margin);
             y <= last; ++y) {
            const Metres top = origin_.y + static_cast<float>(y) * cell_;
            const Metres one = level ? a.x : mix(a.x, b.x, clamp01((top - margin - a.y) / (b.y - a.y)));
            const Metres other =
                level ? b.x : mix(a.x, b.x, clamp01((top + cell_ + margin - a.y) / (b.y - a.y)));
            visitRow(y, std::min(one, other) - margin, std::max(one, other) + margin, visit);
        }
    }

private:
    static std::size_t clamped(float cells, std::size_t count) {
        return cells > 0 ? static_cast<std::uint32_t>(std::min(cells, static_cast<float>(count - 1))) : 0;
    }
    std::size_t column(Metres x) const { return clamped((x - origin_.x) / cell_, columns_); }
    std::size_t row(Metres y) const { return clamped((y - origin_.y) / cell_, rows_); }

    template <class Visit>
    void visitRow(std::size_t y, Metres left, Metres right, Visit& visit) const {
        for (std::size_t i = starts_[y * columns_ + column(left)],
                         end = starts_[y * columns_ + column(right) + 1];
             i < end; ++i) {
            visit(byCell_[i]);
        }
    }

    Vec2 origin_;
    Metres cell_ = 1;
    std::size_t columns_ = 1;
    std::size_t rows_ = 1;
    std::vector<std::uint32_t> starts_{0, 0};
    std::vector<Ally> byCell_;
    std::vector<Ally> added_;
};

} // namespace sandtable::ai
