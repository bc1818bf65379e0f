version: 1
name: Merge
description: >-
  Squads that merge and split. Two squads with one goal come down different roads and merge where the roads
  meet. A straggler starts far behind his squad, so he splits from it, and merges again when he catches up.
size: [160, 80]

zones:
  - {name: depot, kind: defend, rect: [134, 22, 24, 36], binding: 3}

squads:
  - name: north
    team: blue
    at: [50, 9]
    goal: [142, 40]
    members: [rifleman, gunner, rifleman, {archetype: rifleman, at: [2, 9]}]
  - {name: south, team: blue, at: [50, 71], goal: [142, 40], members: [rifleman, grenadier, rifleman]}
  - {name: guard, team: red, at: [142, 40], facing: 180, zones: [depot], members: [{count: 4}]}

obstacles:
  # The blocks between the roads, and those that funnel them together
  - {polygon: [[12, 18], [44, 18], [52, 35], [12, 35]], height: 8}
  - {polygon: [[12, 45], [52, 45], [44, 62], [12, 62]], height: 8}
  - {polygon: [[58, 0], [74, 0], [74, 30], [69, 30]], height: 8}
  - {polygon: [[69, 50], [74, 50], [74, 80], [58, 80]], height: 8}
  - {rect: [148, 34, 8, 12], height: 5}
  - {rect: [92, 30, 6, 20], height: 6}
  # The yard
  - {kind: low, rect: [68, 32, 0.9, 3], angle: -16}
  - {kind: low, rect: [68, 43, 0.9, 2], angle: -8}
  - {kind: low, rect: [108, 18, 0.9, 4], angle: -16}
  - {kind: low, rect: [108, 28, 0.9, 3], angle: -8}
  - {kind: low, rect: [108, 35, 0.9, 4]}
  - {kind: low, rect: [108, 42, 0.9, 3], angle: 8}
  - {kind: low, rect: [108, 52, 0.9, 4], angle: 16}
  - {kind: low, rect: [123, 22, 0.9, 3]}
  - {kind: low, rect: [123, 29, 0.9, 4], angle: 8}
  - {kind: low, rect: [123, 39, 0.9, 3], angle: 16}
  - {kind: low, rect: [123, 46, 0.9, 4], angle: -16}
  - {kind: low, rect: [123, 53, 0.9, 3], angle: -8}
  - {kind: low, rect: [136, 25, 0.9, 4], angle: -16}
  - {kind: low, rect: [136, 34, 0.9, 3], angle: -8}
  - {kind: low, rect: [136, 40, 0.9, 4]}
  - {kind: low, rect: [136, 47, 0.9, 3], angle: 8}
expect:
  - {metric: decided, min: 0.75}
  - {metric: stuck, max: 0.1}
