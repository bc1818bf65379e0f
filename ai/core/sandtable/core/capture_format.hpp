#pragma once

#include <sandtable/ai/forces.hpp>
#include <sandtable/core/fields.hpp>
#include <sandtable/core/words.hpp>

namespace sandtable::ai {

// A capture is the magic, the version as a word, and chunks of columns: "WORD" with a `CaptureWords`, "HEAD"
// with a `CaptureHead`, any number of "STEP" with a word that counts them and some `CapturedStep`s, and an
// empty "DONE".

inline constexpr std::string_view captureMagic = "\x89SANDCP\n";
inline constexpr std::uint32_t captureVersion = 1;

struct CaptureWords {
    std::vector<Words> enums;
};

struct CaptureHead {
    CaptureDef def;
    std::uint64_t seed = 1;
    Box bounds;
    std::vector<Zone> zones;
    std::vector<CoverSlot> cover;
    std::string rulebook;
    std::vector<TeamDef> relations{};
    std::vector<FactionDef> factions{};
};

struct CapturedSoldier {
    SoldierId id;
    TeamId team;
    float skill = 0;
    Specialty specialty = Specialty::Line;
    Control control = Control::Squad;
    Body body;
    ModeId mode;
    WeaponState weaponState = WeaponState::Active;
    std::vector<CarriedWeapon> weapons;
};

/// Soldiers have gone from one squad to another.
struct CapturedTransfer {
    bool split = false;
    SquadId from;
    SquadId to;
    SoldierId soldier;
};

/// The state at one moment, and what has happened since the one before.
struct CapturedStep {
    std::uint64_t microseconds = 0;
    std::vector<CapturedSoldier> soldiers; ///< In order of id.
    Snapshot minds;
    std::vector<Decision> decisions;
    std::vector<Shot> shots;
    std::vector<SoldierId> killed;
    std::vector<CapturedTransfer> transfers;
};

template <class L>
void fields(Walker<L>& w, CaptureWords& v) {
    w("enums", v.enums);
}

template <class L>
void fields(Walker<L>& w, Outline& v) {
    w("corners", v.corners);
    w("height", v.height);
    w("ground", v.ground);
}

template <class L>
void fields(Walker<L>& w, TeamName& v) {
    w("team", v.team);
    w("name", v.name);
}

template <class L>
void fields(Walker<L>& w, TeamDef& v) {
    w("id", v.id);
    w("allies", v.allies);
    w("neutral", v.neutral);
}

template <class L>
void fields(Walker<L>& w, CalloutWords& v) {
    w("callout", v.callout);
    w("words", v.words);
}

/// As much of a faction as the debugger shows.
template <class L>
void fields(Walker<L>& w, FactionDef& v) {
    w("name", v.name);
    w("tuning", v.tuning);
    w("callouts", v.callouts);
}

template <class L>
void fields(Walker<L>& w, Zone& v) {
    w("kind", v.kind);
    w("outline", v.outline);
    w("binding", v.binding);
    w("kill_zone", v.killZone);
    w("ground", v.ground);
    w("tolerance", v.tolerance);
}

template <class L>
void fields(Walker<L>& w, CaptureHead& v) {
    w("title", v.def.title);
    w("obstacles", v.def.obstacles);
    w("teams", v.def.teams);
    w("seed", v.seed);
    w("min", v.bounds.min);
    w("max", v.bounds.max);
    w("zones", v.zones);
    w("cover", v.cover);
    w("rulebook", v.rulebook);
    w("relations", v.relations);
    w("factions", v.factions);
}

template <class L>
void fields(Walker<L>& w, CapturedSoldier& v) {
    w("id", v.id);
    w.keyBy(v.id.value);
    w("team", v.team);
    w("skill", v.skill);
    w("specialty", v.specialty);
    w("control", v.control);
    w("body", v.body);
    w("mode", v.mode);
    w("weapon_state", v.weaponState);
    w("weapons", v.weapons);
    w.keyBy(0);
}

template <class L>
void fields(Walker<L>& w, Shot& v) {
    w("by", v.by);
    w("end", v.end);
    w("hit", v.hit);
    w("damage", v.damage);
}

template <class L>
void fields(Walker<L>& w, CapturedTransfer& v) {
    w("split", v.split);
    w("from", v.from);
    w("to", v.to);
    w("soldier", v.soldier);
}

template <class L>
void fields(Walker<L>& w, CapturedStep& v) {
    w("microseconds", v.microseconds);
    w("soldiers", v.soldiers);
    w("minds", v.minds.soldiers);
    w("squads", v.minds.squads);
    w("action_table", v.minds.actions);
    w("decisions", v.decisions);
    w("shots", v.shots);
    w("killed", v.killed);
    w("transfers", v.transfers);
    w("ground", v.minds.ground);
}

} // namespace sandtable::ai
