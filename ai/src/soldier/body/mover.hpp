#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

enum class MoveStatus : std::uint8_t { Arrived, Pending, Moving, Failed };
constexpr MoveStatus lastOf(MoveStatus /*any*/) {
    return MoveStatus::Failed;
}

/// Walks a soldier along a route, round other soldiers, and notices when he gets nowhere.
class Mover {
public:
    Mover() { corners_.reserve(usualCorners); }

    /// Asks for the route on the next `steer`.
    void goTo(Vec3 destination);
    void follow(const Context& ctx, std::span<const Vec3> route);
    void stop();

    /// The move for this step.
    Vec2 steer(const Context& ctx, const Self& self);
    /// The move for a few steps in a straight line, with no route. He stops pushing if something is in the
    /// way.
    Vec2 shift(const Context& ctx, Vec3 from, Vec3 to);

    /// In place of `steer`, when the host takes him there by its own way.
    void observe(const Context& ctx, Vec3 position);

    MoveStatus status() const { return status_; }
    bool underWay() const { return status_ == MoveStatus::Pending || status_ == MoveStatus::Moving; }
    /// The corners still ahead.
    std::span<const Vec3> path() const { return std::span(corners_).subspan(next_); }

    void serialise(auto& w) {
        w("status", status_);
        w("destination", destination_);
        w("corners", corners_);
        w("next", next_);
        w("progress_at", progressAt_);
        w("progressed", progressed_);
        w("planned", planned_);
        w("steered", steered_);
        w("shift_to", shiftTo_);
        w("shift_left", shiftLeft_);
        w("shift_gained", shiftGained_);
        w.require(next_ < corners_.size() || (next_ == 0 && status_ != MoveStatus::Moving),
                  "a soldier is past the end of his route");
    }

private:
    void plan(const Context& ctx, Vec3 from);
    void passCorners(const Context& ctx, Vec3 position);
    void noteProgress(const Context& ctx, Vec3 position);
    void watchProgress(const Context& ctx, Vec3 position);

    MoveStatus status_ = MoveStatus::Arrived;
    Vec3 destination_;
    std::vector<Vec3> corners_;
    std::size_t next_ = 0;
    Vec2 progressAt_;
    Moment progressed_;
    Moment planned_;
    Moment steered_;
    Vec3 shiftTo_;
    Metres shiftLeft_ = 0;
    Moment shiftGained_;
};

} // namespace sandtable::ai
