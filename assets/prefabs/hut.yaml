prefab: 1
description: One room of 6 by 5 m, with a door, three windows and a roof.
obstacles:
  - {kind: wall, line: [[0, 0], [6, 0], [6, 5], [0, 5], [0, 0]]}
  - {kind: door, rect: [1, 4.8, 1.4, 0.4]}
  - {kind: window, rect: [2.2, -0.2, 1.6, 0.4]}
  - {kind: window, rect: [-0.2, 1.7, 0.4, 1.6]}
  - {kind: window, rect: [5.8, 1.7, 0.4, 1.6]}
  - {kind: floor, storey: 1, rect: [0, 0, 6, 5]}
