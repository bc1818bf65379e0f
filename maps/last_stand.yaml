version: 1
name: Last stand
description: >-
  A retreat to home, and a stand there. A picket is driven in. Its home lies off to one side, so the retreat
  bends toward it and the line turns. At home there is no more retreat.
size: [120, 80]

zones:
  - {name: chapel, kind: home, rect: [92.5, 8.5, 17, 15]}

squads:
  - {name: raiders, team: blue, at: [8, 52], goal: [100, 16], members: [{count: 8}, gunner]}
  - {name: picket, team: red, at: [84, 50], facing: 180, goal: [40, 52],  zones: [chapel], members: [{count: 4, armour: 40}]}

obstacles:
  # The chapel
  - {line: [[99, 24], [96, 24]], thickness: 0.6}
  - {kind: window, line: [[96, 24], [93.5, 24]], thickness: 0.6}
  - {line: [[93.5, 24], [92, 24], [92, 21]], thickness: 0.6}
  - {kind: window, line: [[92, 21], [92, 18]], thickness: 0.6}
  - {line: [[92, 18], [92, 14]], thickness: 0.6}
  - {line: [[92, 12], [92, 8], [110, 8], [110, 24], [107, 24]], thickness: 0.6}
  - {kind: window, line: [[107, 24], [104, 24]], thickness: 0.6}
  - {line: [[104, 24], [101.5, 24]], thickness: 0.6}
  - {kind: low, rect: [99, 13, 5, 1.2]}
  - {kind: water, polygon: [[88, 58], [100, 52], [113, 56], [114, 70], [102, 75], [89, 71]]}
  # The churchyard and the fields
  - {kind: low, line: [[80, 36], [85, 40]], thickness: 0.8}
  - {kind: low, line: [[89, 31], [94, 35]], thickness: 0.8}
  - {kind: low, line: [[78, 24], [79, 29]], thickness: 0.8}
  - {kind: low, line: [[71, 42], [74, 46]], thickness: 0.8}
  - {kind: low, rect: [18, 30, 0.9, 4], angle: -16}
  - {kind: low, rect: [18, 42, 0.9, 3], angle: -8}
  - {kind: low, rect: [18, 50, 0.9, 4]}
  - {kind: low, rect: [18, 59, 0.9, 3], angle: 8}
  - {kind: low, rect: [34, 34, 0.9, 3]}
  - {kind: low, rect: [34, 43, 0.9, 4], angle: 8}
  - {kind: low, rect: [34, 54, 0.9, 3], angle: 16}
  - {kind: low, rect: [34, 63, 0.9, 4], angle: -16}
  - {kind: low, rect: [45, 32, 0.9, 4], angle: 16}
  - {kind: low, rect: [45, 41, 0.9, 3], angle: -16}
  - {kind: low, rect: [45, 49, 0.9, 4], angle: -8}
  - {kind: low, rect: [45, 61, 0.9, 3]}
  - {kind: low, rect: [63, 33, 0.9, 3], angle: -8}
  - {kind: low, rect: [63, 45, 0.9, 4]}
  - {kind: low, rect: [63, 53, 0.9, 3], angle: 8}
  - {kind: low, rect: [63, 62, 0.9, 4], angle: 16}
expect:
  - {metric: state_share, state: last_stand, min: 0.02}
  - {metric: stuck, max: 0.1}
