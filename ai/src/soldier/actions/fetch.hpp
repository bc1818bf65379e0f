#pragma once

#include "soldier/actions/action.hpp"
#include "soldier/body/loot_value.hpp"
#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {

/// Fetches ammunition, or drops a weapon for a better one, when that is worth the risk.
class FetchAction : public ActionDefaults {
public:
    static constexpr const char* name = "fetch";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};
    static constexpr bool interrupts = true;

    ActionVerdict decide(const Context& ctx, Actor& me) {
        if (const Reason held = me.orders.briefing.holdsFire;
            held == Reason::LyingInWait || held == Reason::Civilian) {
            goal_ = {};
            return ActionVerdict::no(held);
        }
        if (goal_ && lost(ctx, me)) {
            goal_ = {};
        } else if (!goal_ && me.thinking && !me.senses.loot.empty() && ctx.now >= nextLook_ &&
                   me.orders.briefing.mission != Mission::Fleeing) {
            choose(ctx, me);
        }
        return yesIf(bool(goal_), why_, Reason::NothingToFetch);
    }

    void step(const Context& ctx, Actor& me) {
        Controls& controls = me.controls;
        const bool walking = me.legs.runErrand(ctx, me, controls, place_);
        if (length(place_ - me.position()) < armsReach) {
            controls.intent.drop = discard_;
            controls.intent.pickUp = std::exchange(goal_, {});
            nextLook_ = ctx.now + 1;
        } else if (!walking || ctx.now > deadline_) {
            giveUp(ctx);
        }
        controls.intent.sprint = controls.travelling && (me.target == nullptr || !me.target->inView() ||
                                                         me.gunnery.rangeBand().farthest <= 0);
        controls.weaponDown = controls.intent.sprint ? Reason::Sprinting : Reason::None;
        controls.doing = Action::Fetch;
    }

    void resume(const Context& ctx, Actor& me) { allowTime(ctx, me); }
    static void end(const Context& /*ctx*/, Actor& me) { me.requests.pickup = PickupId{}; }

    void serialise(auto& w) {
        w("goal", goal_);
        w("why", why_);
        w("place", place_);
        w("discard", discard_);
        w("deadline", deadline_);
        w("next_look", nextLook_);
        w("failed", failed_);
    }

private:
    static constexpr Metres armsReach = 1;
    static constexpr float costPerMetreAtEase = 0.008F;
    static constexpr float costPerMetreInAFight = 0.035F;

    void allowTime(const Context& ctx, const Self& me) {
        deadline_ = ctx.now + (4 + (atOneHeight(me.position(), place_) ? 1.0F : 2.0F) *
                                       separation(me.position(), place_));
    }

    void choose(const Context& ctx, Actor& me) {
        nextLook_ = ctx.now + 1;
        const Stock stock = stockOf(ctx, me);
        const bool calm = me.atEase(ctx);
        Option best{Action::Fetch, 0, {}};
        const Loot* chosen = nullptr;
        for (const Loot& loot : me.senses.loot) {
            const float need = needFor(ctx, me, loot, stock);
            const float travel =
                separation(me.position(), loot.position) * (calm ? costPerMetreAtEase : costPerMetreInAFight);
            if (need - travel <= best.score || me.team.fetcherOf(loot.id) ||
                std::find(failed_.begin(), failed_.end(), loot.id) != failed_.end()) {
                continue;
            }
            const bool exposed = !calm && canFireAt(ctx, loot.position, me.target->position());
            const Terms terms{{TermId::Need, need},
                              {TermId::Travel, -travel},
                              {TermId::Risk, exposed ? -ctx.tuning.fetchRisk : 0}};
            if (sum(terms) > best.score) {
                best = {Action::Fetch, sum(terms), terms};
                chosen = &loot;
            }
        }
        if (chosen == nullptr) {
            return;
        }
        const bool newWeapon = chosen->weapon.id && me.carried(chosen->weapon.id) == nullptr;
        goal_ = chosen->id;
        place_ = chosen->position;
        why_ = newWeapon ? Reason::BetterWeapon : Reason::NeedsAmmo;
        discard_ = newWeapon && me.senses.weapons.size() >= me.senses.carryLimit ? stock.weakest : WeaponId{};
        allowTime(ctx, me);
        me.requests.pickup = goal_;
        announce(ctx, me.author, why_, best);
    }

    /// Whether a friend has called it first, or he can see that somebody has taken it.
    bool lost(const Context& ctx, const Self& me) const {
        const std::span<const Loot> seen = me.senses.loot;
        return me.team.fetcherOf(goal_) != me.id() ||
               (std::none_of(seen.begin(), seen.end(), [&](const Loot& loot) { return loot.id == goal_; }) &&
                length(place_ - me.position()) < 10 &&
                ctx.world.clear(ctx.physique.eye(me.position(), Stance::Stand), place_.raised(0.3F),
                                LineKind::Sight));
    }

    void giveUp(const Context& ctx) {
        if (failed_.full()) {
            failed_.clear();
        }
        failed_.add(std::exchange(goal_, {}));
        nextLook_ = ctx.now + 2;
    }

    PickupId goal_;
    Reason why_ = Reason::NeedsAmmo;
    Vec3 place_;
    WeaponId discard_; ///< To make room.
    Moment deadline_;
    Moment nextLook_;
    FixedList<PickupId, 4> failed_;
};

} // namespace sandtable::ai
