version: 1
name: Compound
description: >-
  A gate, a tower and a breach.
  A marksman watches the approach from the tower. Alpha must breach the gate, or go round to where the wall
  has fallen, and take the yard.
size: [100, 70]

zones:
  - {name: yard, kind: defend, rect: [56, 16, 36, 38]}

squads:
  - name: alpha
    team: blue
    at: [6, 36]
    goal: [80, 35]
    members: [gunner, rifleman, rifleman, grenadier, rifleman, rifleman, marksman]
  - name: garrison
    team: red
    at: [72, 36]
    facing: 180
    zones: [yard]
    members: [rifleman, rifleman, gunner, rifleman]
  - name: lookout
    team: red
    control: camper
    at: [58.5, 19]
    storey: 2
    facing: 160
    members: [marksman]

obstacles:
  # The wall, with a gate, a postern and a fallen stretch
  - {kind: wall, line: [[68, 54], [56, 54], [56, 16], [92, 16], [92, 54], [73, 54]], thickness: 0.7, height: 2.8}
  - {kind: low, name: rubble, line: [[68, 54], [73, 54]], thickness: 0.9, vault: true}
  - {kind: door, name: gate, rect: [55.65, 33.5, 0.7, 3], state: locked, lintel: 2.6, health: 500}
  - {kind: door, name: postern, rect: [74, 15.65, 1.4, 0.7]}
  - {kind: window, rect: [55.65, 27, 0.7, 1.4], height: 2.8}
  - {kind: window, rect: [55.65, 42, 0.7, 1.4], height: 2.8}
  - {kind: window, rect: [55.65, 48, 0.7, 1.4], height: 2.8}
  # The tower: a ladder to the first deck, and stairs to the top
  - {kind: floor, storey: 1, rect: [56, 16, 8, 6]}
  - {kind: wall, circle: [63.6, 21.6, 0.3]}
  - {kind: ladder, at: [60, 22.4], facing: 270}
  - {kind: wall, storey: 1, line: [[56, 22], [56, 16], [64, 16], [64, 22]], thickness: 0.3}
  - {kind: stairs, storey: 1, rect: [58, 16.2, 4.2, 1.5], angle: 180}
  - {kind: floor, storey: 2, rect: [56, 16, 8, 6]}
  - {kind: low, storey: 2, line: [[56, 16], [64, 16], [64, 22], [56, 22], [56, 16]], thickness: 0.3}
  # The barracks, under a flat roof, and the stores
  - {kind: wall, line: [[80, 22], [90, 22], [90, 38], [80, 38], [80, 22]]}
  - {kind: floor, storey: 1, rect: [80, 22, 10, 16]}
  - {kind: door, name: barracks, rect: [79.8, 29.3, 0.4, 1.4], state: open}
  - {kind: doorway, rect: [84, 37.8, 1.4, 0.4]}
  - {kind: window, rect: [79.8, 24.5, 0.4, 2]}
  - {kind: window, rect: [79.8, 33.5, 0.4, 2]}
  - {kind: thin, line: [[80, 44], [88, 44], [88, 50]], thickness: 0.2, health: 400}
  - {kind: low, rect: [64, 30, 1.2, 3.4], health: 400}
  - {kind: low, rect: [64, 38, 1.2, 3.4], health: 400}
  - {kind: low, rect: [69, 45, 3.4, 1.2], health: 400}
  - {kind: low, rect: [71, 24, 1.4, 3], angle: 20}
  - {kind: low, circle: [74.5, 35, 1]}
  # The approach
  - {kind: wall, rect: [36, 12, 6, 7]}
  - {kind: wall, rect: [38, 52, 7, 5]}
  - {kind: low, line: [[46, 25], [46.5, 30]], thickness: 0.7, vault: true}
  - {kind: low, line: [[46.5, 40], [46, 45]], thickness: 0.7, vault: true}
  - {kind: low, rect: [37, 33, 1.8, 4.2], angle: 10}
  - {kind: low, line: [[28, 23], [28.5, 28]], thickness: 0.7}
  - {kind: low, line: [[28.5, 41], [28, 47]], thickness: 0.7}
  - {kind: low, circle: [19, 34, 1.1]}
  - {kind: wall, circle: [16, 24, 0.9], height: 7}
  - {kind: wall, circle: [18, 50, 0.9], height: 7}
  - {kind: low, rect: [56, 61, 3.6, 1.2]}
  - {kind: low, rect: [67, 61, 3.6, 1.2], angle: -8}
  - {kind: low, rect: [62, 8, 3.6, 1.2]}
expect:
  - {metric: seconds, max: 240}
  - {metric: stuck, max: 0.1}
