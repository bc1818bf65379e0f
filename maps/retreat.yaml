version: 1
name: Retreat
description: >-
  A fighting retreat, half by half. Four scouts run into a platoon of nine. Once they have counted the enemy
  they grow worried and fall back in halves: two run while two cover them, and then they swap.
size: [150, 56]

zones:
  - {name: ridge, kind: defend, rect: [112, 2, 36, 52], binding: 6}

# The platoon has orders to stay on its ridge.
tuning:
  confidence: {confident_above: 8, heroic_above: 12}

squads:
  - {name: scouts, team: blue, at: [44, 28], goal: [140, 28], courage: 0.9, members: [{count: 4, armour: 100}]}
  - {name: platoon, team: red, at: [118, 28], facing: 180, zones: [ridge], members: [{count: 8}, gunner]}

obstacles:
  # The wood that they fall back into
  - {polygon: [[14, 16], [22, 13], [26, 22], [25, 36], [20, 43], [14, 38]], height: 6}
  - {circle: [33, 9, 1.2], height: 7}
  - {circle: [31, 47, 1.2], height: 7}
  # Field walls, a bound apart
  - {kind: low, rect: [36, 11, 0.9, 4], angle: -16}
  - {kind: low, rect: [36, 22, 0.9, 3], angle: -8}
  - {kind: low, rect: [36, 30, 0.9, 4]}
  - {kind: low, rect: [36, 38, 0.9, 3], angle: 8}
  - {kind: low, rect: [53, 15, 0.9, 3]}
  - {kind: low, rect: [53, 23, 0.9, 4], angle: 8}
  - {kind: low, rect: [53, 34, 0.9, 3], angle: 16}
  - {kind: low, rect: [53, 42, 0.9, 4], angle: -16}
  - {kind: low, rect: [65, 13, 0.9, 4], angle: 16}
  - {kind: low, rect: [65, 21, 0.9, 3], angle: -16}
  - {kind: low, rect: [65, 29, 0.9, 4], angle: -8}
  - {kind: low, rect: [65, 40, 0.9, 3]}
  - {kind: low, rect: [82, 14, 0.9, 3], angle: -8}
  - {kind: low, rect: [82, 25, 0.9, 4]}
  - {kind: low, rect: [82, 33, 0.9, 3], angle: 8}
  - {kind: low, rect: [82, 41, 0.9, 4], angle: 16}
  # The ridge
  - {kind: low, rect: [114, 4, 0.9, 5], angle: -16}
  - {kind: low, rect: [114, 13, 0.9, 4], angle: -8}
  - {kind: low, rect: [114, 19, 0.9, 5]}
  - {kind: low, rect: [114, 25, 0.9, 4], angle: 8}
  - {kind: low, rect: [114, 34, 0.9, 5], angle: 16}
  - {kind: low, rect: [114, 40, 0.9, 4], angle: -16}
  - {kind: low, rect: [114, 46, 0.9, 5], angle: -8}
expect:
  - {metric: retreats, min: 0.5}
  - {metric: stuck, max: 0.1}
