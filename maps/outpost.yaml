version: 1
name: Outpost
description: >-
  A raid, with patrols and triggers. Raiders with silencers creep up on a patrol, then must take the
  yard before the relief can stop them.
size: [140, 90]
obstacles:
  # The wood that the raiders come through
  - {kind: wall, circle: [14, 52, 1.1]}
  - {kind: wall, circle: [20, 68, 1.2]}
  - {kind: wall, circle: [25, 58, 1]}
  - {kind: wall, circle: [31, 74, 1.2]}
  - {kind: wall, circle: [34, 63, 1.1]}
  - {kind: wall, circle: [22, 38, 1.2]}
  - {kind: wall, circle: [30, 26, 1.1]}
  - {kind: wall, circle: [36, 44, 1]}
  - {kind: water, polygon: [[8, 8], [30, 5], [36, 13], [24, 20], [10, 17]]}
  # Field walls and rocks
  - {kind: low, line: [[43, 58], [45, 66], [44, 72]], thickness: 0.7}
  - {kind: low, line: [[44, 30], [46, 38]], thickness: 0.7}
  - {kind: low, rect: [48, 46, 0.8, 5]}
  - {kind: wall, rect: [54, 74, 6, 4], angle: 12}
  - {kind: wall, rect: [54, 16, 5, 4], angle: -10}
  - {kind: low, circle: [57, 56, 1]}
  - {kind: low, circle: [58, 36, 1]}
  - {kind: low, rect: [68, 62, 0.8, 5], angle: 10}
  - {kind: low, rect: [69, 43, 0.8, 5]}
  - {kind: low, rect: [68, 26, 0.8, 5], angle: -10}
  - {kind: low, circle: [76, 54, 0.9]}
  - {kind: low, circle: [76, 35, 0.9]}
  # The compound, with gates to the west, south and east
  - {kind: wall, line: [[86, 41], [86, 24], [120, 24], [120, 40]], thickness: 0.6}
  - {kind: wall, line: [[86, 50], [86, 66], [98, 66]], thickness: 0.6}
  - {kind: wall, line: [[105, 66], [120, 66], [120, 49]], thickness: 0.6}
  - {kind: wall, rect: [106, 27, 11, 6]}
  - {kind: thin, rect: [89, 27, 5, 4]}
  - {kind: wall, rect: [110, 56, 7, 7]}
  - {kind: low, rect: [92, 42.5, 0.8, 6]}
  - {kind: low, rect: [97, 57, 6, 0.8]}
  - {kind: low, rect: [99, 37, 3, 1.2]}
  - {kind: low, circle: [102, 47, 1]}
  - {kind: low, rect: [110, 42, 0.8, 5]}
  - {kind: low, rect: [94, 74, 5, 0.8]}
  - {kind: low, rect: [128, 34, 0.8, 4]}
  - {kind: low, rect: [128, 52, 0.8, 4]}
zones:
  - {name: compound, kind: defend, rect: [86.5, 24.5, 33, 41]}
  - {name: yard, kind: defend, circle: [102, 46, 7.5]}
pickups:
  - {item: ammo, at: [100, 28], respawn: 30}
squads:
  - name: raiders
    team: blue
    at: [8, 64]
    goal: [[40, 66], [72, 50], [102, 44]]
    members:
      - {archetype: rifleman, count: 4, skill: 0.75, weapons: [carbine, pistol, {name: frag, rounds: 2}]}
      - {archetype: grenadier, skill: 0.7, weapons: [carbine, {name: frag, rounds: 3}]}
  - {name: patrol, team: red, at: [64, 22], patrol: [[63, 70], [80, 72], [80, 20], [63, 22]], members: [rifleman, rifleman]}
  - {name: garrison, team: red, at: [100, 42], facing: 180, zones: [compound], alertness: unaware, members: [rifleman, rifleman, gunner]}
  - {name: relief, team: red, at: [136, 84], goal: [106, 46], zones: [compound], members: [rifleman, rifleman, rifleman]}
triggers:
  - {name: radio call, when: casualties, team: red, count: 3, after: 8, do: spawn, squad: relief}
  - {name: recall, when: enter, zone: compound, team: blue, do: order, squad: patrol, to: compound}
objectives:
  - {kind: capture, zone: yard, team: blue, seconds: 15}
weapons:
  carbine: {base: rifle, label: Silenced carbine, silencer: true}
expect:
  - {metric: seconds, max: 240}
  - {metric: stuck, max: 0.1}
