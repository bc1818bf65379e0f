#pragma once

#include "positions/routes.hpp"
#include "soldier/body/self.hpp"

namespace sandtable::ai {

enum class MoveStatus : std::uint8_t { Arrived, Pending, Moving, Failed };
constexpr MoveStatus lastOf(MoveStatus /*any*/) {
    return MoveStatus::Failed;
}

/// What a soldier's legs do on one step of a route.
struct Stride {
    Vec2 move{};
    LinkId use{};
    Reason heldBy = Reason::None; ///< What he is doing at a link, if he has stopped for one.
};

/// Walks a soldier along a route, round other soldiers and over its links, and notices when he gets nowhere.
class Mover {
public:
    Mover() { route_.reserve(usualCorners); }

    /// Asks for the route on the next `steer`.
    void goTo(Vec3 destination);
    void follow(const Context& ctx, const Route& route);
    void stop();

    /// Asks again for the route that he is on, if it passes an area or does not get him there.
    void groundChanged(Vec3 position, const Box& area);

    Stride steer(const Context& ctx, const Self& self);
    /// In place of `steer`, while the host carries him over a link. Nothing if that is not on his route.
    std::optional<LinkKind> beCarried(const Self& self) const;
    /// The move for a few steps in a straight line, with no route. He stops pushing if something is in the
    /// way.
    Vec2 shift(const Context& ctx, Vec3 from, Vec3 to);

    /// In place of `steer`, when the host takes him there by its own way.
    void observe(const Context& ctx, Vec3 position);

    MoveStatus status() const { return status_; }
    bool headsFor(Vec3 place) const { return underWay() && destination_ == place; }
    bool underWay() const { return status_ == MoveStatus::Pending || status_ == MoveStatus::Moving; }
    /// The corners still ahead.
    std::span<const Vec3> path() const { return std::span(route_.corners).subspan(next_); }

    void serialise(auto& w) {
        w("status", status_);
        w("destination", destination_);
        w("corners", route_.corners);
        w("links", route_.links);
        w.require(route_.sound(), "a link is past the end of its route");
        w("short", short_);
        w("link", link_);
        w("using_since", usingSince_);
        w("waits_at", waitsAt_);
        w("next", next_);
        w("progress_at", progressAt_);
        w("progressed", progressed_);
        w("planned", planned_);
        w("steered", steered_);
        w("shift_to", shiftTo_);
        w("shift_left", shiftLeft_);
        w("shift_gained", shiftGained_);
        w.require(next_ < route_.corners.size() || (next_ == 0 && status_ != MoveStatus::Moving),
                  "a soldier is past the end of his route");
    }

private:
    static constexpr Metres farAhead = 100;

    /// Wide enough that a host with long steps does not overshoot.
    static Metres brakingDistance(const Context& ctx) {
        return std::max(0.45F, (ctx.body != nullptr ? ctx.body->sprintSpeed : 6) * ctx.dt);
    }
    /// A straight move that eases to a stop on the point.
    static Vec2 approach(const Context& ctx, Vec3 from, Vec3 to);

    void plan(const Context& ctx, Vec3 from);
    void start(const Context& ctx);
    /// Plans again from where he is, without counting that as progress.
    void replan(const Context& ctx, Vec3 from);
    void fail();
    void passCorners(const Context& ctx, Vec3 position);
    /// Along the route, minding only the soldiers who are within `heed` metres ahead.
    Vec2 walk(const Context& ctx, const Self& self, Metres heed);

    // Links, in mover_links.cpp.
    /// The first that he has not crossed; null if there is none.
    const RouteLink* nextLink() const { return link_ < route_.links.size() ? &route_.links[link_] : nullptr; }
    /// Ticks off the links that he has crossed, and returns the last corner that he may make for.
    std::size_t passLinks(const Context& ctx, Vec3 position);
    /// Along the route to a link, and negative within a doorway. It counts no farther than `limit`.
    Metres distanceTo(const RouteLink& link, Vec3 position, Metres limit) const;
    Stride approachLink(const Context& ctx, const Self& self, const RouteLink& link);
    Stride waitAt(const Context& ctx, const Self& self, const RouteLink& link, LinkTurn turn);
    Stride use(const Context& ctx, const Self& self, const RouteLink& link, LinkState state);

    void noteProgress(const Context& ctx, Vec3 position);
    void watchProgress(const Context& ctx, Vec3 position);

    MoveStatus status_ = MoveStatus::Arrived;
    Vec3 destination_;
    Route route_;
    bool short_ = false; ///< The route does not get him to the destination.
    std::size_t next_ = 0;
    std::size_t link_ = 0;
    std::optional<Moment> usingSince_; ///< Of the next link.
    std::optional<Vec3> waitsAt_;      ///< While he gives way there.
    Vec3 progressAt_;
    Moment progressed_;
    Moment planned_;
    Moment steered_;
    Vec3 shiftTo_;
    Metres shiftLeft_ = 0;
    Moment shiftGained_;
};

} // namespace sandtable::ai
