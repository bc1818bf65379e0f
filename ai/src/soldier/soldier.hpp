#pragma once

#include "perception/targeting.hpp"
#include "soldier/action_runner.hpp"
#include "soldier/body/morale.hpp"

#include "rulebook/overrides.hpp"
#include "soldier/body/corner_watch.hpp"
#include "soldier/body/rank_stance.hpp"
#include <sandtable/ai/commander.hpp>
#include <sandtable/core/inspection.hpp>

namespace sandtable::ai {

/// How often soldiers and squads think. They act on every step.
inline constexpr Seconds thinkInterval = 0.2F;

/// Who works a soldier's legs and gun.
enum class Handler : std::uint8_t { Library, Host };
constexpr Handler lastOf(Handler /*any*/) {
    return Handler::Host;
}

/// One soldier's mind. He takes `Orders` and knows nothing of the squad that gives them.
class Soldier {
public:
    /// A blank, for a save to be loaded into.
    Soldier() = default;
    Soldier(const SoldierDef& def, const SquadDef& squad, std::uint64_t seed, Handler handler);
    /// Gives him what a save cannot hold. Call it before anything else.
    void attach(Team& team, const Registry& registry);

    // A step, in order.
    /// Notes his own state. Like `perceive`, it changes nothing but himself.
    void sense(const Context& ctx, const Senses& senses);
    /// Puts him in the team's grid, and tells it of any health that he has just lost.
    void reportToTeam(const Context& ctx, float damage);
    /// Takes in what he sees and hears. Between thoughts he follows only his target closely.
    template <class MannerOf>
    void perceive(const Context& ctx, const Senses& senses, MannerOf mannerOf) {
        if (control_ == Control::Civilian) {
            hearGunfire(ctx, senses.sounds);
            return;
        }
        const bool heeds = !passive() && alert();
        memory_.watch(ctx, heeds ? senses.sightings : std::span<const Sighting>(), targeting_.target(),
                      ctx.now >= nextThought_, position(), mannerOf);
        if (heeds && !senses.sounds.empty()) {
            memory_.hear(ctx, senses.sounds, position());
        }
    }
    /// In place of those two, for one whom the host moves and fires.
    void receive(const Context& ctx, const Report& report);
    /// Thinks if it is time to, and runs his actions. It changes nothing but himself and `requests`.
    Intent decide(const Context& ctx, const Senses& senses, Requests& requests);
    /// Puts his requests to the team, and looks for another spot if a friend has got his.
    void commit(const Context& ctx, const Senses& senses, const Requests& requests);
    /// What the host is to do with him, as it stands.
    MoveOrder moveOrder() const;

    void prefetchForSensing() const {
        prefetch(this, &orders_);
        memory_.prefetchIndex();
    }
    void prefetchForActing() const {
        prefetch(this, &memory_);
        memory_.prefetchIndex();
    }
    void prefetchDetails(Moment now, const Senses& senses) const;

    // What the host does to him between steps.
    void displace(const Context& ctx, Vec3 to);
    void groundChanged(const Box& area) { legs_.groundChanged(area); }
    void retrain(const SoldierDef& def);
    /// Lays his own tuning over his squad's.
    void retune(const Context& ctx, const OwnTuning& squads) {
        tuning_ = overridden(ctx.commonTuning, squads, def_.tuning);
        stature_ = def_.body ? def_.body->physique.standing / ctx.commonPhysique.standing : 1;
    }
    /// While a human drives him he only senses, and takes no orders.
    void setDriven(const Context& ctx, bool driven);
    /// Drops his orders, and holds the ground where he stands.
    void standEasy(const Context& ctx);
    void transfer(SquadId to) { def_.squad = to; }
    void alarm(const Context& ctx, Reason reason, std::optional<Vec3> place) {
        vigilance_.alarm(ctx, {id(), squad()}, reason, place);
    }

    SpotRating rateSpot(const Context& ctx, Vec3 place);
    SoldierStatus status(Moment now) const;
    SoldierSnapshot snapshot(const Context& ctx) const;

    // Who he is.
    const SoldierDef& def() const { return def_; }
    SoldierId id() const { return def_.id; }
    SquadId squad() const { return def_.squad; }
    Specialty specialty() const { return def_.specialty; }
    float skill() const { return def_.skill; }
    Control control() const { return control_; }
    TeamId teamId() const { return teamId_; }
    Team& team() const { return *team_; }
    /// Null if he has the common tuning.
    const Tuning* tuning() const { return tuning_.get(); }
    /// The same step, with his own tuning and body.
    Context own(const Context& ctx) const { return ctx.tunedBy(tuning(), def_.body ? &*def_.body : nullptr); }
    bool driven() const { return driven_; }
    /// Whether he takes his orders from a human or a custom role, not from his squad.
    bool detached() const { return driven_ || orders_.detached; }
    /// A dummy walks where he is sent and does nothing else.
    bool passive() const { return control_ == Control::Dummy; }
    /// As his enemies see him.
    Manner manner() const {
        return {confidence_, def_.specialty, driven_ || standsIn(control_), alert(), stature_};
    }

    // How he is.
    /// Whether the host has told of him yet.
    bool placed() const { return placed_; }
    const Body& body() const { return body_; }
    Vec3 position() const { return body_.position; }
    /// His position, or while the host carries him over a link, where he last stood.
    Vec3 footing() const { return footing_; }
    const Vigilance& vigilance() const { return vigilance_; }
    bool alert() const { return vigilance_.level() == Alertness::Alert; }
    Orders& orders() { return orders_; }
    const Orders& orders() const { return orders_; }
    Role role() const { return orders_.move.role; }
    std::optional<int> lane() const { return orders_.briefing.lane; }
    Memory& memory() { return memory_; }
    const Memory& memory() const { return memory_; }
    Voice& voice() { return voice_; }
    const Morale& morale() const { return morale_; }
    const Threat* target() const { return memory_.find(targeting_.target()); }
    const RangeBand& rangeBand() const { return gunnery_.rangeBand(); }
    /// Whether he has one to throw.
    bool carries(LobKind kind) const { return kind == LobKind::Smoke ? armament_.smoke : armament_.frag; }
    /// What has come of the latest order to throw.
    const LobAnswer& lobAnswer() const { return gunnery_.lobs().answer(); }
    Moment lastHit() const { return wounds_.lastHit; }
    Moment lastFired() const { return lastFired_; }
    Moment lastUnderFire() const { return wounds_.lastUnderFire; }
    Moment lastShotChance() const { return gunnery_.lastShotChance(); }

    // How far he has got with his orders.
    /// Whether he has carried out his posting, as far as he can.
    bool inPosition() const { return legs_.inPosition(orders_.move); }
    bool inCover() const { return inPosition() && legs_.spot() && legs_.spot()->id; }
    /// Whether he has left his post to get at the enemy, or to get away from him.
    bool detouring() const { return legs_.positioning().detouring(); }
    /// Whether he has found that there is no way to his post.
    bool cutOff() const { return legs_.positioning().cutOff(); }
    /// Whether he is opening a door, climbing, or waiting his turn to.
    bool atLink() const { return notMoving_ >= Reason::OpeningDoor && notMoving_ <= Reason::Queueing; }
    /// His slot rather than his body, which shifts round it.
    Vec3 station() const { return inCover() ? legs_.spot()->hide : footing_; }
    /// Where he steps out to fire, or else where he stands.
    Vec3 firingPlace() const { return inCover() ? legs_.spot()->fire : footing_; }
    /// The spot that he holds or is heading for.
    Vec3 destination() const { return legs_.spot() ? legs_.spot()->hide : footing_; }
    Moment lastOrdered() const { return legs_.positioning().ordered(); }
    /// Whether he is neither pinned nor busy with an action that comes before his orders.
    bool freeToMove(const Context& ctx) const {
        return body_.suppression < ctx.tuning.coverPinnedAbove && !interrupted_;
    }

    void serialise(auto& w) {
        w("id", def_.id);
        w("squad", def_.squad);
        w("skill", def_.skill);
        w("specialty", def_.specialty);
        w("tuning", def_.tuning);
        w("body_def", def_.body);
        w("team", teamId_);
        w("random", random_);
        w("control", control_);
        w("handler", handler_);
        w("driven", driven_);
        w("placed", placed_);
        w("interrupted", interrupted_);
        w("doing", doing_);
        w("not_firing", notFiring_);
        w("not_moving", notMoving_);
        w("confidence", confidence_);
        w("armament", armament_);
        w("body", body_);
        w("footing", footing_);
        w("next_thought", nextThought_);
        w("wounds", wounds_);
        w("last_fired", lastFired_);
        w("targeting", targeting_);
        w("vigilance", vigilance_);
        w("orders", orders_);
        w("watch", watch_);
        w("corner_watch", cornerWatch_);
        w("rank_stance", rankStance_);
        w("voice", voice_);
        w("player_watch", playerWatch_);
        w("legs", legs_);
        w("actions", actions_);
        w("gunnery", gunnery_);
        w("memory", memory_);
        w("morale", morale_);
    }

private:
    void takeStock(const Context& ctx, const Senses& senses);

    void hearGunfire(const Context& ctx, std::span<const Sound> sounds);
    void watchOut(const Context& ctx, const Senses& senses);
    /// Makes up his mind on what all of his actions go by: his target, where the enemy lies, and the odds.
    void think(const Context& ctx, const Senses& senses, Requests& requests);
    Self self(const Senses& senses, Requests& requests);

    // What `sense` and `perceive` use comes first.
    SoldierDef def_;
    TeamId teamId_;
    Team* team_ = nullptr;
    OwnTuning tuning_;
    float stature_ = 1; ///< His height, as a share of the common one.
    Random random_;
    Control control_ = Control::Squad;
    Handler handler_ = Handler::Library;
    bool driven_ = false;
    bool placed_ = false;
    bool interrupted_ = false; ///< This and the next three are of the last step's `Controls`.
    Action doing_ = Action::Watch;
    Reason notFiring_ = Reason::NoTarget;
    Reason notMoving_ = Reason::InPosition;
    Confidence confidence_ = Confidence::Neutral; ///< A copy of his morale's level.
    Armament armament_;
    Body body_;
    Vec3 footing_;
    Moment nextThought_;
    Wounds wounds_;
    Moment lastFired_;
    Targeting targeting_;
    Vigilance vigilance_;
    // Then what `decide` uses.
    Orders orders_;
    Vec2 watch_{1, 0}; ///< Where he was last told to expect the enemy.
    CornerWatch cornerWatch_;
    RankStance rankStance_;
    Voice voice_;
    PlayerWatch playerWatch_;
    Legs legs_;
    ActionRunner actions_;
    Gunnery gunnery_;
    Memory memory_;
    Morale morale_;
};

} // namespace sandtable::ai
