#pragma once

#include <sandtable/ai/decision.hpp>
#include <sandtable/ai/faction.hpp>
#include <sandtable/ai/snapshot.hpp>
#include <sandtable/core/walker.hpp>

namespace sandtable::ai {

// The library's types, by the names and steps that captures and replays store them under. A field that a file
// lacks keeps its default, so add fields freely. Never rename one or change its step: add another instead.

inline constexpr double stepsASecond = 30;

template <class L>
void fields(Walker<L>& w, WeaponMode& v) {
    w("weapon", v.weapon);
    w("mode", v.mode);
}

template <class L>
void fields(Walker<L>& w, Term& v) {
    w("id", v.id);
    w("value", v.value);
}

template <class L>
void fields(Walker<L>& w, TuningOverride& v) {
    w("key", v.key);
    w("value", v.value, 1000);
}

template <class L>
void fields(Walker<L>& w, Ammo& v) {
    w("rounds", v.rounds);
    w("spare", v.spare);
}

template <class L>
void fields(Walker<L>& w, CarriedWeapon& v) {
    w("id", v.id);
    w("ammo", v.ammo);
}

template <class L>
void fields(Walker<L>& w, Body& v) {
    w("position", v.position);
    w("velocity", v.velocity, 10);
    w("facing", v.facing, 10);
    w("stance", v.stance);
    w("health", v.health);
    w("armour", v.armour);
    w("suppression", v.suppression);
    w("weapon", v.weapon);
    w("armour_gap", v.armourGap);
}

template <class L>
void fields(Walker<L>& w, ConfidenceRatio& v) {
    w("value", v.value);
    w("terms", v.terms);
    w("player_terms", v.playerTerms);
}

template <class L>
void fields(Walker<L>& w, WeaponSituation& v) {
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
    w("target_armour", v.targetArmour, 1);
}

template <class L>
void fields(Walker<L>& w, WeaponRating& v) {
    w("option", v.option);
    w("score", v.score);
    w("terms", v.terms);
    w("veto", v.veto);
}

template <class L>
void fields(Walker<L>& w, WeaponChoice& v) {
    w("situation", v.situation);
    w("voted", v.voted);
    w("grounds", v.grounds);
    w("options", v.options);
}

template <class L>
void aimErrorFields(Walker<L>& w, AimReading& v) {
    w("active", v.active);
    w("error", v.error);
    w("fires_below", v.firesBelow, 10);
}

template <class L>
void fields(Walker<L>& w, AimReading& v) {
    aimErrorFields(w, v);
    w("result", v.result);
    w("part", v.part);
    w("point", v.point);
    w("lead", v.lead);
    w("reappearing", v.reappearing);
    w("terms", v.terms);
}

template <class L>
void fields(Walker<L>& w, Belief& v) {
    w("id", v.id);
    w("position", v.position);
    w("uncertainty", v.uncertainty, 60);
    w("age", v.age, stepsASecond);
    w("source", v.source);
    w("in_view", v.inView);
    w("health", v.health, 1);
    w("armour", v.armour, 1);
    w("team", v.team);
}

template <class L>
void fields(Walker<L>& w, ArcTrial& v) {
    w("from", v.from);
    w("apex", v.apex);
    w("first_contact", v.flight.firstContact);
    w("end", v.flight.end);
    w("veto", v.veto);
}

template <class L>
void fields(Walker<L>& w, CoverSlot& v) {
    w("id", v.id);
    w("kind", v.kind);
    w("hide", v.hide);
    w("fire", v.fire);
    w("facing", v.facing);
}

template <class L>
void fields(Walker<L>& w, SpotRating& v) {
    fields(w, v.spot);
    w("score", v.score);
    w("terms", v.terms);
    w("veto", v.veto);
}

template <class L>
void fields(Walker<L>& w, ActionInfo& v) {
    w("name", v.name);
    w("legs", v.channels.legs);
    w("eyes", v.channels.eyes);
    w("weapon", v.channels.weapon);
}

template <class L>
void fields(Walker<L>& w, ActionReport& v) {
    w("state", v.state);
    w("reason", v.reason);
    w("words", v.words);
}

template <class L>
void fields(Walker<L>& w, SoldierSnapshot& v) {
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
    w("callout_age", v.calloutAge, stepsASecond);
    w("beliefs", v.beliefs);
    w("arcs", v.arcs);
    w("path", v.path);
    w("spots", v.spots);
    w("custom_role", v.customRole);
    w("actions", v.actions);
    w("watches", v.watches);
    w.keyBy(0);
}

template <class L>
void fields(Walker<L>& w, Frontline& v) {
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
void fields(Walker<L>& w, Cluster& v) {
    w("kind", v.kind);
    w("team", v.team);
    w("centre", v.centre);
    w("radius", v.radius);
    w("size", v.size);
    w("time_left", v.timeLeft, stepsASecond);
}

template <class L>
void fields(Walker<L>& w, Ghost& v) {
    w("soldier", v.soldier);
    w("position", v.position);
}

template <class L>
void fields(Walker<L>& w, FlankArea& v) {
    w("soldier", v.soldier);
    w("centre", v.centre);
    w("radius", v.radius);
}

template <class L>
void fields(Walker<L>& w, FortificationUse& v) {
    w("zone", v.zone);
    w("manned", v.manned);
    w("capacity", v.capacity);
}

template <class L>
void fields(Walker<L>& w, ManoeuvreReport::Part& v) {
    w("name", v.name);
    w("value", v.value);
}

template <class L>
void fields(Walker<L>& w, ManoeuvreReport& v) {
    w("name", v.name);
    w("state", v.state);
    w("reason", v.reason);
    w("words", v.words);
    w("terms", v.terms);
    w("weight", v.weight);
    w("score", v.score);
    w("soldiers", v.soldiers);
}

template <class L>
void fields(Walker<L>& w, PositionSearch& v) {
    w("purpose", v.purpose);
    w("soldier", v.soldier);
    w("candidates", v.candidates);
}

template <class L>
void fields(Walker<L>& w, GroundPatch& v) {
    w("region", v.region);
    w("kind", v.kind);
    w("position", v.position);
    w("points", v.points);
}

template <class L>
void fields(Walker<L>& w, PortalPlace& v) {
    w("kind", v.kind);
    w("position", v.position);
    w("direction", v.direction);
}

template <class L>
void fields(Walker<L>& w, DangerSpot& v) {
    w("position", v.position);
    w("level", v.level, 20);
}

template <class L>
void fields(Walker<L>& w, TeamPicture& v) {
    w("team", v.team);
    w("enemy_may_be", v.enemyMayBe);
    w("looked_at", v.lookedAt);
    w("dangers", v.dangers);
}

template <class L>
void fields(Walker<L>& w, GroundSnapshot& v) {
    w("patches", v.patches);
    w("portals", v.portals);
    w("pictures", v.pictures);
}

template <class L>
void fields(Walker<L>& w, SquadSnapshot& v) {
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
    w("manoeuvres", v.manoeuvres);
    w("position_searches", v.positionSearches);
    w("unreachable", v.unreachable);
    w("approaches", v.approaches);
    w("close_quarters", v.closeQuarters);
    w("faction", v.faction);
    w("fire", v.fire);
    w("holds_fire", v.holdsFire);
    w("leader", v.leader);
}

template <class L>
void fields(Walker<L>& w, Option& v) {
    w("subject", v.subject);
    w("score", v.score);
    w("terms", v.terms);
}

template <class L>
void fields(Walker<L>& w, Veto& v) {
    w("subject", v.subject);
    w("reason", v.reason);
}

template <class L>
void fields(Walker<L>& w, Decision& v) {
    w("soldier", v.soldier);
    w("squad", v.squad);
    w("reason", v.reason);
    w("choice", v.choice);
    w("runner_up", v.runnerUp);
    w("vetoes", v.vetoes);
}

template <class L>
void fields(Walker<L>& w, Intent& v) {
    w("move", v.move);
    w("sprint", v.sprint);
    w("heading", v.heading);
    w("pitch", v.pitch);
    w("stance", v.stance);
    w("trigger", v.trigger);
    w("second_trigger", v.secondTrigger);
    w("power", v.power, 1000);
    w("reload", v.reload);
    w("weapon", v.weapon);
    w("mode", v.mode);
    w("cycle", v.cycle);
    w("drop", v.drop);
    w("pick_up", v.pickUp);
    w("use", v.use);
    w("lurk", v.lurk);
}

} // namespace sandtable::ai
