version: 1
name: Street
description: >-
  A narrow front, with ways round it. Two patrols meet in a street of wrecked cars. The front is narrow, but
  shops and back alleys lead round it. The map is mirrored.
size: [128, 72]

squads:
  - name: alpha
    team: blue
    at: [6, 36]
    goal: [122, 36]
    members: [rifleman, gunner, rifleman, grenadier, rifleman, rifleman]
  - name: bravo
    team: red
    at: [122, 36]
    goal: [6, 36]
    members: [rifleman, gunner, rifleman, grenadier, rifleman, rifleman]

obstacles:
  # On the centre line: a burnt-out bus, a burst main, a crater, and a car in the garage
  - {kind: wall, rect: [62.8, 32.5, 2.4, 7]}
  - {kind: water, polygon: [[62, 25], [66, 25], [68, 27], [66.6, 29.6], [61.4, 29.6], [60, 27]]}
  - {kind: pit, circle: [64, 44.5, 1.8]}
  - {kind: low, rect: [63.1, 54, 1.8, 4.2]}
  # West: two blocks to the north
  - {kind: wall, polygon: [[4, 8], [26, 8], [26, 22], [14, 22], [14, 18], [4, 18]], height: 8}
  - {kind: wall, rect: [31, 9, 15, 12], height: 8}
  # West: the cafe, with doors on the street and the alley
  - {kind: wall, line: [[56, 22], [52, 22], [52, 17]], thickness: 0.5}
  - {kind: wall, line: [[52, 15], [52, 9], [63, 9]], thickness: 0.5}
  - {kind: window, line: [[56, 22], [59.5, 22]], thickness: 0.5}
  - {kind: wall, line: [[59.5, 22], [61, 22]], thickness: 0.5}
  - {kind: low, line: [[56, 12.5], [58, 12.5], [58, 17]], thickness: 0.8}
  # West: two blocks and the garage to the south
  - {kind: wall, rect: [6, 52, 22, 12], height: 8}
  - {kind: wall, polygon: [[34, 50], [47, 50], [47, 63], [39, 63], [39, 58], [34, 58]], height: 8}
  - {kind: wall, line: [[60, 50], [54, 50], [54, 53]], thickness: 0.5}
  - {kind: window, line: [[54, 53], [54, 56]], thickness: 0.5}
  - {kind: wall, line: [[54, 56], [54, 58]], thickness: 0.5}
  - {kind: wall, line: [[54, 60], [54, 63], [64, 63]], thickness: 0.5}
  - {kind: thin, line: [[50.5, 55], [50.5, 61]], thickness: 0.2}
  # West: cars, barriers and bins
  - {kind: low, rect: [20, 27, 4.2, 1.8], angle: 55}
  - {kind: low, rect: [23, 43, 4.2, 1.8], angle: -70}
  - {kind: low, rect: [29, 34, 4.2, 1.8], angle: 85}
  - {kind: low, rect: [35, 24.5, 4.2, 1.8], angle: -65}
  - {kind: low, rect: [37, 39, 4.2, 1.8], angle: 80}
  - {kind: low, rect: [41, 45.5, 4.2, 1.8], angle: 60}
  - {kind: low, rect: [41.5, 29, 4.2, 1.8], angle: -82}
  - {kind: low, rect: [51, 26, 4.2, 1.8], angle: 75}
  - {kind: low, rect: [52, 42, 4.2, 1.8], angle: -80}
  - {kind: low, line: [[48.5, 33], [48.5, 38]], thickness: 0.7}
  - {kind: low, rect: [47, 22.5, 1.2, 1.6]}
  - {kind: low, rect: [32, 46.5, 1.2, 2]}
  - {kind: low, rect: [45, 3, 1.2, 2.4]}
  - {kind: low, rect: [52, 67, 1.2, 2.4]}
  # East: two blocks to the north
  - {kind: wall, polygon: [[124, 8], [102, 8], [102, 22], [114, 22], [114, 18], [124, 18]], height: 8}
  - {kind: wall, rect: [82, 9, 15, 12], height: 8}
  # East: the cafe, with doors on the street and the alley
  - {kind: wall, line: [[72, 22], [76, 22], [76, 17]], thickness: 0.5}
  - {kind: wall, line: [[76, 15], [76, 9], [65, 9]], thickness: 0.5}
  - {kind: window, line: [[72, 22], [68.5, 22]], thickness: 0.5}
  - {kind: wall, line: [[68.5, 22], [67, 22]], thickness: 0.5}
  - {kind: low, line: [[72, 12.5], [70, 12.5], [70, 17]], thickness: 0.8}
  # East: two blocks and the garage to the south
  - {kind: wall, rect: [100, 52, 22, 12], height: 8}
  - {kind: wall, polygon: [[94, 50], [81, 50], [81, 63], [89, 63], [89, 58], [94, 58]], height: 8}
  - {kind: wall, line: [[68, 50], [74, 50], [74, 53]], thickness: 0.5}
  - {kind: window, line: [[74, 53], [74, 56]], thickness: 0.5}
  - {kind: wall, line: [[74, 56], [74, 58]], thickness: 0.5}
  - {kind: wall, line: [[74, 60], [74, 63], [64, 63]], thickness: 0.5}
  - {kind: thin, line: [[77.5, 55], [77.5, 61]], thickness: 0.2}
  # East: cars, barriers and bins
  - {kind: low, rect: [103.8, 27, 4.2, 1.8], angle: -55}
  - {kind: low, rect: [100.8, 43, 4.2, 1.8], angle: 70}
  - {kind: low, rect: [94.8, 34, 4.2, 1.8], angle: -85}
  - {kind: low, rect: [88.8, 24.5, 4.2, 1.8], angle: 65}
  - {kind: low, rect: [86.8, 39, 4.2, 1.8], angle: -80}
  - {kind: low, rect: [82.8, 45.5, 4.2, 1.8], angle: -60}
  - {kind: low, rect: [82.3, 29, 4.2, 1.8], angle: 82}
  - {kind: low, rect: [72.8, 26, 4.2, 1.8], angle: -75}
  - {kind: low, rect: [71.8, 42, 4.2, 1.8], angle: 80}
  - {kind: low, line: [[79.5, 33], [79.5, 38]], thickness: 0.7}
  - {kind: low, rect: [79.8, 22.5, 1.2, 1.6]}
  - {kind: low, rect: [94.8, 46.5, 1.2, 2]}
  - {kind: low, rect: [81.8, 3, 1.2, 2.4]}
  - {kind: low, rect: [74.8, 67, 1.2, 2.4]}
expect:
  - {metric: seconds, max: 200}
  - {metric: friendly_share, max: 0.15}
  - {metric: stuck, max: 0.1}
