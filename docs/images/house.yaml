version: 1
name: House
description: >-
  Room by room.
  Alpha stacks beside each door, looks, and goes in. The squatters hold the back rooms with crossing fire.
size: [44, 28]

zones:
  - {name: back rooms, kind: defend, rect: [30, 4, 10, 20]}

squads:
  - name: alpha
    team: blue
    at: [4, 14]
    goal: [36, 8]
    members: [rifleman, rifleman, rifleman, grenadier, rifleman, rifleman]
  - name: squatters
    team: red
    at: [36, 9]
    facing: 180
    zones: [back rooms]
    members: [{archetype: rifleman, count: 3, skill: 0.35}]

obstacles:
  - {kind: wall, line: [[12, 4], [40, 4], [40, 24], [12, 24], [12, 4]]}
  - {kind: wall, line: [[20, 4], [20, 24]], thickness: 0.3}
  - {kind: wall, line: [[30, 4], [30, 24]], thickness: 0.3}
  - {kind: wall, line: [[20, 14], [40, 14]], thickness: 0.3}
  - {kind: door, name: front, rect: [11.8, 13.3, 0.4, 1.4]}
  - {kind: door, name: parlour, rect: [19.85, 9.3, 0.3, 1.4]}
  - {kind: door, name: kitchen, rect: [19.85, 19.3, 0.3, 1.4]}
  - {kind: door, name: study, rect: [29.85, 7.8, 0.3, 1.4]}
  - {kind: door, name: pantry, rect: [29.85, 18.3, 0.3, 1.4]}
  - {kind: doorway, rect: [24.3, 13.85, 1.4, 0.3]}
  - {kind: doorway, rect: [35.3, 13.85, 1.4, 0.3]}
  - {kind: window, rect: [23, 3.8, 2.2, 0.4]}
  - {kind: window, rect: [23, 23.8, 2.2, 0.4]}
  - {kind: low, rect: [15.5, 6, 2.2, 1]}
  - {kind: low, rect: [24.5, 6, 1, 2]}
  - {kind: low, rect: [24, 19.5, 2.4, 1.1]}
  - {kind: low, rect: [35.5, 5.6, 1, 2]}
  - {kind: low, rect: [34, 19.5, 1, 2.2]}
