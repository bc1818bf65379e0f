version: 1
name: Farmhouse
description: >-
  Alpha attacks a dug-in guard. The guard keeps to its defend zone, mans the sandbags when Alpha enters
  their kill zone, and falls back to the house for a last stand.
size: [120, 80]

zones:
  - {name: farm, kind: defend, polygon: [[74, 8], [116, 6], [117, 73], [73, 72], [69, 42]], binding: 1}
  - {name: house, kind: home, rect: [97.6, 28.6, 14.8, 18.8]}
  - {name: sandbags, kind: fortification, rect: [76.4, 54, 4.6, 6], kill_zone: {polygon: [[44, 47], [68, 50], [68, 63], [44, 60]]}}

squads:
  - name: alpha
    team: blue
    at: [7, 40]
    goal: [104, 38]
    members: [gunner, rifleman, rifleman, grenadier, rifleman, rifleman]
  - name: farm guard
    team: red
    at: [82, 38]
    facing: 180
    zones: [farm, house, sandbags]
    members: [rifleman, rifleman, gunner, rifleman, marksman]

obstacles:
  # The house: doors to the west and south, windows on the yard
  - {kind: wall, line: [[97, 31], [97, 28], [102, 28]], thickness: 0.6}
  - {kind: window, line: [[102, 28], [104, 28]], thickness: 0.6}
  - {kind: wall, line: [[104, 28], [113, 28], [113, 48], [109, 48]], thickness: 0.6}
  - {kind: wall, line: [[107, 48], [103, 48]], thickness: 0.6}
  - {kind: window, line: [[103, 48], [101, 48]], thickness: 0.6}
  - {kind: wall, line: [[101, 48], [97, 48], [97, 45]], thickness: 0.6}
  - {kind: window, line: [[97, 45], [97, 42.5]], thickness: 0.6}
  - {kind: wall, line: [[97, 42.5], [97, 39]], thickness: 0.6}
  - {kind: wall, line: [[97, 37], [97, 33.5]], thickness: 0.6}
  - {kind: window, line: [[97, 33.5], [97, 31]], thickness: 0.6}
  - {kind: thin, line: [[106, 28.3], [106, 35]], thickness: 0.2}
  - {kind: low, rect: [103, 39.5, 1.3, 3.5]}
  # The barn, the silo and the paddock
  - {kind: wall, rect: [88, 11, 13, 8], height: 5}
  - {kind: wall, circle: [106, 15, 2.6], height: 9}
  - {kind: thin, line: [[90, 61], [90, 68], [106, 68], [106, 58]], thickness: 0.2}
  - {kind: low, rect: [96, 57, 3.2, 1.2]}
  # The yard wall, the sandbags and the clutter behind them
  - {kind: low, line: [[78, 19], [77.4, 25]], thickness: 0.7}
  - {kind: low, line: [[76.6, 30], [76.2, 35.5]], thickness: 0.7}
  - {kind: low, line: [[76.2, 41], [76.6, 46.5]], thickness: 0.7}
  - {kind: low, line: [[79.5, 53.5], [75.9, 53.5], [75.9, 60.5], [79.5, 60.5]], thickness: 0.9}
  - {kind: low, rect: [86, 29, 1.5, 3.6], angle: 12}
  - {kind: low, circle: [88, 39.5, 1.1]}
  - {kind: low, rect: [86, 47, 1.5, 3.6], angle: -10}
  # The field: a shed, hay bales and broken walls
  - {kind: wall, rect: [58, 22, 4.5, 5]}
  - {kind: low, circle: [66, 32, 1]}
  - {kind: low, circle: [65, 45, 1]}
  - {kind: low, rect: [57.5, 35.5, 1.2, 4], angle: 8}
  - {kind: low, rect: [57, 51, 1.2, 3.6], angle: -8}
  - {kind: low, circle: [67, 16, 1]}
  - {kind: low, line: [[48, 25], [48.6, 30]], thickness: 0.7}
  - {kind: low, line: [[49, 41], [48.4, 46]], thickness: 0.7}
  - {kind: low, circle: [47, 55, 1]}
  - {kind: low, line: [[38, 21], [38.4, 26]], thickness: 0.7}
  - {kind: low, line: [[39.5, 32], [39.5, 37.5]], thickness: 0.7}
  - {kind: low, line: [[38.5, 46], [37.6, 51.5]], thickness: 0.7}
  - {kind: low, rect: [29, 39, 1.4, 3.4], angle: -12}
  - {kind: low, circle: [28, 29, 1.1]}
  # The ruin, the copse, the pond and the old clay pit
  - {kind: wall, line: [[36, 9], [50, 9], [50, 15]], thickness: 0.9}
  - {kind: wall, rect: [13, 57, 11, 8]}
  - {kind: wall, circle: [21, 17, 1], height: 7}
  - {kind: wall, circle: [14, 23, 0.9], height: 7}
  - {kind: wall, circle: [27, 11, 0.9], height: 7}
  - {kind: wall, circle: [27, 51, 0.9], height: 7}
  - {kind: water, polygon: [[31, 66], [35, 63.6], [41, 63], [47, 64.4], [51, 67.5], [51.6, 71.4], [48.5, 74.6], [42, 76], [35.5, 75], [31.4, 72.4], [30, 69]]}
  - {kind: pit, polygon: [[58, 69], [62, 67.4], [66, 69], [66.5, 73], [62.5, 75], [58.5, 73.4]]}
expect:
  - {metric: seconds, max: 200}
  - {metric: friendly_share, max: 0.15}
  - {metric: stuck, max: 0.1}
