version: 1
name: Siege
description: >-
  A night's siege of a house by a horde. The survivors give ground from the yard and hold the doors.
  Each wave is drawn by their gunfire, and they win if anyone is left at dawn.
size: [100, 80]
tuning:
  senses: {sight_range: 28}
factions:
  horde: {tuning: {senses: {sight_range: 16}}}
obstacles:
  # The house: a hall, a kitchen and a back room
  - {kind: wall, line: [[40, 32], [60, 32], [60, 48], [40, 48], [40, 32]]}
  - {kind: wall, line: [[51, 32], [51, 48]], thickness: 0.3}
  - {kind: wall, line: [[51, 40], [60, 40]], thickness: 0.3}
  - {kind: door, name: front, rect: [39.8, 39, 0.4, 1.6], state: open}
  - {kind: door, name: back, rect: [59.8, 43, 0.4, 1.4], state: locked}
  - {kind: door, name: side, rect: [45, 47.8, 1.4, 0.4]}
  - {kind: doorway, rect: [50.85, 35, 0.3, 1.6]}
  - {kind: doorway, rect: [50.85, 43.5, 0.3, 1.6]}
  - {kind: window, rect: [39.8, 34, 0.4, 2.2]}
  - {kind: window, rect: [39.8, 44, 0.4, 2.2]}
  - {kind: window, rect: [44, 31.8, 2.2, 0.4]}
  - {kind: window, rect: [54.5, 31.8, 2.2, 0.4]}
  - {kind: window, rect: [54.5, 47.8, 2.2, 0.4]}
  # The yard
  - {kind: low, line: [[28, 26], [28, 37]], thickness: 0.5}
  - {kind: low, line: [[28, 43], [28, 54]], thickness: 0.5}
  - {kind: wall, rect: [68, 18, 9, 7]}
  - {kind: low, rect: [46, 58, 4.2, 1.8], angle: 12}
  - {kind: wall, circle: [36, 18, 1]}
  - {kind: wall, circle: [70, 56, 1.1]}
  - {kind: wall, circle: [18, 62, 1.1]}
  - {kind: water, polygon: [[76, 60], [90, 58], [94, 70], [80, 74]]}
zones:
  - {name: house, kind: home, rect: [40.4, 32.4, 19.2, 15.2]}
  - {name: yard, kind: defend, rect: [28.5, 26, 34, 28]}
pickups:
  - {item: ammo, at: [47, 36], respawn: 15}
squads:
  - name: survivors
    team: blue
    at: [30, 40]
    facing: 180
    zones: [yard, house]
    courage: 3
    members: [{archetype: rifleman, count: 3, weapons: [{name: rifle, clips: 12}, pistol]}, gunner, {archetype: rifleman, weapons: [{name: shotgun, clips: 12}, pistol]}]
  - {name: strays, team: green, at: [4, 40], goal: [46, 40], faction: horde, members: [{count: 13}]}
  - {name: north, team: green, at: [54, 4], goal: [46, 40], faction: horde, members: [{count: 13}]}
  - {name: east, team: green, at: [96, 46], goal: [55, 44], faction: horde, members: [{count: 18}]}
triggers:
  - {name: waves, when: time, after: 30, repeat: 3, do: spawn, squad: north}
  - {name: the last rush, when: casualties, team: green, count: 40, do: spawn, squad: east}
objectives:
  - {kind: hold, zone: yard, team: blue, seconds: 150}
expect:
  - {metric: win_rate, team: blue, min: 0.3, max: 0.95}
