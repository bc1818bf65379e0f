version: 1
name: Street
description: >-
  Two patrols meet in a street of wrecked cars. The front is narrow, but shops and back alleys lead round it.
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
  # The north side, west to east
  - {kind: wall, polygon: [[4, 8], [26, 8], [26, 22], [14, 22], [14, 18], [4, 18]], height: 8}
  - {kind: wall, rect: [31, 9, 13, 12], height: 8}
  - {kind: wall, rect: [76, 8, 16, 13], height: 8}
  - {kind: wall, polygon: [[97, 9], [123, 9], [123, 19], [110, 19], [110, 22], [97, 22]], height: 8}
  # The cafe, with a door on the street and one on the alley
  - {kind: wall, line: [[52, 22], [49, 22], [49, 17]], thickness: 0.5}
  - {kind: wall, line: [[49, 15], [49, 9], [58, 9]], thickness: 0.5}
  - {kind: wall, line: [[60, 9], [66, 9], [66, 15]], thickness: 0.5}
  - {kind: window, line: [[66, 15], [66, 19]], thickness: 0.5}
  - {kind: wall, line: [[66, 19], [66, 22], [64, 22]], thickness: 0.5}
  - {kind: window, line: [[64, 22], [60, 22]], thickness: 0.5}
  - {kind: wall, line: [[60, 22], [58, 22]], thickness: 0.5}
  - {kind: window, line: [[56, 22], [52, 22]], thickness: 0.5}
  - {kind: low, line: [[53, 13], [58, 13], [58, 16.5]], thickness: 0.8}
  # The south side, west to east
  - {kind: wall, rect: [6, 52, 22, 12], height: 8}
  - {kind: wall, polygon: [[34, 50], [51, 50], [51, 63], [40, 63], [40, 58], [34, 58]], height: 8}
  - {kind: wall, rect: [85, 51, 12, 12], height: 8}
  - {kind: wall, polygon: [[103, 50], [115, 50], [115, 54], [124, 54], [124, 64], [103, 64]], height: 8}
  # The garage
  - {kind: wall, line: [[65, 50], [62, 50], [62, 53]], thickness: 0.5}
  - {kind: window, line: [[62, 53], [62, 57]], thickness: 0.5}
  - {kind: wall, line: [[62, 57], [62, 63], [68, 63]], thickness: 0.5}
  - {kind: wall, line: [[70, 63], [79, 63], [79, 57]], thickness: 0.5}
  - {kind: wall, line: [[79, 55], [79, 50], [76, 50]], thickness: 0.5}
  - {kind: window, line: [[76, 50], [72, 50]], thickness: 0.5}
  - {kind: wall, line: [[72, 50], [69, 50]], thickness: 0.5}
  - {kind: low, rect: [68, 56, 4.2, 1.8], angle: 70}
  # Cars
  - {kind: low, rect: [20, 27, 4.2, 1.8], angle: 55}
  - {kind: low, rect: [23, 42, 4.2, 1.8], angle: -70}
  - {kind: low, rect: [31, 34, 4.2, 1.8], angle: 85}
  - {kind: low, rect: [39, 26, 4.2, 1.8], angle: -65}
  - {kind: low, rect: [40, 44, 4.2, 1.8], angle: 60}
  - {kind: low, rect: [52, 29, 4.2, 1.8], angle: 75}
  - {kind: low, rect: [52, 41, 4.2, 1.8], angle: -80}
  - {kind: low, rect: [72, 28, 4.2, 1.8], angle: -75}
  - {kind: low, rect: [71, 42, 4.2, 1.8], angle: 70}
  - {kind: low, rect: [84, 26, 4.2, 1.8], angle: 65}
  - {kind: low, rect: [85, 44, 4.2, 1.8], angle: -60}
  - {kind: low, rect: [93, 36, 4.2, 1.8], angle: -85}
  - {kind: low, rect: [101, 27, 4.2, 1.8], angle: -60}
  - {kind: low, rect: [104, 43, 4.2, 1.8], angle: 65}
  # The bus, barriers, hoardings, a crater and a burst main
  - {kind: wall, rect: [59.5, 34.8, 9, 2.4], angle: 24}
  - {kind: low, line: [[44.5, 33.5], [44.5, 38.5]], thickness: 0.7}
  - {kind: low, line: [[83.5, 33.5], [83.5, 38.5]], thickness: 0.7}
  - {kind: thin, line: [[70, 12], [70, 19]], thickness: 0.2}
  - {kind: thin, line: [[57, 53], [57, 60]], thickness: 0.2}
  - {kind: pit, circle: [63, 44.5, 1.8]}
  - {kind: water, polygon: [[62, 26], [65, 25], [68, 26.4], [68.4, 29], [66, 30.6], [62.6, 30], [61.2, 28]]}
  # Bins in the back alleys
  - {kind: low, rect: [45, 3, 1.2, 2.4]}
  - {kind: low, rect: [72, 2.5, 1.2, 2.4]}
  - {kind: low, rect: [55, 67, 1.2, 2.4]}
  - {kind: low, rect: [82, 66.5, 1.2, 2.4]}
