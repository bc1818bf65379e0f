#pragma once

#include "ground/regions.hpp"

namespace sandtable::ai {

/// Learns the ground through `World`, a slice of counted work on each step. It spreads out from where
/// soldiers stand, stops well beyond them, and goes over a place again when the host says that it has
/// changed.
class Survey {
public:
    const Ground& ground() const { return ground_; }

    /// Whether it is time to be told again where soldiers are.
    bool due(const Context& ctx) const { return ctx.since(told_) >= 1; }
    /// Call when it is due, before `want`.
    void forgetWants(const Context& ctx);
    /// A soldier stands here.
    void want(const Context& ctx, Vec3 feet);
    void step(const Context& ctx);
    void groundChanged(const Box& area);

    void serialise(auto& w) {
        w("ground", ground_);
        w("openings", openings_);
        w("queue", queue_);
        w("next", next_);
        w("parked", parked_);
        w("changed", changed_);
        w("held", held_);
        w("wanted", wanted_);
        w("told", told_);
        w("drawn", drawn_);
        w("outdated", outdated_);
    }
    /// Call after a load. False if the save does not hang together.
    bool finishLoading();

private:
    struct Visit {
        PointId point;
        bool anew = false; ///< The sides that are known are tested too.

        void serialise(auto& w) {
            w("point", point);
            w("anew", anew);
        }
    };

    /// What a walk between two places comes to.
    struct Finding {
        WayKind kind = WayKind::Wall;
        Metres length = 0;
        Opening opening{};
    };

    void makeRoom(const Context& ctx);
    bool isWanted(Cell cell) const;
    void wakeTheParked();
    PointId addPoint(Cell cell, Vec3 feet);
    /// Finds out what lies on each side of a point, or holds it until the host has answered.
    void expand(const Context& ctx, Visit visit);
    void testSide(const Context& ctx, PointId id, std::size_t side);
    Finding tryWalk(const Context& ctx, Vec3 from, Vec3 to);
    void lookForStoreys(const Context& ctx, PointId id);
    /// Lays points along the route in the scratch, and joins them where it climbs.
    void followRoute(const Context& ctx, PointId start);
    void joinAcrossStoreys(PointId from, PointId to, const RouteLink* link);

    Ground ground_;
    std::vector<Opening> openings_;
    std::vector<PointId> queue_;
    std::size_t next_ = 0;         ///< In the queue.
    std::vector<PointId> parked_;  ///< Too far from anyone to be worth expanding.
    std::vector<PointId> changed_; ///< To be gone over again.
    std::vector<Visit> held_;      ///< Until the host has answered.
    std::vector<Cell> wanted_;     ///< The tiles near soldiers, in order.
    Moment told_;
    Moment drawn_;
    bool outdated_ = false; ///< The regions are not those of the points.

    // These last only for a step.
    RegionMaker regions_;
    float work_ = 0;
    std::optional<Vec3> lastWant_;
};

} // namespace sandtable::ai
