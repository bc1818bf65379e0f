#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Runs from a grenade, and waits for it to go off.
class DodgeAction : public ActionDefaults {
public:
    static constexpr const char* name = "dodge";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};
    static constexpr bool interrupts = true;

    ActionVerdict decide(const Context& ctx, Actor& me) {
        if (me.senses.hazards.empty()) {
            refuge_.reset();
            reactsAt_.reset();
            return ActionVerdict::no(Reason::NoGrenadeNear);
        }
        if (ctx.tuning.useCover <= 0) {
            return ActionVerdict::no(Reason::Fearless);
        }
        if (!reactsAt_) {
            reactsAt_ =
                ctx.now + ctx.tuning.aimReaction * clumsiness(me.skill) * me.random.between(0.8F, 2.2F);
        }
        if (ctx.now < *reactsAt_) {
            return ActionVerdict::no(Reason::Reacting);
        }
        if (ctx.since(checked_) >= (refuge_ ? 0.5F : 0.1F)) {
            checked_ = ctx.now;
            seekSafety(ctx, me);
        }
        return yesIf(refuge_.has_value(), Reason::GrenadeNear, Reason::NoGrenadeNear);
    }

    void step(const Context& ctx, Actor& me) const {
        Controls& controls = me.controls;
        me.legs.dash(ctx, me, controls, refuge_.value_or(me.position()));
        controls.intent.sprint = true;
        controls.intent.stance = controls.intent.move == Vec2{} ? Stance::Crouch : Stance::Stand;
        controls.doing = groundDistance(me.position(), refuge_.value_or(me.position())) < 0.3F
                             ? Action::Hide
                             : Action::Dodge;
        controls.weaponDown = Reason::Dodging;
    }

    void serialise(auto& w) {
        w("refuge", refuge_);
        w("reacts_at", reactsAt_);
        w("checked", checked_);
    }

private:
    static constexpr Metres safetyMargin = 0.75F;

    /// 0 when safe, rising to 1 on top of a grenade.
    static float peril(const Context& ctx, const Self& me, Vec3 feet) {
        float worst = 0;
        for (const Hazard& hazard : me.senses.hazards) {
            const float nearness = 1 - length(hazard.position - feet) / (hazard.radius + safetyMargin);
            if (nearness > worst &&
                ctx.world.clear(hazard.position.raised(0.2F), feet.raised(ctx.physique.standing * 0.8F),
                                LineKind::Shot)) {
                worst = nearness;
            }
        }
        return worst;
    }

    /// The safest straight dash that does not pass the grenade; in a tie the shortest, and away from the
    /// enemy.
    static Vec3 findRefuge(const Context& ctx, const Self& me) {
        const Vec3 from = me.position();
        const Vec2 toEnemy = me.target != nullptr ? unit(me.target->position().xy() - from.xy()) : me.watch;
        Vec3 best = from;
        float bestCost = 10 * peril(ctx, me, from);
        for (int turn = 0; turn < 12; ++turn) {
            const Vec2 way = rotated(toEnemy, 30.0F * static_cast<float>(turn));
            for (const Metres dash : {2.5F, 5.0F, 8.0F}) {
                const std::optional<Vec3> end = walkFrom(ctx, from, way * dash);
                if (!end) {
                    break;
                }
                const float cost =
                    10 * peril(ctx, me, *end) + 2 * peril(ctx, me, mix(from, *end, 0.4F)) + 0.05F * dash +
                    0.3F * dot(way, toEnemy) +
                    (me.team.anyoneNear(ctx, from.moved(way * 0.8F), 0.6F, me.id()) ? 1.5F : 0);
                if (cost < bestCost) {
                    best = *end;
                    bestCost = cost;
                }
            }
        }
        return best;
    }

    void seekSafety(const Context& ctx, const Self& me) {
        if (peril(ctx, me, me.position()) <= 0) {
            // He stops as soon as he is safe, rather than jostle for the very place that he made for.
            refuge_ = refuge_ && length(me.body().velocity) < 1 ? me.position() : refuge_;
            return;
        }
        if (refuge_ && peril(ctx, me, *refuge_) <= 0 && length(me.body().velocity) > 1) {
            return;
        }
        if (!refuge_) {
            me.voice.shout(ctx.now, Callout::Grenade);
            announce(ctx, me.author, Reason::GrenadeNear, {Action::Dodge, 0, {}});
        }
        refuge_ = findRefuge(ctx, me);
    }

    std::optional<Vec3> refuge_;
    std::optional<Moment> reactsAt_;
    Moment checked_;
};

} // namespace sandtable::ai
