prefab: 1
description: Low cover on three sides, open to the rear. It can be vaulted, and shot to pieces.
obstacles:
  - {kind: low, line: [[0.5, 4], [0.5, 1.5], [1.5, 0.5]], thickness: 0.6, vault: true, health: 600}
  - {kind: low, line: [[1.3, 0.5], [4.7, 0.5]], thickness: 0.6, vault: true, health: 600}
  - {kind: low, line: [[4.5, 0.5], [5.5, 1.5], [5.5, 4]], thickness: 0.6, vault: true, health: 600}
