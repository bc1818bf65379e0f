#pragma once

#include "context.hpp"

#include "ground/picture.hpp"
#include "perception/storeys.hpp"
#include "team/ally_grid.hpp"
#include "team/link_queues.hpp"
#include <sandtable/ai/confidence.hpp>
#include <utility>

namespace sandtable::ai {

/// No two soldiers take spots that are nearer to each other than this.
inline constexpr Metres personalSpace = 1.1F;

/// A spot that a soldier holds or is heading for.
struct Claim {
    SoldierId id;
    CoverId cover;
    Vec3 position;
};

/// What a soldier asks of his team as he decides. These are settled once everyone has decided, in order of
/// id.
struct Requests {
    std::optional<Claim> spot;
    bool spotMustBeFree = false;    ///< If a friend has just taken it, he is to look again.
    std::optional<Vec2> lobFrom;    ///< For the turn to throw a grenade.
    bool lobDropped = false;        ///< He has given up a throw, and gives the turn back.
    std::optional<PickupId> pickup; ///< To fetch; an id of none gives up the one that he had.
    std::optional<Passage> passage; ///< For his turn at a door or a ladder.

    bool any() const { return spot || lobFrom || lobDropped || pickup || passage; }
};

/// What the soldiers of one team and its allies know of each other without asking: who stands where, and who
/// has called which spot, grenade, pickup or door. It holds only beliefs about any other team, and does not
/// change while they decide.
class Team {
public:
    /// Makes room for so many, so that no step has to.
    void reserve(std::size_t soldiers);
    AllyGrid& allies() { return allies_; }
    const AllyGrid& allies() const { return allies_; }
    /// The neutral teams, whom nobody fires through. Null if there are none.
    const Team* neutrals() const { return neutrals_; }
    void spare(const Team& neutrals) { neutrals_ = &neutrals; }

    Picture& picture() { return picture_; }
    const Picture& picture() const { return picture_; }
    LinkQueues& queues() { return queues_; }
    const LinkQueues& queues() const { return queues_; }

    /// Grants each request that nobody else has a prior claim to. False if he must look for another spot.
    bool settle(const Context& ctx, SoldierId id, const Requests& requests);
    /// Drops all of a soldier's claims.
    void release(SoldierId id);

    bool spotTaken(Vec3 point, SoldierId except) const;
    /// Whoever within earshot of a place has lately had the turn to throw, or none.
    SoldierId recentThrower(const Context& ctx, Vec2 near) const;
    /// Whoever is on his way to a pickup, or none.
    SoldierId fetcherOf(PickupId pickup) const;
    /// Whether a friend, other than `except`, is within `radius` of a point or is heading there, with no
    /// floor between.
    bool anyoneNear(const Context& ctx, Vec3 point, Metres radius, SoldierId except) const;

    /// As that, for a neutral too.
    bool endangers(const Context& ctx, Vec3 blast, Metres radius, SoldierId except) const {
        return anyoneNear(ctx, blast, radius, except) ||
               (neutrals_ != nullptr && neutrals_->anyoneNear(ctx, blast, radius, except));
    }
    /// As that, for a blast that any wall stops.
    bool anyoneExposedTo(const Context& ctx, Vec3 blast, Metres radius, SoldierId except) const;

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

    void serialise(auto& w) {
        w("claims", claims_);
        w("throws", throws_);
        w("fetches", fetches_);
        w("queues", queues_);
        w("picture", picture_);
        w.require(std::is_sorted(claims_.begin(), claims_.end(), filedBefore), "the claims are out of order");
    }

private:
    struct Throw {
        SoldierId by;
        Vec2 from;
        Moment time;

        void serialise(auto& w) {
            w("by", by);
            w("from", from);
            w("time", time);
        }
    };
    struct Fetch {
        SoldierId by;
        PickupId pickup;

        void serialise(auto& w) {
            w("by", by);
            w("pickup", pickup);
        }
    };
    struct Filed : Claim {
        int band = 0;

        void serialise(auto& w) {
            w("id", id);
            w("cover", cover);
            w("position", position);
            band = bandOf(position.y);
        }
    };

    static bool filedBefore(const Filed& a, const Filed& b);
    void claim(const Claim& claim);
    static int bandOf(Metres y) {
        constexpr Metres depth = 24;
        constexpr float most = 1e6F;
        return y > -most ? static_cast<int>(std::min(y, most) / depth) : 0;
    }

    AllyGrid allies_;
    const Team* neutrals_ = nullptr;
    LinkQueues queues_;
    Picture picture_;
    std::vector<Filed> claims_; ///< By band, then x.
    std::vector<Throw> throws_;
    std::vector<Fetch> fetches_;
};

} // namespace sandtable::ai
