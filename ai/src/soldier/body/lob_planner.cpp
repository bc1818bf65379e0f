#include "soldier/body/lob_planner.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds replanInterval = 1.5F;
/// Covers the thrower's error, and a friend's next few steps.
constexpr Metres blastMargin = 2.5F;

} // namespace

float lobChance(const Context& ctx, const Self& self) {
    if (self.orders.fire.joinsVolley) {
        return 2;
    }
    const Threat& target = *self.target;
    // One who went down under heavy fire is not coming up again, and has to be flushed out.
    const bool pinned = !target.inView() && target.body.suppression > ctx.tuning.coverPinnedAbove * 0.7F;
    const Seconds patience = std::max(ctx.tuning.grenadePatience * (pinned ? 0.5F : 1), 0.01F);
    const bool exposed = target.visibility > 0.7F;
    float chance = (pinned ? 1.5F : 1.25F) * std::clamp(ctx.since(target.stillSince) / patience, 0.1F, 1.0F) *
                   (exposed ? 0.4F : 1);
    for (const Threat& other : self.memory.threats()) {
        if (other.id != target.id && !other.vacated && separation(other.position(), target.position()) < 4) {
            chance *= 1.15F;
        }
    }
    return chance;
}

std::span<const ArcTrial> LobPlanner::trials(const Context& ctx) const {
    return ctx.since(planned_) < 2 * replanInterval ? std::span<const ArcTrial>(*trials_)
                                                    : std::span<const ArcTrial>();
}

Reason LobPlanner::replan(const Context& ctx, const Self& self, Vec3 feet) {
    const Threat& target = *self.target;
    // Shifting round his cover is not going anywhere.
    const bool travelling = target.inView() && ctx.since(target.stillSince) < 1.5F;
    Vec3 mark = target.position();
    // Under a budget the answers come late, and serve only an arc whose ends have not shifted meanwhile.
    if (ctx.world.rationed() && !travelling) {
        mark = {target.restingAt, mark.z};
    }
    plan_ = planArc(
        ctx,
        {weapon_, ctx.physique.eye(feet, Stance::Stand), mark, travelling ? target.body.velocity : Vec2{}},
        *trials_);
    planned_ = ctx.now;
    if (plan_.veto == Reason::None &&
        self.team.endangers(ctx, plan_.blast, ctx.mode(weapon_).blastRadius + blastMargin, self.id())) {
        plan_.veto = Reason::FriendInBlast;
    }
    return plan_.veto;
}

bool tooNearToThrow(const Self& self) {
    return self.target != nullptr && self.target->visibility > 0.5F &&
           separation(self.position(), self.target->position()) < 12 && self.senses.weapons.size() > 1;
}

WeaponMode weaponToLob(const Context& ctx, std::span<const CarriedWeapon> carried, LobKind kind) {
    for (const CarriedWeapon& weapon : carried) {
        const WeaponFacts* facts = ctx.facts(weapon.id);
        for (std::size_t i = 0; facts != nullptr && i < facts->modes.size(); ++i) {
            const ModeFacts& mode = facts->modes[i];
            if (mode.thrown && mode.lobbed() && weapon.supplied(mode) &&
                (kind == LobKind::Smoke ? mode.smokeRadius : mode.blastRadius) > 0) {
                return {weapon.id, ModeId::fromIndex(i)};
            }
        }
    }
    return {};
}

Reason LobPlanner::planOrder(const Context& ctx, const Self& self, const LobOrder& order, Vec3 feet) {
    const WeaponMode weapon = weaponToLob(ctx, self.senses.weapons, order.kind);
    if (!weapon.weapon) {
        return Reason::NoAmmo;
    }
    weapon_ = weapon;
    plan_ =
        planArc(ctx, {weapon_, ctx.physique.eye(feet, Stance::Stand), order.mark, {}, order.from.has_value()},
                *trials_);
    planned_ = ctx.now;
    const Metres radius = ctx.mode(weapon_).blastRadius;
    if (plan_.veto == Reason::None && radius > 0 &&
        self.team.anyoneExposedTo(ctx, plan_.blast, radius, self.id())) {
        plan_.veto = Reason::FriendInBlast;
    }
    return plan_.veto;
}

Reason LobPlanner::consider(const Context& ctx, const Self& self, WeaponMode weapon, Vec3 feet) {
    if (!self.orders.fire.joinsVolley && self.team.recentThrower(ctx, feet.xy())) {
        return Reason::ThrewRecently;
    }
    if (self.target->uncertainty(ctx) > 3) {
        return Reason::TargetUncertain;
    }
    if (self.team.endangers(ctx, self.target->position(), ctx.mode(weapon).blastRadius + blastMargin,
                            self.id())) {
        return Reason::FriendInBlast;
    }
    if (plan_.veto != Reason::None && plan_.veto != Reason::AwaitingAnswer &&
        ctx.since(planned_) < replanInterval) {
        return plan_.veto;
    }
    weapon_ = weapon;
    return replan(ctx, self, feet);
}

} // namespace sandtable::ai
