#pragma once

#include "ground/ground.hpp"

namespace sandtable::ai {

/// One team's picture of the ground: where it has looked, where an unseen enemy may be, and where it has been
/// hurt. It holds only what the team's soldiers have sensed.
class Picture {
public:
    /// Call on each step, after the survey's.
    void step(const Context& ctx);

    /// Marks the ground along some lines of a soldier's sight as empty. Each call takes other lines.
    void look(const Context& ctx, const Body& body, int lines);
    /// Marks a place as looked at, for one that cannot be seen or reached.
    void ruleOut(const Context& ctx, PointId id);
    void noteEnemy(const Context& ctx, Vec3 feet);
    /// `level` is 1 for a death.
    void noteHarm(const Context& ctx, Vec3 feet, float level);

    /// When anyone last saw the point; long ago if nobody has.
    Moment seen(PointId id) const {
        return id.index() < marks_.size() && marks_[id.index()].seen > 0
                   ? Moment{marks_[id.index()].seen / ticksASecond}
                   : Moment{};
    }
    /// The share of a region's points that nobody has seen since then.
    float unseenShare(const Context& ctx, RegionId region, Moment since) const;
    /// 0..1: how likely an enemy whom they have lost is to be there.
    float presence(PointId id) const {
        return id.index() < marks_.size() ? static_cast<float>(marks_[id.index()].presence) / UINT8_MAX : 0;
    }
    /// About 1 where a friend has just been killed.
    float danger(const Context& ctx, Vec3 feet) const;
    FixedList<DangerSpot, 12> dangers(const Context& ctx) const;

    void serialise(auto& w) {
        w("marks", marks_);
        w("harms", harms_);
        w("spread", spread_);
        w("edition", edition_);
        w("sweep", sweep_);
        w("unanswered", unanswered_);
    }

private:
    static constexpr double ticksASecond = 4;

    struct Mark {
        std::uint32_t seen = 0; ///< In ticks of the clock, rounded up.
        std::uint8_t presence = 0;
        std::uint8_t incoming = 0; ///< Only during a spread.

        void serialise(auto& w) {
            w("seen", seen);
            w("presence", presence);
        }
    };
    struct Harm {
        Vec3 place;
        float level = 0;
        Moment time;

        float levelNow(const Context& ctx) const {
            return level * clamp01(1 - ctx.since(time) / ctx.tuning.dangerTime);
        }
        void serialise(auto& w) {
            w("place", place);
            w("level", level);
            w("time", time);
        }
    };

    /// One line of a soldier's sight.
    struct Glance {
        Vec3 feet;
        Vec3 eye;
        Vec2 way;
        Moment time;

        void serialise(auto& w) {
            w("feet", feet);
            w("eye", eye);
            w("way", way);
            w("time", time);
        }
    };

    /// Rules out the ground along it. False if the host has yet to answer its ray.
    bool follow(const Context& ctx, const Glance& glance);
    void spread(const Context& ctx);

    std::vector<Mark> marks_; ///< By point.
    FixedList<Harm, 12> harms_;
    FixedList<Glance, 24> unanswered_;
    Moment spread_;
    std::uint32_t edition_ = 0;
    float sweep_ = 0; ///< 0..1: where in his field of view the next line goes.
};

} // namespace sandtable::ai
