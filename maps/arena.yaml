version: 1
name: Arena
description: >-
  A free-for-all with Quake weapons. Four players, each for himself, start with a shotgun and an axe and run
  for the Quake weapons. Blue and green choose by fitness, red by votes and purple by a Lua script.
size: [72, 54]

archetypes:
  player: {label: Player, skill: 0.7, health: 600, carry: 8, weapons: [q1_shotgun, q1_axe]}

# Players run, and take risks for a better weapon.
tuning:
  move: {walk: 4.5, sprint: 6.5}
  weapon: {fetch_risk: 0.1}
  cover: {hide_time: 0.8}
  squad: {engage_range: 20, closing_rate: 1.5, goal_wait: 2}

squads:
  - {name: north, team: blue, control: individual, at: [5, 5], goal: [36, 25], members: [player]}
  - {name: east, team: red, control: individual, selector: voting, at: [67, 5], goal: [38, 27], members: [player]}
  - {name: south, team: green, control: individual, at: [67, 49], goal: [36, 29], members: [player]}
  - {name: west, team: purple, control: individual, selector: voting.lua, at: [5, 49], goal: [34, 27], members: [player]}

pickups:
  - {item: q1_rocket_launcher, at: [36, 27], respawn: 20}
  - {item: q1_lightning_gun, at: [36, 48], respawn: 20}
  - {item: q2_railgun, at: [36, 5], respawn: 20}
  - {item: q1_super_nailgun, at: [17, 6], respawn: 15}
  - {item: q2_hyperblaster, at: [55, 48], respawn: 15}
  - {item: q2_chaingun, at: [55, 6], respawn: 15}
  - {item: q2_rocket_launcher, at: [17, 48], respawn: 15}
  - {item: q1_grenade_launcher, at: [5, 20], respawn: 15}
  - {item: q1_super_shotgun, at: [67, 34], respawn: 15}
  - {item: q2_super_shotgun, at: [5, 34], respawn: 15}
  - {item: q1_nailgun, at: [67, 20], respawn: 15}
  - {item: ammo, at: [17, 27], respawn: 15}
  - {item: ammo, at: [55, 27], respawn: 15}

obstacles:
  # The dais, with a ramp on either side
  - {kind: platform, polygon: [[32, 21], [40, 21], [42, 23], [42, 31], [40, 33], [32, 33], [30, 31], [30, 23]]}
  - {kind: ramp, rect: [23, 25, 7, 4]}
  - {kind: ramp, rect: [42, 25, 7, 4], angle: 180}
  - {kind: low, line: [[33.5, 21.7], [38.5, 21.7]], thickness: 0.6}
  - {kind: low, line: [[33.5, 32.3], [38.5, 32.3]], thickness: 0.6}
  # The gallery in the north, and the pool in the south, where a lightning gun must not be fired
  - {kind: platform, rect: [29, 0, 14, 9], height: 1.5}
  - {kind: ramp, rect: [24, 4, 5, 4], height: 1.5}
  - {kind: ramp, rect: [43, 4, 5, 4], angle: 180, height: 1.5}
  - {kind: water, polygon: [[29, 42], [43, 42], [46, 47], [44, 54], [28, 54], [26, 47]]}
  # The four rooms that they start in
  - {line: [[0, 12], [6, 12]], thickness: 0.8}
  - {line: [[10, 12], [21, 12], [21, 0]], thickness: 0.8}
  - {line: [[72, 12], [66, 12]], thickness: 0.8}
  - {line: [[62, 12], [51, 12], [51, 0]], thickness: 0.8}
  - {line: [[0, 42], [6, 42]], thickness: 0.8}
  - {line: [[10, 42], [21, 42], [21, 54]], thickness: 0.8}
  - {line: [[72, 42], [66, 42]], thickness: 0.8}
  - {line: [[62, 42], [51, 42], [51, 54]], thickness: 0.8}
  # Pillars and crates
  - {rect: [10, 24, 2, 6]}
  - {rect: [60, 24, 2, 6]}
  - {circle: [25, 17, 1.2], height: 5}
  - {circle: [47, 17, 1.2], height: 5}
  - {circle: [25, 37, 1.2], height: 5}
  - {circle: [47, 37, 1.2], height: 5}
  - {kind: low, rect: [15, 18, 3, 1.4]}
  - {kind: low, rect: [54, 18, 3, 1.4]}
  - {kind: low, rect: [15, 34.6, 3, 1.4]}
  - {kind: low, rect: [54, 34.6, 3, 1.4]}
  - {kind: pit, rect: [33, 13, 6, 3]}
expect:
  - {metric: accuracy, min: 0.05}
  - {metric: stuck, max: 0.1}
