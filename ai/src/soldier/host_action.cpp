#include "soldier/host_action.hpp"

namespace sandtable::ai {
namespace {

bool soundControls(const Context& ctx, const ActionControls& given) {
    const WeaponFacts* facts = ctx.facts(given.weapon.weapon);
    return usable(given.goTo.value_or(Vec3{})) && usable(given.lookAt.value_or(Vec3{})) &&
           given.stance <= Stance::Crouch &&
           (!given.weapon.weapon || (facts != nullptr && given.weapon.mode.value <= facts->modes.size()));
}

void moveLegs(const Context& ctx, Actor& me, const ActionControls& given) {
    Controls& controls = me.controls;
    me.legs.runErrand(ctx, me, controls, given.goTo);
    controls.notMoving = given.goTo ? controls.notMoving : Reason::OtherAction;
    controls.intent.stance = given.stance;
    controls.intent.sprint = given.sprint && controls.travelling;
    controls.weaponDown = controls.intent.sprint ? Reason::Sprinting : Reason::None;
}

void turnEyes(const Context& ctx, Actor& me, const ActionControls& given) {
    const Vec3 line = given.lookAt ? *given.lookAt - ctx.physique.eye(me.position(), me.body().stance)
                                   : Vec3{direction(me.body().facing), 0};
    me.gunnery.aim().look(ctx, headingOf(line.xy()), pitchOf(line));
}

void workWeapon(Controls& controls, const ActionControls& given) {
    controls.intent.weapon = given.weapon.weapon;
    controls.intent.mode = given.weapon.mode;
    controls.intent.trigger = given.trigger;
    controls.intent.reload = given.reload;
    controls.notFiring = given.trigger ? Reason::None : Reason::OtherAction;
}

} // namespace

ActionInput HostActionRun::input(const Context& ctx, const Actor& me) {
    beliefs_ = me.memory.beliefs(ctx);
    return {ctx.now.seconds,
            me.senses,
            me.confidence,
            me.orders.move.role,
            me.target != nullptr ? me.target->id : SoldierId{},
            beliefs_,
            begun_,
            ctx.since(me.wounds.lastHit),
            ctx.since(me.wounds.lastUnderFire)};
}

ActionVerdict HostActionRun::decide(const Context& ctx, Actor& me) {
    return action_.decide(input(ctx, me), memory_);
}

void HostActionRun::notify(const Context& ctx, const Actor& me, ActionEvent event) {
    action_.notify(event, input(ctx, me), memory_);
}

void HostActionRun::step(const Context& ctx, Actor& me) {
    begun_ = true;
    ActionControls given = action_.step(input(ctx, me), memory_);
    if (!ctx.world.passes(soundControls(ctx, given),
                          "CustomAction::step gave a place that is not finite, or an unknown weapon")) {
        given = {};
    }
    if (channels.legs) {
        moveLegs(ctx, me, given);
    }
    if (channels.eyes) {
        turnEyes(ctx, me, given);
    }
    if (channels.weapon) {
        workWeapon(me.controls, given);
    }
    me.controls.doing = Action::Custom;
}

} // namespace sandtable::ai
