#pragma once

#include "engine/fight/change.hpp"
#include "engine/fight/walker.hpp"

namespace sandtable {

// What a change holds, as replays store it. The rules of frame_fields.hpp apply.

template <class L>
void fields(Walker<L>& w, ai::Intent& v) {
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
}

template <class L>
void fields(Walker<L>& w, LinkSettings& v) {
    w("remote", v.remote);
    w("latency", v.latency, 1000);
    w("jitter", v.jitter, 1000);
    w("loss", v.loss);
}

template <class L>
void fields(Walker<L>& w, TakeControl& v) {
    w("soldier", v.soldier);
}

template <class L>
void fields(Walker<L>& w, PressButtons& v) {
    w("intent", v.intent);
}

template <class L>
void fields(Walker<L>& w, SetPlayOptions& v) {
    w("invulnerable", v.invulnerable);
    w("link", v.link);
}

template <class L>
void fields(Walker<L>& w, MoveSoldier& v) {
    w("soldier", v.soldier);
    w("to", v.to);
}

template <class L>
void fields(Walker<L>& w, SpawnSoldier& v) {
    w("archetype", v.archetype);
    w("squad", v.squad);
    w("at", v.at);
    w("player", v.player);
}

template <class L>
void fields(Walker<L>& w, RemoveSoldier& v) {
    w("soldier", v.soldier);
}

template <class L>
void fields(Walker<L>& w, OrderSquad& v) {
    w("squad", v.squad);
    w("goal", v.goal);
    w("zone", v.zone);
}

template <class L>
void fields(Walker<L>& w, SetRule& v) {
    w("path", v.path);
    w("value", v.value);
}

template <class L>
void fields(Walker<L>& w, Change& v) {
    w("tick", v.tick);
    w("what", v.what);
}

} // namespace sandtable
