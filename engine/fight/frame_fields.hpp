#pragma once

#include "engine/fight/change_fields.hpp"
#include "engine/fight/frame.hpp"
#include <sandtable/core/fields.hpp>

namespace sandtable {

// What a frame holds, as replays store it. The rules of the library's fields.hpp apply.

template <class L>
void fields(Walker<L>& w, ArmsStatus& v) {
    w("state", v.state);
    w("hand", v.hand);
    w("pending_weapon", v.pendingWeapon);
    w("put_down_deferred", v.putDownDeferred);
    w("pending_fire", v.pendingFire);
    w("winding_up", v.windingUp);
    w("shots_fired", v.shotsFired);
}

template <class L>
void fields(Walker<L>& w, SightCheck& v) {
    w("enemy", v.enemy);
    w("result", v.result);
    w("distance", v.distance, 1);
}

template <class L>
void fields(Walker<L>& w, SoldierFrame& v) {
    w("id", v.id);
    w.keyBy(v.id.value);
    w("team", v.team);
    w("body", v.body);
    w("arms", v.arms);
    w("weapons", v.weapons);
    w("removed", v.removed);
    w("sight", v.sight);
    w("waiting", v.waiting);
    w("crossing", v.crossing);
    w.keyBy(0);
}

template <class L>
void fields(Walker<L>& w, ProjectileFrame& v) {
    w("shooter", v.shooter);
    w("weapon", v.weapon);
    w("path", v.path);
    w("age", v.age);
}

template <class L>
void fields(Walker<L>& w, PickupFrame& v) {
    w("id", v.id);
    w("position", v.position);
    w("weapon", v.weapon);
    w("placed", v.placed);
    w("returns_in", v.returnsIn);
}

template <class L>
void fields(Walker<L>& w, Event& v) {
    w("type", v.type);
    w("agent", v.agent);
    w("weapon", v.weapon);
    w("from", v.from);
    w("to", v.to);
    w("other", v.other);
    w("damage", v.damage);
    w("radius", v.radius);
    w("part", v.part);
    w("scores", v.scores);
    w("left", v.left);
    w("joined", v.joined);
    w("trigger", v.trigger);
    w("obstacle", v.obstacle);
    w("forced", v.forced);
    w("state", v.state);
}

template <class L>
void fields(Walker<L>& w, BarrierFrame& v) {
    w("id", v.id);
    w("state", v.state);
    w("damage", v.damage);
}

template <class L>
void fields(Walker<L>& w, SmokeCloud& v) {
    w("centre", v.centre);
    w("full_radius", v.fullRadius);
    w("began", v.began);
    w("ends", v.ends);
}

template <class L>
void fields(Walker<L>& w, Result& v) {
    w("outcome", v.outcome);
    w("winner", v.winner);
}

template <class L>
void fields(Walker<L>& w, ObjectiveStatus& v) {
    w("team", v.team);
    w("progress", v.progress, 1000);
    w("contested", v.contested);
}

template <class L>
void fields(Walker<L>& w, TriggerStatus& v) {
    w("fired", v.fired);
    w("due", v.due);
    w("met", v.met);
}

template <class L>
void fields(Walker<L>& w, Attachment& v) {
    w("weapon", v.weapon);
    w("flashes", v.flashes);
}

template <class L>
void fields(Walker<L>& w, Packet& v) {
    w("kind", v.kind);
    w("flight", v.flight);
    w("lost", v.lost);
    w("resent", v.resent);
}

template <class L>
void fields(Walker<L>& w, PlayerFrame& v) {
    w("soldier", v.soldier);
    w("arms", v.arms);
    w("weapons", v.weapons);
    w("awaiting_owner", v.awaitingOwner);
    w("corrected", v.corrected);
    w("shots", v.shots);
    w("observed", v.observed);
    w("packets", v.packets);
}

/// The part of a frame that a timeline needs.
template <class L>
void outlineFields(Walker<L>& w, Frame& v) {
    w("tick", v.tick);
    w("hash", v.hash);
    w("result", v.result);
    w("squads", v.minds.squads);
    w("events", v.events);
    w("decisions", v.decisions);
    w("objectives", v.objectives);
}

template <class L>
void fields(Walker<L>& w, Frame& v) {
    outlineFields(w, v);
    w("soldiers", v.soldiers);
    w("minds", v.minds.soldiers);
    w("action_table", v.minds.actions);
    w("projectiles", v.projectiles);
    w("pickups", v.pickups);
    w("script_errors", v.scriptErrors);
    w("player", v.player);
    w("play_options", v.playOptions);
    w("barriers", v.barriers);
    w("clouds", v.clouds);
    w("triggers", v.triggers);
    w("ground", v.minds.ground);
}

} // namespace sandtable
