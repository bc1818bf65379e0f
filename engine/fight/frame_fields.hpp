#pragma once

#include "engine/fight/change_fields.hpp"
#include "engine/fight/frame.hpp"
#include "engine/fight/walker.hpp"

namespace sandtable {

// What a frame holds, by the names and steps that replays store it under. A field that a file lacks keeps its
// default, so add fields freely. Never rename one or change its step: add another instead.

template <class L>
void fields(Walker<L>& w, ai::WeaponMode& v) {
    w("weapon", v.weapon);
    w("mode", v.mode);
}

template <class L>
void fields(Walker<L>& w, ai::Term& v) {
    w("id", v.id);
    w("value", v.value);
}

template <class L>
void fields(Walker<L>& w, ai::Ammo& v) {
    w("rounds", v.rounds);
    w("spare", v.spare);
}

template <class L>
void fields(Walker<L>& w, ai::CarriedWeapon& v) {
    w("id", v.id);
    w("ammo", v.ammo);
}

template <class L>
void fields(Walker<L>& w, ai::Body& v) {
    w("position", v.position);
    w("velocity", v.velocity, 10);
    w("facing", v.facing, 10);
    w("stance", v.stance);
    w("health", v.health);
    w("armour", v.armour);
    w("suppression", v.suppression);
    w("weapon", v.weapon);
}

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
void fields(Walker<L>& w, ai::ConfidenceRatio& v) {
    w("value", v.value);
    w("terms", v.terms);
    w("player_terms", v.playerTerms);
}

template <class L>
void fields(Walker<L>& w, ai::WeaponSituation& v) {
    w("usage", v.usage);
    w("distance", v.distance, 10);
    w("rise", v.rise, 10);
    w("visible", v.visible);
    w("obstruction", v.obstruction);
    w("wading", v.wading);
    w("water_between", v.waterBetween);
    w("target_wading", v.targetWading);
    w("stealth", v.stealth);
    w("urgent", v.urgent);
    w("progress", v.progress);
    w("lob_chance", v.lobChance);
    w("in_hand", v.inHand);
    w("put_down", v.putDown);
    w("features", v.features);
}

template <class L>
void fields(Walker<L>& w, ai::WeaponRating& v) {
    w("option", v.option);
    w("score", v.score);
    w("terms", v.terms);
    w("veto", v.veto);
}

template <class L>
void fields(Walker<L>& w, ai::WeaponChoice& v) {
    w("situation", v.situation);
    w("voted", v.voted);
    w("options", v.options);
}

template <class L>
void aimErrorFields(Walker<L>& w, ai::AimReading& v) {
    w("active", v.active);
    w("error", v.error);
    w("fires_below", v.firesBelow, 10);
}

template <class L>
void fields(Walker<L>& w, ai::AimReading& v) {
    aimErrorFields(w, v);
    w("result", v.result);
    w("part", v.part);
    w("point", v.point);
    w("lead", v.lead);
    w("reappearing", v.reappearing);
    w("terms", v.terms);
}

template <class L>
void fields(Walker<L>& w, ai::Belief& v) {
    w("id", v.id);
    w("position", v.position);
    w("uncertainty", v.uncertainty, 60);
    w("age", v.age, ticksPerSecond);
    w("source", v.source);
    w("in_view", v.inView);
    w("health", v.health, 1);
    w("armour", v.armour, 1);
}

template <class L>
void fields(Walker<L>& w, ai::ArcTrial& v) {
    w("from", v.from);
    w("apex", v.apex);
    w("first_contact", v.flight.firstContact);
    w("end", v.flight.end);
    w("veto", v.veto);
}

template <class L>
void fields(Walker<L>& w, ai::SpotRating& v) {
    w("id", v.spot.id);
    w("kind", v.spot.kind);
    w("hide", v.spot.hide);
    w("fire", v.spot.fire);
    w("facing", v.spot.facing);
    w("score", v.score);
    w("terms", v.terms);
    w("veto", v.veto);
}

template <class L>
void fields(Walker<L>& w, ai::SoldierSnapshot& v) {
    w("id", v.id);
    w.keyBy(v.id.value);
    w("squad", v.squad);
    w("role", v.role);
    w("cover", v.cover);
    w("lane", v.lane);
    w("in_contact", v.inContact);
    w("action", v.action);
    w("not_firing", v.notFiring);
    w("not_moving", v.notMoving);
    w("target", v.target);
    w("covering", v.covering);
    w("confidence", v.confidence);
    w("odds", v.odds);
    w("alertness", v.alertness);
    w("suspicion", v.suspicion);
    w("reactions", v.reactions);
    w("weapons", v.weapons);
    w("aim", v.aim);
    w("callout", v.callout);
    w("callout_age", v.calloutAge, ticksPerSecond);
    w("beliefs", v.beliefs);
    w("arcs", v.arcs);
    w("path", v.path);
    w("spots", v.spots);
    w.keyBy(0);
}

template <class L>
void fields(Walker<L>& w, ai::Frontline& v) {
    w("origin", v.origin);
    w("direction", v.direction, 10000);
    w("width", v.width);
    w("own_depth", v.ownDepth);
    w("neutral_depth", v.neutralDepth);
    w("enemy_depth", v.enemyDepth);
    w("enemy_width", v.enemyWidth);
    w("enemy_offset", v.enemyOffset);
    w("mode", v.mode);
    w("lanes", v.lanes);
}

template <class L>
void fields(Walker<L>& w, ai::Cluster& v) {
    w("kind", v.kind);
    w("team", v.team);
    w("centre", v.centre);
    w("radius", v.radius);
    w("size", v.size);
    w("time_left", v.timeLeft, ticksPerSecond);
}

template <class L>
void fields(Walker<L>& w, ai::Ghost& v) {
    w("soldier", v.soldier);
    w("position", v.position);
}

template <class L>
void fields(Walker<L>& w, ai::FlankArea& v) {
    w("soldier", v.soldier);
    w("centre", v.centre);
    w("radius", v.radius);
}

template <class L>
void fields(Walker<L>& w, ai::FortificationUse& v) {
    w("zone", v.zone);
    w("manned", v.manned);
    w("capacity", v.capacity);
}

template <class L>
void fields(Walker<L>& w, ai::SquadSnapshot& v) {
    w("id", v.id);
    w("team", v.team);
    w("state", v.state);
    w("frontline", v.frontline);
    w("members", v.members);
    w("reason", v.reason);
    w("confidence", v.confidence);
    w("odds", v.odds);
    w("raw_frontline", v.rawFrontline);
    w("clusters", v.clusters);
    w("ghosts", v.ghosts);
    w("flanks", v.flanks);
    w("destination", v.destination);
    w("fortifications", v.fortifications);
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
}

template <class L>
void fields(Walker<L>& w, ai::Option& v) {
    w("subject", v.subject);
    w("score", v.score);
    w("terms", v.terms);
}

template <class L>
void fields(Walker<L>& w, ai::Veto& v) {
    w("subject", v.subject);
    w("reason", v.reason);
}

template <class L>
void fields(Walker<L>& w, ai::Decision& v) {
    w("soldier", v.soldier);
    w("squad", v.squad);
    w("reason", v.reason);
    w("choice", v.choice);
    w("runner_up", v.runnerUp);
    w("vetoes", v.vetoes);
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
    w("projectiles", v.projectiles);
    w("pickups", v.pickups);
    w("script_errors", v.scriptErrors);
    w("player", v.player);
    w("play_options", v.playOptions);
}

} // namespace sandtable
