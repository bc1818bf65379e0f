version: 1
name: Fortification
description: >-
  A bunker that guards a bridge. The guard mans its bunker only while an enemy is in the kill zone on the
  bridge, with as many as the bunker holds, and leaves it when it is overrun or the squad falls back.
size: [116, 64]

zones:
  - {name: east bank, kind: defend, rect: [66, 2, 48, 60], binding: 2}
  - {name: bunker, kind: fortification, rect: [75.5, 36.5, 4.5, 6], kill_zone: {rect: [36, 22, 28, 20]}}

squads:
  - {name: alpha, team: blue, at: [6, 32], goal: [105, 32], members: [rifleman, rifleman, gunner, rifleman, rifleman, rusher, rifleman]}
  - {name: guard, team: red, at: [88, 28], facing: 180, zones: [east bank, bunker], members: [rifleman, rifleman, gunner, rifleman, rifleman]}

obstacles:
  # The gorge and its bridge
  - {kind: pit, polygon: [[53, 0], [62, 0], [61, 14], [62, 26], [54, 26], [52, 13]]}
  - {kind: pit, polygon: [[54, 38], [62, 38], [63, 51], [61, 64], [52, 64], [53, 50]]}
  - {kind: low, rect: [56, 28, 1.4, 2.6], angle: 15}
  - {kind: low, rect: [59, 34, 1.4, 2.4], angle: -10}
  # The bunker
  - {kind: window, line: [[75, 36], [75, 43]], thickness: 0.7, lintel: 1.9}
  - {line: [[75, 36], [80.5, 36]], thickness: 0.7}
  - {line: [[75, 43], [80.5, 43]], thickness: 0.7}
  # The huts
  - {rect: [96, 12, 9, 7]}
  - {rect: [98, 42, 8, 8]}
  - {kind: low, rect: [84, 13, 0.9, 4], angle: -16}
  - {kind: low, rect: [84, 23, 0.9, 3], angle: -8}
  - {kind: low, rect: [84, 30, 0.9, 4]}
  - {kind: low, rect: [84, 45, 0.9, 3], angle: 8}
  - {kind: low, rect: [67, 13, 0.9, 4], angle: -16}
  - {kind: low, rect: [67, 24, 0.9, 3], angle: -8}
  - {kind: low, rect: [67, 50, 0.9, 4]}
  - {kind: low, rect: [18, 12, 0.9, 4], angle: -16}
  - {kind: low, rect: [18, 23, 0.9, 3], angle: -8}
  - {kind: low, rect: [18, 31, 0.9, 4]}
  - {kind: low, rect: [18, 39, 0.9, 3], angle: 8}
  - {kind: low, rect: [18, 49, 0.9, 4], angle: 16}
  - {kind: low, rect: [33, 16, 0.9, 3]}
  - {kind: low, rect: [33, 24, 0.9, 4], angle: 8}
  - {kind: low, rect: [33, 35, 0.9, 3], angle: 16}
  - {kind: low, rect: [33, 43, 0.9, 4], angle: -16}
  - {kind: low, rect: [33, 50, 0.9, 3], angle: -8}
  - {kind: low, rect: [44, 14, 0.9, 4], angle: 16}
  - {kind: low, rect: [44, 22, 0.9, 3], angle: -16}
  - {kind: low, rect: [44, 30, 0.9, 4], angle: -8}
  - {kind: low, rect: [44, 41, 0.9, 3]}
  - {kind: low, rect: [44, 48, 0.9, 4], angle: 8}
expect:
  - {metric: decided, min: 0.75}
  - {metric: stuck, max: 0.1}
