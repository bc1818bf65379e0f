#pragma once

#include "cache.hpp"
#include "soldier/cover_rating.hpp"
#include "soldier/mover.hpp"
#include "weapons/range_band.hpp"

namespace sandtable::ai {

/// Picks the spot to fight from, gets the soldier there, and decides when to leave it.
class Positioning {
public:
    /// `sinceShotChance` is how long he has gone without an enemy in view and a clear line to him.
    void think(const Context& ctx, const Self& self, Mover& mover, Seconds sinceShotChance,
               const RangeBand& band);

    /// Makes for the best shelter nearby, unless he has a good one.
    void goToGround(const Context& ctx, const Self& self, Mover& mover);

    /// Held or headed for.
    const std::optional<CoverSlot>& spot() const { return spot_; }
    Pace pace() const { return pace_; }
    /// Whether he has chosen a spot for this order, or found that there is none.
    bool obeyed(const Order& order) const { return serial_ == order.serial; }
    /// When he last took up a new posting.
    Moment ordered() const { return ordered_; }
    bool hunting() const { return detour_.has_value(); }
    /// Whether he is running at his target to strike him.
    bool charging() const { return charging_; }
    bool routeless() const { return routeless_; }
    const Shortlist& shortlist() const { return *shortlist_; }

private:
    /// Moves to where his weapons work, if they do not from here. False if there is no need.
    bool keepRange(const Context& ctx, const Self& self, Mover& mover, const RangeBand& band);
    void charge(const Context& ctx, const Self& self, Mover& mover, Metres reach);
    /// Whether he is under fire on open ground.
    bool exposed(const Context& ctx, const Self& self) const;
    Reason reasonToLook(const Context& ctx, const Self& self, const Mover& mover, Seconds sinceShotChance);
    void look(const Context& ctx, const Self& self, Mover& mover, Reason reason);
    void goStraight(const Context& ctx, const Self& self, Mover& mover, Vec3 anchor);
    /// Vetoes the best candidates until one has a sensible route, and sets off along it.
    const SpotRating* setOff(const Context& ctx, const Self& self, Mover& mover);
    void take(const Context& ctx, const Self& self, const CoverSlot& spot);
    void record(const Context& ctx, const Self& self, Reason reason, const SpotRating& winner) const;

    std::optional<CoverSlot> spot_;
    std::optional<Posting> detour_; ///< Replaces the ordered posting while he hunts for a line of fire.
    Cold<Shortlist> shortlist_;
    FixedList<CoverId, 4> unreached_; ///< Slots that he has failed to get to, though there is a route, since
                                      ///< he last got to one.
    Pace pace_ = Pace::Walk;
    std::uint32_t serial_ = 0;
    float shelter_ = 0; ///< Of the spot, when he last accepted it.
    bool routeless_ = false;
    bool charging_ = false;
    Moment ordered_;
    Moment arrived_;
    Moment looked_;
    Moment checked_;
};

} // namespace sandtable::ai
