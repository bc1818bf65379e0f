prefab: 1
description: A deck of 5 by 5 m on four posts, with a parapet and a ladder.
obstacles:
  - {kind: wall, rect: [0, 0, 0.4, 0.4]}
  - {kind: wall, rect: [4.6, 0, 0.4, 0.4]}
  - {kind: wall, rect: [0, 4.6, 0.4, 0.4]}
  - {kind: wall, rect: [4.6, 4.6, 0.4, 0.4]}
  - {kind: ladder, at: [2.5, 5.4], facing: 270}
  - {kind: floor, storey: 1, rect: [0, 0, 5, 5]}
  - {kind: low, storey: 1, line: [[1.5, 4.85], [0.15, 4.85], [0.15, 0.15], [4.85, 0.15], [4.85, 4.85], [3.5, 4.85]], thickness: 0.3}
