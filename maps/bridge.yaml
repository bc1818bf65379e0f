version: 1
name: Bridge
description: >-
  Over a bridge, and under it. Two squads meet above a sunken towpath.
  A second pair of men take the path underneath, where
  the deck hides them, and come up by the steps.
size: [96, 56]

squads:
  - name: alpha
    team: blue
    at: [6, 28]
    goal: [80, 28, 3]
    members: [gunner, rifleman, rifleman, grenadier]
  - name: bravo
    team: blue
    at: [41, 5]
    goal: [[42, 44, 0], [70, 40, 3]]
    merge: false
    members: [rifleman, rifleman]
  - name: picket
    team: red
    at: [90, 28]
    goal: [16, 28, 3]
    members: [gunner, rifleman, rifleman, grenadier]
  - name: patrol
    team: red
    at: [55, 51]
    goal: [[54, 12, 0], [26, 16, 3]]
    merge: false
    members: [rifleman, rifleman]

obstacles:
  # The banks, and the canal in its cutting
  - {kind: platform, rect: [0, 0, 36, 56], height: 3}
  - {kind: platform, rect: [60, 0, 36, 56], height: 3}
  - {kind: water, rect: [45, 0, 6, 56]}
  - {kind: ramp, rect: [29, 11, 7, 2.6], angle: 180, height: 3}
  - {kind: ramp, rect: [60, 42.4, 7, 2.6], height: 3}
  - {kind: ladder, at: [36.5, 38], facing: 180}
  - {kind: ladder, at: [59.5, 18], facing: 0}
  # The deck, its parapets and its piers
  - {kind: floor, storey: 1, rect: [35.5, 23, 25, 10]}
  - {kind: low, storey: 1, line: [[35.5, 23.2], [60.5, 23.2]]}
  - {kind: low, storey: 1, line: [[35.5, 32.8], [60.5, 32.8]]}
  - {kind: wall, rect: [44, 24, 1, 8]}
  - {kind: wall, rect: [51, 24, 1, 8]}
  - {kind: low, storey: 1, rect: [41, 24.6, 1.7, 3.4], angle: 14, health: 500}
  - {kind: low, storey: 1, rect: [53.3, 28, 1.7, 3.4], angle: 14, health: 500}
  # Cover on the banks and the towpaths
  - {kind: wall, rect: [22, 34, 6, 6]}
  - {kind: wall, rect: [68, 16, 6, 6]}
  - {kind: low, line: [[33, 17], [33, 22]], thickness: 0.7}
  - {kind: low, line: [[63, 34], [63, 39]], thickness: 0.7}
  - {kind: low, rect: [30, 28.5, 1.1, 3.4]}
  - {kind: low, rect: [64.9, 24.1, 1.1, 3.4]}
  - {kind: low, rect: [21, 22, 1.2, 3.6], angle: -8}
  - {kind: low, rect: [73.8, 30.4, 1.2, 3.6], angle: -8}
  - {kind: low, circle: [14, 32, 1]}
  - {kind: low, circle: [82, 24, 1]}
  - {kind: low, rect: [38.5, 18, 2.6, 1.1]}
  - {kind: low, rect: [54.9, 36.9, 2.6, 1.1]}
  - {kind: low, rect: [40, 39, 2.6, 1.1]}
  - {kind: low, rect: [53.4, 15.9, 2.6, 1.1]}
expect:
  - {metric: seconds, max: 200}
  - {metric: stuck, max: 0.1}
