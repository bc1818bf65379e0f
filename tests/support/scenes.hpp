#pragma once

// Small maps that several tests share. Each forces what its comment says at any seed, and whatever the
// tactics.

#include <string>

namespace sandtable::test::scene {

/// A row for a map's `tuning`, with which nobody presses or retreats.
inline const std::string steadyNerves =
    "  confidence: {panicked_below: 0, worried_below: 0, confident_above: 100, heroic_above: 100}\n";

/// Alpha (1 to 3, blue) and bravo (4 to 6, red) see each other at once across two low walls, and fight to the
/// end. Soldiers 2 and 5 are gunners.
inline const std::string skirmish = R"(size: [70, 40]
obstacles: [{kind: low, rect: [20, 4, 1, 32]}, {kind: low, rect: [49, 4, 1, 32]}]
squads:
  - {name: alpha, team: blue, at: [16, 20], facing: 0, members: [rifleman, gunner, rifleman]}
  - {name: bravo, team: red, at: [54, 20], facing: 180, members: [rifleman, gunner, rifleman]}
)";

/// The skirmish, but nobody dies or leaves his wall, so it lasts until the time limit.
inline const std::string standoff =
    skirmish + R"(archetypes: {rifleman: {health: 10000}, gunner: {health: 10000}}
tuning:
  squad: {closing_rate: 0}
)" + steadyNerves;

/// Alpha (1 to 4) is fearless, and presses two dummies who cannot die over rows of cover a bound apart. There
/// is room for a flank on either side.
inline const std::string assault = R"(size: [100, 70]
obstacles:
  - {kind: low, rect: [29.6, 20, 0.8, 13]}
  - {kind: low, rect: [29.6, 37, 0.8, 13]}
  - {kind: low, rect: [39.6, 20, 0.8, 13]}
  - {kind: low, rect: [39.6, 37, 0.8, 13]}
  - {kind: low, rect: [49.6, 20, 0.8, 13]}
  - {kind: low, rect: [49.6, 37, 0.8, 13]}
  - {kind: low, rect: [59.6, 20, 0.8, 13]}
  - {kind: low, rect: [59.6, 37, 0.8, 13]}
squads:
  - {name: alpha, team: blue, at: [28, 35], facing: 0, courage: 50, members: [{count: 4, health: 100000, weapons: [rifle]}]}
  - {team: red, at: [68, 35], facing: 180, control: dummy, members: [{count: 2, health: 100000}]}
tuning: {confidence: {wariness: 0}}
)";

/// Four men (10 to 13) face nine who keep to their camp, and have a way out to the east. Neither squad lists
/// the hut.
inline const std::string lopsided = R"(size: [260, 70]
obstacles: [{rect: [120, 12, 2, 46]}, {rect: [150, 0, 2, 30]}, {rect: [150, 40, 2, 30]},
            {kind: low, rect: [60, 25, 1, 20]}, {kind: low, rect: [100, 25, 1, 20]}]
squads:
  - {name: many, team: blue, at: [50, 35], facing: 0, zones: [camp], members: [{count: 9, health: 1000, weapons: [rifle]}]}
  - {name: few, team: red, at: [101.7, 35], facing: 180, members: [{count: 4, health: 1000, weapons: [rifle]}]}
zones: [{name: camp, kind: defend, rect: [0, 0, 70, 70], binding: 20}, {name: hut, kind: home, rect: [123, 25, 12, 20]}]
)";

/// A guard of five has sandbags for two, with enemies in their kill zone. It is eager to close in, and there
/// is cover on the way, so only its yard holds it back.
inline const std::string guardPost = R"(size: [100, 40]
obstacles: [{kind: low, rect: [59, 8, 0.8, 6]}, {kind: low, rect: [61, 19, 0.8, 14]}, {kind: low, rect: [45, 8, 0.8, 24]}]
zones:
  - {name: yard, kind: defend, rect: [58, 0, 30, 40]}
  - {name: sandbags, kind: fortification, rect: [60, 8, 4.5, 6], kill_zone: {rect: [20, 0, 20, 40]}}
squads:
  - {name: guard, team: red, at: [72, 20], facing: 180, zones: [yard, sandbags], members: [{count: 5, weapons: [rifle]}]}
  - {team: blue, at: [30, 20], control: dummy, members: [{count: 2, health: 1000000}]}
tuning:
  squad: {patience: 0, closing_rate: 2}
)" + steadyNerves;

/// Three equal teams of four, who cannot die, in sight of each other.
inline const std::string threeTeams = R"(size: [80, 80]
squads:
  - {team: a, at: [15, 20], members: &four [{count: 4, health: 10000}]}
  - {team: b, at: [65, 20], members: *four}
  - {team: c, at: [40, 63], members: *four}
)";

/// Soldier 1 shoots ten dummies, one with each hit. An eleventh is walled in, so the fight goes on.
inline const std::string targetPractice = R"(size: [60, 40]
obstacles: [{line: [[54, 2], [58, 2], [58, 6], [54, 6], [54, 2]]}]
weapons: {rifle: {ammo: hollow_point}}
archetypes: {target: {health: 1, weapons: []}}
squads:
  - {team: blue, at: [10, 20], facing: 0, members: [{weapons: [rifle]}]}
  - {team: red, at: [25, 20], facing: 180, control: dummy, members: [{archetype: target, count: 10}]}
  - {team: red, at: [56, 4], control: dummy, members: [target]}
)";

/// Soldier 1 has nothing but grenades, and throws them from his zone at a dummy behind a wall.
inline const std::string grenadePractice = R"(size: [60, 40]
obstacles: [{kind: low, rect: [38.5, 16, 0.8, 8]}]
zones: [{name: post, kind: defend, rect: [10, 10, 12, 20]}]
squads:
  - {team: blue, at: [20, 20], facing: 0, zones: [post], members: [{weapons: [frag]}]}
  - {team: red, at: [40, 20], control: dummy, members: [{health: 10000}]}
tuning:
)" + steadyNerves;

/// Three players who cannot die, each with another kind of selector. The first starts on a platform, beside a
/// rocket launcher.
inline const std::string freeForAll = R"(size: [50, 40]
obstacles: [{kind: platform, rect: [2, 2, 10, 10]}, {kind: ramp, rect: [12, 4, 6, 4], angle: 180}, {circle: [25, 20, 2]}]
archetypes: {player: {health: 10000, weapons: [q1_shotgun, q1_axe]}}
pickups: [{item: q1_rocket_launcher, at: [7, 7], respawn: 5}, {item: ammo, at: [25, 34]}]
squads:
  - {team: blue, control: individual, at: [6, 6], members: [{archetype: player, weapons: [q1_axe]}]}
  - {team: red, control: individual, selector: voting, at: [40, 8], members: [player]}
  - {team: green, control: individual, selector: voting.lua, at: [25, 32], members: [player]}
)";

} // namespace sandtable::test::scene
