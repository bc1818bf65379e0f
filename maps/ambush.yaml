version: 1
name: Ambush
description: >-
  An ambush on a road, in three beats. Bandits lie hidden until the convoy is on the bridge. Then
  scavengers come up behind it, and the bandits run once they have lost two.
size: [120, 80]
factions:
  bandits: {base: militia, kit: {health: 70}, callouts: {open_fire: "Now, lads!"}}
obstacles:
  # The gorge, with the bridge between its two halves
  - {kind: pit, rect: [50, 0, 8, 37]}
  - {kind: pit, rect: [50, 43, 8, 37]}
  # The bank that the bandits lie behind
  - {kind: low, rect: [76, 24, 1, 12]}
  # Rocks and wrecks along the road
  - {kind: low, rect: [42, 33, 1.5, 3.5]}
  - {kind: low, rect: [41, 45, 1.5, 3.5]}
  - {kind: low, rect: [62, 43, 1.5, 3.5]}
  - {kind: low, rect: [63, 33, 1.5, 3]}
  - {kind: low, rect: [74, 48, 1.5, 4]}
  - {kind: low, rect: [28, 30, 3.5, 1.5]}
  - {kind: low, rect: [26, 50, 3.5, 1.5]}
  - {kind: wall, rect: [16, 14, 8, 6]}
  - {kind: wall, rect: [88, 46, 7, 6]}
  - {kind: low, rect: [101, 10, 1, 12]}
zones:
  - {name: bank, kind: fortification, rect: [77, 24, 4, 12], kill_zone: {rect: [53, 37, 9, 6]}}
  - {name: hideout, kind: home, rect: [102, 8, 12, 16]}
squads:
  - {name: convoy, team: blue, at: [6, 40], goal: [112, 40], members: [rifleman, rifleman, gunner, grenadier, rifleman, rifleman]}
  - {name: bandits, team: red, at: [79, 30], faction: bandits, fire: ambush, zones: [bank], members: [{count: 4}]}
  - {name: cutoff, team: red, at: [12, 8], faction: scavengers, goal: [44, 40], members: [{count: 2}]}
triggers:
  - {name: sprung, when: alert, of: convoy, do: nothing, at: [54, 28]}
  - {name: close the road, when: trigger, of: sprung, after: 5, do: spawn, squad: cutoff, at: [34, 14]}
  - {name: run for it, when: casualties, of: bandits, count: 2, do: order, squad: bandits, to: hideout, at: [90, 18]}
expect:
  - {metric: win_rate, team: red, min: 0.25, max: 0.8}
  - {metric: seconds, max: 200}
