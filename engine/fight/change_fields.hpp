#pragma once

#include "engine/fight/change.hpp"
#include <sandtable/core/fields.hpp>

namespace sandtable {

using ai::Walker;

// What a change holds, as replays store it. The rules of the library's fields.hpp apply.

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
void fields(Walker<L>& w, OrderCompanions& v) {
    w("wait", v.wait);
    w("place", v.place);
}

template <class L>
void fields(Walker<L>& w, MoveSoldier& v) {
    w("soldier", v.soldier);
    w("to", v.to);
    w("height", v.height);
}

template <class L>
void fields(Walker<L>& w, SpawnSoldier& v) {
    w("archetype", v.archetype);
    w("squad", v.squad);
    w("at", v.at);
    w("player", v.player);
    w("height", v.height);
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
    w("height", v.height);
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
