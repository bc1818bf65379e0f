prefab: 1
description: Two rooms down and two up, 14 by 10 m, with a front and a back door.
obstacles:
  - {kind: wall, line: [[0, 0], [14, 0], [14, 10], [0, 10], [0, 0]]}
  - {kind: wall, line: [[9, 0], [9, 10]]}
  - {kind: door, rect: [3.3, 9.8, 1.4, 0.4]}
  - {kind: door, rect: [10.8, -0.2, 1.4, 0.4]}
  - {kind: doorway, rect: [8.8, 6, 0.4, 2]}
  - {kind: window, rect: [-0.2, 5, 0.4, 2]}
  - {kind: window, rect: [13.8, 4, 0.4, 2]}
  - {kind: window, rect: [10.5, 9.8, 2, 0.4]}
  - {kind: stairs, rect: [2, 0.2, 5, 1.6]}
  - {kind: floor, storey: 1, rect: [0, 0, 14, 10]}
  - {kind: wall, storey: 1, line: [[0, 0], [14, 0], [14, 10], [0, 10], [0, 0]]}
  - {kind: wall, storey: 1, line: [[9, 0], [9, 10]]}
  - {kind: door, storey: 1, rect: [8.8, 4.3, 0.4, 1.4]}
  - {kind: window, storey: 1, rect: [-0.2, 5, 0.4, 2]}
  - {kind: window, storey: 1, rect: [3.5, 9.8, 2, 0.4]}
  - {kind: window, storey: 1, rect: [10.5, 9.8, 2, 0.4]}
  - {kind: window, storey: 1, rect: [13.8, 4, 0.4, 2]}
  - {kind: window, storey: 1, rect: [10.5, -0.2, 2, 0.4]}
