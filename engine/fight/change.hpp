#pragma once

#include "engine/geometry/types.hpp"

#include "engine/combat/link.hpp"
#include "engine/content/map/override.hpp"
#include <sandtable/ai/senses.hpp>
#include <variant>

namespace sandtable {

struct MoveSoldier {
    SoldierId soldier;
    Vec2 to;
    Metres height = 0; ///< Chooses between floors.
};

/// The recruit takes the next soldier id.
struct SpawnSoldier {
    std::string archetype;
    SquadId squad; ///< One of the map's own.
    Vec2 at;
    bool player = false; ///< A human takes control of him.
    Metres height = 0;   ///< Chooses between floors.
};

struct RemoveSoldier {
    SoldierId soldier;
};

struct OrderSquad {
    SquadId squad;
    Vec2 goal;
    ZoneId zone{};     ///< To go to and hold, in place of the goal.
    Metres height = 0; ///< Chooses between floors.
};

/// Overrides a tunable, or a field of a weapon, a type of ammunition, an archetype or a faction, as a map
/// would.
struct SetRule {
    KeyPath path;
    std::string value; ///< YAML; empty for the stock value.
};

/// A human takes control of a soldier, and hands back any other. None only hands back.
struct TakeControl {
    SoldierId soldier;
};

/// The player's buttons from now on. Weapon, mode, cycle, drop and pick up act once.
struct PressButtons {
    ai::Intent intent;
};

struct SetPlayOptions {
    bool invulnerable = false;
    LinkSettings link{};

    friend bool operator==(const SetPlayOptions&, const SetPlayOptions&) = default;
};

/// The player's word to those who follow him, or with none, to his own squad.
struct OrderCompanions {
    bool wait = false;           ///< Otherwise they follow him.
    std::optional<Vec3> place{}; ///< Where they are to wait, if not where they are.
};

/// Something that reaches a running fight from outside. It is applied just before the step from its tick to
/// the next, and does nothing if what it names is gone.
struct Change {
    /// Replays store the position of the alternative, so new ones go at the end.
    using What = std::variant<MoveSoldier, SpawnSoldier, RemoveSoldier, OrderSquad, SetRule, TakeControl,
                              PressButtons, SetPlayOptions, OrderCompanions>;

    Tick tick = 0;
    What what;
};

/// Rounds the numbers as a replay stores them. Do so before applying a change, or the replay will not verify.
void quantise(Change::What& change);
/// Writes it into a map's YAML. Throws `InputError` if it is not a rule.
void apply(const SetRule& change, Node& map);

} // namespace sandtable
