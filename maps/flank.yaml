version: 1
name: Flank
description: >-
  A press, with flankers sent wide. A confident squad presses four men who are dug in. A soldier from an end
  lane runs wide to open ground beside them, and a ghost holds his place in the line. Set
  tuning.frontline.ghosts to 0 to see him drag the line along instead.
size: [110, 76]

zones:
  - {name: trench, kind: defend, rect: [70, 24, 16, 28], binding: 3}

squads:
  - {name: alpha, team: blue, at: [12, 38], goal: [78, 38], courage: 1.9, members: [rifleman, rifleman, gunner, rifleman, rifleman, rifleman]}
  - {name: guard, team: red, at: [76, 38], facing: 180, zones: [trench], members: [{count: 4, armour: 100}]}

# Their position is to be turned, not bombed.
archetypes:
  rifleman: {weapons: [rifle, pistol]}

obstacles:
  # Their breastwork faces west alone
  - {kind: low, line: [[74, 28], [73.5, 36.5]], thickness: 0.9}
  - {kind: low, line: [[73.5, 39.5], [74, 48]], thickness: 0.9}
  # Hedges and barns hide the way round
  - {line: [[44, 17], [64, 17]], thickness: 1}
  - {line: [[44, 59], [64, 59]], thickness: 1}
  - {rect: [92, 8, 10, 7], height: 5}
  - {rect: [92, 61, 10, 7], height: 5}
  - {kind: low, line: [[71, 17], [77, 16.5]], thickness: 0.8}
  - {kind: low, line: [[71, 59], [77, 59.5]], thickness: 0.8}
  # The field
  - {kind: low, rect: [26, 19, 0.9, 4], angle: -16}
  - {kind: low, rect: [26, 29, 0.9, 3], angle: -8}
  - {kind: low, rect: [26, 36, 0.9, 4]}
  - {kind: low, rect: [26, 43, 0.9, 3], angle: 8}
  - {kind: low, rect: [26, 52, 0.9, 4], angle: 16}
  - {kind: low, rect: [42, 23, 0.9, 3]}
  - {kind: low, rect: [42, 30, 0.9, 4], angle: 8}
  - {kind: low, rect: [42, 40, 0.9, 3], angle: 16}
  - {kind: low, rect: [42, 47, 0.9, 4], angle: -16}
  - {kind: low, rect: [42, 53, 0.9, 3], angle: -8}
  - {kind: low, rect: [53, 21, 0.9, 4], angle: 16}
  - {kind: low, rect: [53, 28, 0.9, 3], angle: -16}
  - {kind: low, rect: [53, 35, 0.9, 4], angle: -8}
  - {kind: low, rect: [53, 45, 0.9, 3]}
  - {kind: low, rect: [53, 51, 0.9, 4], angle: 8}
expect:
  - {metric: flanks, min: 0.5}
  - {metric: stuck, max: 0.1}
