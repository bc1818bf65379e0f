#pragma once

#include "soldier/body/controls.hpp"
#include "soldier/body/positioning.hpp"
#include "soldier/body/posture.hpp"

namespace sandtable::ai {

/// All that the actions for the legs share: the spot, the way to it, and the drill of fighting from it.
class Legs {
public:
    Legs() = default;
    /// If the host moves him, the steps below only say what he is doing.
    explicit Legs(bool hostMoves) : hostMoves_(hostMoves) {}

    Positioning& positioning() { return positioning_; }
    const Positioning& positioning() const { return positioning_; }
    const Mover& mover() const { return mover_; }
    const std::optional<CoverSlot>& spot() const { return positioning_.spot(); }

    /// Call on each thought.
    void tend(const Context& ctx, const Self& self);
    /// Has him check his route and his spot on his next thought.
    void groundChanged(const Box& area) { changed_.add(area); }
    /// Call on each step, if the host moves him.
    void observe(const Context& ctx, Vec3 position);

    // Choosing where to go. See `Positioning`.
    void look(const Context& ctx, const Self& self, const SpotRequest& request);
    void lookAgain(const Context& ctx, const Self& self) { positioning_.lookAgain(ctx, self, mover_); }
    void goStraight(const Context& ctx, const Self& self, Vec3 point, Reason why);
    void returnToSpot();

    /// Whether an errand or a dash has taken him off the way to his spot.
    bool astray() const { return astray_; }
    bool underWay() const { return astray_ || mover_.underWay(); }
    /// Why he last set off, for as long as he is on his way; `Reason::None` otherwise.
    Reason trip() const { return underWay() ? trip_ : Reason::None; }
    /// Whether he has carried out his posting, as far as he can.
    bool inPosition(const MoveOrders& orders) const { return positioning_.obeyed(orders) && !underWay(); }
    /// Why it is no time to think of another spot, if it is not.
    Reason whyNotLook(const Self& self) const;
    /// As that, for a move that can wait: he has also just looked, or is under too much fire.
    Reason whyNotShift(const Context& ctx, const Self& self) const;

    // One step.
    /// Toward his spot if he is on his way there, and otherwise round it.
    void fightFromSpot(const Context& ctx, const Self& self, Controls& controls,
                       PoseWish wish = PoseWish::Fight);
    /// Along a route to some other place, or with none, nowhere. False once he is as near as he can get.
    bool runErrand(const Context& ctx, const Self& self, Controls& controls, std::optional<Vec3> place);
    /// A few strides in a straight line, away from his spot.
    void dash(const Context& ctx, const Self& self, Controls& controls, Vec3 place);

    /// Over the link that the host is carrying him across.
    void beCarried(const Self& self, Controls& controls);

    void serialise(auto& w) {
        w("positioning", positioning_);
        w("mover", mover_);
        w("posture", posture_);
        w("trip", trip_);
        w("astray", astray_);
        w("errand", errand_);
        w("host_moves", hostMoves_);
        w("changed", changed_);
    }

    /// The least time between two looks for a spot that nothing urgent calls for.
    static constexpr Seconds lookInterval = 2.5F;

private:
    void steer(const Context& ctx, const Self& self, Controls& controls);
    void travel(const Context& ctx, const Self& self, Controls& controls);

    Positioning positioning_;
    Mover mover_;
    Posture posture_;
    Reason trip_ = Reason::None;
    bool astray_ = false;
    std::optional<Vec3> errand_; ///< Where the mover is taking him, while that is not to his spot.
    bool hostMoves_ = false;
    ChangedGround changed_;
};

} // namespace sandtable::ai
