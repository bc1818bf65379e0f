#pragma once

#include "context.hpp"

#include "soldier/roll.hpp"
#include <sandtable/ai/confidence.hpp>
#include <utility>

namespace sandtable::ai {

/// A spot that a soldier holds or is heading for.
struct Claim {
    SoldierId id;
    CoverId cover;
    Vec2 position;
};

/// What the soldiers of one team know of each other without asking: who stands where, and who has called
/// which spot. It holds nothing about any other team.
class Team {
public:
    /// Makes room for so many, so that no step has to.
    void reserve(std::size_t soldiers);
    Roll& roll() { return roll_; }
    const Roll& roll() const { return roll_; }

    /// Replaces the soldier's earlier claim.
    void claim(const Claim& claim);
    void release(SoldierId id);

    void noteThrow(const Context& ctx, Vec2 from);
    bool threwRecently(const Context& ctx, Vec2 near) const;

    /// Whether a friend, other than `except`, is within `radius` of a point or is heading there.
    bool anyoneNear(Vec2 point, Metres radius, SoldierId except) const;

    /// Visits every claim in the box, and some just above and below it.
    template <class Visit>
    void forEachClaimIn(const Box& box, Visit visit) const {
        auto next = claims_.begin();
        for (int band = bandOf(box.min.y), last = bandOf(box.max.y); band <= last && next != claims_.end();
             ++band) {
            next = std::partition_point(next, claims_.end(), [&](const Filed& c) {
                return std::pair(c.band, c.position.x) < std::pair(band, box.min.x);
            });
            for (; next != claims_.end() && next->band == band && next->position.x <= box.max.x; ++next) {
                visit(*next);
            }
        }
    }

private:
    struct Throw {
        Vec2 from;
        Moment time;
    };

    struct Filed : Claim {
        int band = 0;
    };

    static int bandOf(Metres y) {
        constexpr Metres depth = 24;
        constexpr float most = 1e6F;
        return y > -most ? static_cast<int>(std::min(y, most) / depth) : 0;
    }

    Roll roll_;
    std::vector<Filed> claims_; ///< By band, then x.
    std::vector<Throw> throws_;
};

} // namespace sandtable::ai
