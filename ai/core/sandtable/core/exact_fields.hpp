#pragma once

#include <sandtable/ai/forces.hpp>
#include <sandtable/core/exact_columns.hpp>
#include <sandtable/core/fields.hpp>

namespace sandtable::ai {

// The public types that a save holds and a capture does not. As in fields.hpp, add fields freely but never
// rename one. A save holds each enum by its number, so an enum may only grow at its end.

constexpr CoverKind lastOf(CoverKind /*any*/) {
    return CoverKind::High;
}
constexpr RouteStatus lastOf(RouteStatus /*any*/) {
    return RouteStatus::Failed;
}
constexpr LineKind lastOf(LineKind /*any*/) {
    return LineKind::Shot;
}
constexpr LinkKind lastOf(LinkKind /*any*/) {
    return LinkKind::Drop;
}
constexpr Obstruction lastOf(Obstruction /*any*/) {
    return Obstruction::Solid;
}
constexpr Control lastOf(Control /*any*/) {
    return Control::Civilian;
}
constexpr Transfer::Kind lastOf(Transfer::Kind /*any*/) {
    return Transfer::Kind::Split;
}

template <class L>
void fields(Walker<L>& w, RouteLink& v) {
    w("id", v.id);
    w("kind", v.kind);
    w("corner", v.corner);
    w("width", v.width);
}

template <class L>
void fields(Walker<L>& w, Fighter& v) {
    w("strength", v.strength);
    w("confidence", v.confidence);
}

template <class L>
void fields(Walker<L>& w, PlayerConduct& v) {
    w("share", v.share);
    w("still", v.still);
    w("hiding", v.hiding);
    w("hit", v.hit);
    w("cover_blown", v.coverBlown);
    w("targeted", v.targeted);
    w("melee", v.melee);
}

template <class L>
void fields(Walker<L>& w, Rating& v) {
    w("team", v.team);
    w("strength", v.strength);
}

template <class L>
void fields(Walker<L>& w, ManoeuvreWeight& v) {
    w("name", v.name);
    w("weight", v.weight);
}

template <class L>
void fields(Walker<L>& w, Transfer& v) {
    w("kind", v.kind);
    w("from", v.from);
    w("to", v.to);
    w("soldier", v.soldier);
}

template <class L>
void fields(Walker<L>& w, SquadDef& v) {
    w("id", v.id);
    w("team", v.team);
    w("control", v.control);
    w("goal", v.goal);
    w("zones", v.zones);
    w("patrol", v.patrol);
    w("merges", v.merges);
    w("courage", v.courage);
    w("ratings", v.ratings);
    w("waypoints", v.waypoints);
    w("alertness", v.alertness);
    w("manoeuvres", v.manoeuvres);
    w("faction", v.faction);
    w("tuning", v.tuning);
    w("fire", v.fire);
    w("follows_squad", v.follows.squad);
    w("follows_soldier", v.follows.soldier);
}

template <class L>
void fields(Walker<L>& w, BodyDef& v) {
    w("radius", v.physique.radius);
    w("standing", v.physique.standing);
    w("crouching", v.physique.crouching);
    w("eye_drop", v.physique.eyeDrop);
    w("walk_speed", v.walkSpeed);
    w("sprint_speed", v.sprintSpeed);
    w("turn_rate", v.turnRate);
}

template <class L>
void fields(Walker<L>& w, RayQuery& v) {
    w("from", v.from);
    w("to", v.to);
    w("kind", v.kind);
    w("clear_fraction", v.clearFraction);
}

template <class L>
void fields(Walker<L>& w, RouteQuery& v) {
    w("from", v.from);
    w("to", v.to);
    w("radius", v.radius);
    w("height", v.height);
}

} // namespace sandtable::ai
