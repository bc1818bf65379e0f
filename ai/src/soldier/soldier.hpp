#pragma once

#include "cache.hpp"
#include "perception/targeting.hpp"
#include "perception/vigilance.hpp"
#include "soldier/dodge.hpp"
#include "soldier/gunnery.hpp"
#include "soldier/morale.hpp"
#include "soldier/player_watch.hpp"
#include "soldier/positioning.hpp"
#include "soldier/posture.hpp"
#include "soldier/recovery.hpp"
#include "soldier/scavenger.hpp"

#include <sandtable/ai/commander.hpp>
#include <sandtable/internal/inspection.hpp>

namespace sandtable::ai {

/// How often soldiers and squads think. They act on every step.
inline constexpr Seconds thinkInterval = 0.2F;

/// One soldier's mind. He takes an `Order` and knows nothing of the squad that gives it.
class Soldier {
public:
    Soldier(const SoldierDef& def, const SquadDef& squad, std::uint64_t seed, Team& team);

    /// Starts a step: notes his own state, and answers the team's roll.
    void sense(const Context& ctx, const Senses& senses);
    /// Takes in what he sees and hears. Between thoughts he follows only his target closely.
    template <class MannerOf>
    void perceive(const Context& ctx, const Senses& senses, MannerOf mannerOf) {
        const bool heeds = !passive() && alert();
        memory_.watch(ctx, heeds ? senses.sightings : std::span<const Sighting>(), targeting_.target(),
                      ctx.now >= nextThought_, position(), mannerOf);
        if (heeds && !senses.sounds.empty()) {
            memory_.hear(ctx, senses.sounds, position());
        }
    }
    Intent act(const Context& ctx, const Senses& senses);
    // For one whom the host moves and fires, in place of the three above. These are in relay.cpp.
    void receive(const Context& ctx, const Report& report);
    /// What the host says that he believes; nothing if it has not said on this step.
    std::span<const Belief> reported(const Context& ctx) const {
        return report_ != nullptr && sensed_ == ctx.now ? report_->beliefs : std::span<const Belief>();
    }
    MoveOrder relay(const Context& ctx);
    /// As it stands.
    MoveOrder moveOrder() const;

    void prefetchForSensing() const {
        prefetch(this, &order_);
        memory_.prefetchIndex();
    }
    void prefetchForActing() const {
        prefetch(this, &memory_);
        memory_.prefetchIndex();
    }
    void prefetchDetails(Moment now, const Senses& senses) const;
    void displace(const Context& ctx, Vec3 to);
    void retrain(const SoldierDef& def);
    /// While a human drives him he only senses, and takes no orders.
    void setDriven(const Context& ctx, bool driven);
    bool driven() const { return driven_; }
    /// Drops his orders, and holds the ground where he stands.
    void standEasy(const Context& ctx);
    CustomRole* customRole() const { return def_.role; }
    /// Whether he takes his orders from a human or a custom role, not from his squad.
    bool seconded() const { return driven_ || order_.role == Role::Custom; }
    /// As his enemies see him.
    Manner manner() const { return {confidence_, def_.specialty, driven_ || standsIn(control_), alert()}; }
    const Vigilance& vigilance() const { return vigilance_; }
    bool alert() const { return vigilance_.level() == Alertness::Alert; }
    void alarm(const Context& ctx, Reason reason, std::optional<Vec3> place) {
        vigilance_.alarm(ctx, {id(), squad()}, reason, place);
    }
    SpotRating rateSpot(const Context& ctx, Vec3 place);
    SoldierStatus status(Moment now) const;
    SoldierSnapshot snapshot(const Context& ctx) const;

    SoldierId id() const { return def_.id; }
    SquadId squad() const { return def_.squad; }
    void transfer(SquadId to) { def_.squad = to; }
    Specialty specialty() const { return def_.specialty; }
    float skill() const { return def_.skill; }
    Control control() const { return control_; }
    TeamId teamId() const { return teamId_; }
    Team& team() const { return *team_; }
    /// Whether the host has told of him yet.
    bool placed() const { return placed_; }
    Moment lastSensed() const { return sensed_; }
    /// A dummy walks where he is sent and does nothing else.
    bool passive() const { return control_ == Control::Dummy; }
    const Body& body() const { return body_; }
    Vec3 position() const { return body_.position; }
    Order& order() { return order_; }
    const Order& order() const { return order_; }
    Memory& memory() { return memory_; }
    const Memory& memory() const { return memory_; }
    Voice& voice() { return voice_; }
    const Morale& morale() const { return morale_; }
    const Threat* target() const { return memory_.find(targeting_.target()); }

    /// Whether he has carried out his posting, as far as he can.
    bool inPosition() const { return positioning_.obeyed(order_) && !mover_.underWay(); }
    bool inCover() const { return inPosition() && positioning_.spot() && positioning_.spot()->id; }
    bool hunting() const { return positioning_.hunting(); }
    /// His slot rather than his body, which shifts round it.
    Vec3 station() const { return inCover() ? positioning_.spot()->hide : position(); }
    /// The spot that he holds or is heading for.
    Vec3 destination() const { return positioning_.spot() ? positioning_.spot()->hide : position(); }
    Moment lastOrdered() const { return positioning_.ordered(); }
    Moment lastShotChance() const { return gunnery_.lastShotChance(); }
    /// Whether he is neither pinned nor looking after himself.
    bool freeToMove(const Context& ctx) const {
        return body_.suppression < ctx.tuning.coverPinnedAbove && !interrupted_ &&
               !recovery_.active(ctx.now) && !gunnery_.thrower().busy();
    }
    Moment lastUnderFire() const { return lastUnderFire_; }
    const RangeBand& rangeBand() const { return gunnery_.rangeBand(); }

private:
    /// What his legs are doing.
    struct Footwork {
        Action action = Action::Watch;
        Reason holdsFire = Reason::None;
    };

    void takeStock(const Context& ctx, const Senses& senses);
    void answerRoll();
    /// Thinks, if it is time to.
    void ponder(const Context& ctx, const Senses& senses);
    void think(const Context& ctx, const Senses& senses);
    Self self(const Senses& senses);
    Footwork moveLegs(const Context& ctx, const Self& self, Intent& intent);
    /// What he does instead of his task, if anything.
    std::optional<Footwork> interruption(const Context& ctx, const Self& self, Intent& intent);
    Footwork travel(const Context& ctx, const Self& self, Intent& intent);
    Action actionOf(const Footwork& legs) const;
    Reason whyStill() const;
    void watchOut(const Context& ctx, const Senses& senses);

    // What `sense` and `perceive` use comes first.
    SoldierDef def_;
    TeamId teamId_;
    Team* team_;
    /// Null unless the host moves him. It lasts only for the step of `sensed_`.
    const Report* report_ = nullptr;
    Random random_;
    Control control_;
    bool driven_ = false;
    bool holding_ = false; ///< His place, while a player sprints.
    bool placed_ = false;
    bool interrupted_ = false; ///< Dodging or fetching, away from his task.
    Action action_ = Action::Watch;
    Reason notFiring_ = Reason::NoTarget;
    Confidence confidence_ = Confidence::Neutral; ///< A copy of his morale's level.
    Armament armament_;
    Body body_;
    Moment sensed_;
    Moment nextThought_;
    Moment lastUnderFire_;
    Targeting targeting_;
    Vigilance vigilance_;
    Recovery recovery_;

    // Then what `act` uses.
    Order order_;
    Voice voice_;
    PlayerWatch playerWatch_;
    Positioning positioning_;
    Mover mover_;
    Posture posture_;
    Dodge dodge_;
    Scavenger scavenger_;
    Gunnery gunnery_;
    Memory memory_;

    Morale morale_;
    Moment lastExcused_; ///< When he last had a good reason not to be firing.
};

} // namespace sandtable::ai
