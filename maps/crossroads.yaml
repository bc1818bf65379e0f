version: 1
name: Crossroads
description: Two equal squads meet in a village. The map is mirrored, so only their choices differ.
size: [128, 80]

squads:
  - name: alpha
    team: blue
    at: [7, 40]
    goal: [121, 40]
    members: [rifleman, rifleman, gunner, grenadier, rifleman, rifleman]
  - name: bravo
    team: red
    at: [121, 40]
    goal: [7, 40]
    members: [rifleman, rifleman, gunner, grenadier, rifleman, rifleman]

obstacles:
  # On the centre line: the monument, the pond and the quarry
  - {kind: wall, circle: [64, 40, 1.6], height: 5}
  - {kind: low, rect: [62.5, 26, 3, 1.4]}
  - {kind: low, rect: [62.5, 53, 3, 1.4]}
  - {kind: water, polygon: [[64, 63], [67.5, 63.6], [70, 66], [70.6, 69.5], [69, 73], [66, 74.6], [62, 74.6], [59, 73], [57.4, 69.5], [58, 66], [60.5, 63.6]]}
  - {kind: pit, polygon: [[64, 5], [68, 5.6], [69.5, 9], [67.5, 13], [64, 14.4], [60.5, 13], [58.5, 9], [60, 5.6]]}
  # West: the inn, north of the road
  - {kind: wall, line: [[43, 22], [38, 22], [38, 18]], thickness: 0.5}
  - {kind: wall, line: [[38, 16], [38, 11], [52, 11], [52, 13.5]], thickness: 0.5}
  - {kind: window, line: [[52, 13.5], [52, 15.5]], thickness: 0.5}
  - {kind: wall, line: [[52, 15.5], [52, 18]], thickness: 0.5}
  - {kind: window, line: [[52, 18], [52, 20]], thickness: 0.5}
  - {kind: wall, line: [[52, 20], [52, 22], [49, 22]], thickness: 0.5}
  - {kind: window, line: [[49, 22], [47, 22]], thickness: 0.5}
  - {kind: wall, line: [[47, 22], [45, 22]], thickness: 0.5}
  - {kind: low, rect: [42, 14, 3, 1.2]}
  # West: field walls along the road
  - {kind: low, line: [[22, 29], [22, 34]], thickness: 0.7}
  - {kind: low, line: [[23, 46], [23, 51]], thickness: 0.7}
  - {kind: low, line: [[31, 32], [35, 32], [35, 27]], thickness: 0.7}
  - {kind: low, line: [[31, 49], [35, 49], [35, 54]], thickness: 0.7}
  - {kind: low, line: [[44, 27], [44.5, 32]], thickness: 0.7}
  - {kind: low, line: [[45, 47], [44, 52]], thickness: 0.7}
  - {kind: low, line: [[52, 34], [55, 33], [56, 29]], thickness: 0.7}
  - {kind: low, line: [[52, 46.5], [55, 47.5], [56, 51.5]], thickness: 0.7}
  # West: carts and crates on the road
  - {kind: low, rect: [30, 38.5, 1.5, 3.4], angle: 12}
  - {kind: low, rect: [42, 36, 1.6, 3.2], angle: -15}
  - {kind: low, rect: [43, 42, 1.4, 1.4]}
  - {kind: low, rect: [52.5, 39.3, 1.3, 2.8], angle: 6}
  # West: the orchard and its shed, south of the road
  - {kind: wall, rect: [38, 61, 7, 5.5]}
  - {kind: thin, line: [[45, 66.3], [52, 66.3], [52, 70]], thickness: 0.25}
  - {kind: low, line: [[49, 56], [49.5, 61]], thickness: 0.7}
  - {kind: wall, circle: [28, 60, 0.9], height: 6}
  - {kind: wall, circle: [22, 66, 1], height: 6}
  - {kind: wall, circle: [31, 69, 0.9], height: 6}
  - {kind: wall, circle: [56, 59, 0.9], height: 6}
  # West: trees and rocks on the approach
  - {kind: wall, circle: [27, 20, 1], height: 6}
  - {kind: wall, circle: [19, 14, 0.9], height: 6}
  - {kind: low, circle: [14, 31, 1.1]}
  - {kind: low, circle: [14, 50, 1.1]}
  - {kind: low, circle: [57, 22, 1]}
  # East: the inn, north of the road
  - {kind: wall, line: [[85, 22], [90, 22], [90, 18]], thickness: 0.5}
  - {kind: wall, line: [[90, 16], [90, 11], [76, 11], [76, 13.5]], thickness: 0.5}
  - {kind: window, line: [[76, 13.5], [76, 15.5]], thickness: 0.5}
  - {kind: wall, line: [[76, 15.5], [76, 18]], thickness: 0.5}
  - {kind: window, line: [[76, 18], [76, 20]], thickness: 0.5}
  - {kind: wall, line: [[76, 20], [76, 22], [79, 22]], thickness: 0.5}
  - {kind: window, line: [[79, 22], [81, 22]], thickness: 0.5}
  - {kind: wall, line: [[81, 22], [83, 22]], thickness: 0.5}
  - {kind: low, rect: [83, 14, 3, 1.2]}
  # East: field walls along the road
  - {kind: low, line: [[106, 29], [106, 34]], thickness: 0.7}
  - {kind: low, line: [[105, 46], [105, 51]], thickness: 0.7}
  - {kind: low, line: [[97, 32], [93, 32], [93, 27]], thickness: 0.7}
  - {kind: low, line: [[97, 49], [93, 49], [93, 54]], thickness: 0.7}
  - {kind: low, line: [[84, 27], [83.5, 32]], thickness: 0.7}
  - {kind: low, line: [[83, 47], [84, 52]], thickness: 0.7}
  - {kind: low, line: [[76, 34], [73, 33], [72, 29]], thickness: 0.7}
  - {kind: low, line: [[76, 46.5], [73, 47.5], [72, 51.5]], thickness: 0.7}
  # East: carts and crates on the road
  - {kind: low, rect: [96.5, 38.5, 1.5, 3.4], angle: -12}
  - {kind: low, rect: [84.4, 36, 1.6, 3.2], angle: 15}
  - {kind: low, rect: [83.6, 42, 1.4, 1.4]}
  - {kind: low, rect: [74.2, 39.3, 1.3, 2.8], angle: -6}
  # East: the orchard and its shed, south of the road
  - {kind: wall, rect: [83, 61, 7, 5.5]}
  - {kind: thin, line: [[83, 66.3], [76, 66.3], [76, 70]], thickness: 0.25}
  - {kind: low, line: [[79, 56], [78.5, 61]], thickness: 0.7}
  - {kind: wall, circle: [100, 60, 0.9], height: 6}
  - {kind: wall, circle: [106, 66, 1], height: 6}
  - {kind: wall, circle: [97, 69, 0.9], height: 6}
  - {kind: wall, circle: [72, 59, 0.9], height: 6}
  # East: trees and rocks on the approach
  - {kind: wall, circle: [101, 20, 1], height: 6}
  - {kind: wall, circle: [109, 14, 0.9], height: 6}
  - {kind: low, circle: [114, 31, 1.1]}
  - {kind: low, circle: [114, 50, 1.1]}
  - {kind: low, circle: [71, 22, 1]}
expect:
  - {metric: seconds, max: 200}
  - {metric: friendly_share, max: 0.15}
  - {metric: stuck, max: 0.1}
