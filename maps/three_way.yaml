version: 1
name: Three-way
description: >-
  A fight with three sides. Three teams meet at a well. Each draws its line against the largest cluster of
  enemies and takes the other team for flankers, until the flank timer runs out and the line turns to face both.
  When the larger cluster changes, so does the line.
size: [110, 92]

squads:
  - {name: north, team: blue, at: [55, 5], goal: [55, 52], members: &five [rifleman, rifleman, gunner, rifleman, rifleman]}
  - {name: east, team: red, at: [95.7, 75.5], goal: [55, 52], members: *five}
  - {name: west, team: green, at: [14.3, 75.5], goal: [55, 52], members: *five}

obstacles:
  - {kind: water, circle: [55, 52, 3]}
  - {kind: low, rect: [64.1, 55.5, 0.9, 4], angle: 30}
  - {kind: low, rect: [54.5, 61.0, 0.9, 4], angle: 90}
  - {kind: low, rect: [45.0, 55.5, 0.9, 4], angle: 150}
  - {kind: low, rect: [45.0, 44.5, 0.9, 4], angle: -150}
  - {kind: low, rect: [54.5, 39.0, 0.9, 4], angle: -90}
  - {kind: low, rect: [64.1, 44.5, 0.9, 4], angle: -30}
  - {kind: low, rect: [74.2, 53.5, 0.9, 4], angle: 10}
  - {kind: low, rect: [67.4, 65.3, 0.9, 4], angle: 50}
  - {kind: low, rect: [54.5, 70.0, 0.9, 4], angle: 90}
  - {kind: low, rect: [41.7, 65.3, 0.9, 4], angle: 130}
  - {kind: low, rect: [34.9, 53.5, 0.9, 4], angle: 170}
  - {kind: low, rect: [37.2, 40.0, 0.9, 4], angle: -150}
  - {kind: low, rect: [47.7, 31.2, 0.9, 4], angle: -110}
  - {kind: low, rect: [61.4, 31.2, 0.9, 4], angle: -70}
  - {kind: low, rect: [71.9, 40.0, 0.9, 4], angle: -30}
  - {kind: low, rect: [81.6, 57.2, 0.9, 4], angle: 15}
  - {kind: low, rect: [74.3, 69.8, 0.9, 4], angle: 45}
  - {kind: low, rect: [61.8, 77.0, 0.9, 4], angle: 75}
  - {kind: low, rect: [47.3, 77.0, 0.9, 4], angle: 105}
  - {kind: low, rect: [34.8, 69.8, 0.9, 4], angle: 135}
  - {kind: low, rect: [27.5, 57.2, 0.9, 4], angle: 165}
  - {kind: low, rect: [27.5, 42.8, 0.9, 4], angle: -165}
  - {kind: low, rect: [34.8, 30.2, 0.9, 4], angle: -135}
  - {kind: low, rect: [47.3, 23.0, 0.9, 4], angle: -105}
  - {kind: low, rect: [61.8, 23.0, 0.9, 4], angle: -75}
  - {kind: low, rect: [74.3, 30.2, 0.9, 4], angle: -45}
  - {kind: low, rect: [81.6, 42.8, 0.9, 4], angle: -15}
  - {kind: low, rect: [91.0, 43.6, 0.9, 4], angle: -10}
  - {kind: low, rect: [86.6, 68.5, 0.9, 4], angle: 30}
  - {kind: low, rect: [67.2, 84.8, 0.9, 4], angle: 70}
  - {kind: low, rect: [41.9, 84.8, 0.9, 4], angle: 110}
  - {kind: low, rect: [22.5, 68.5, 0.9, 4], angle: 150}
  - {kind: low, rect: [18.1, 43.6, 0.9, 4], angle: -170}
  - {kind: low, rect: [30.8, 21.7, 0.9, 4], angle: -130}
  - {kind: low, rect: [54.5, 13.0, 0.9, 4], angle: -90}
  - {kind: low, rect: [78.3, 21.7, 0.9, 4], angle: -50}
  - {rect: [50.5, 74.0, 9, 4], angle: 90, height: 5}
  - {rect: [29.7, 38.0, 9, 4], angle: -150, height: 5}
  - {rect: [71.3, 38.0, 9, 4], angle: -30, height: 5}
expect:
  - {metric: decided, min: 0.5}
  - {metric: stuck, max: 0.1}
