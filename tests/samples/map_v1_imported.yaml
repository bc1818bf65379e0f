# Imported from a Moving AI grid of 8 by 4 tiles, at 2 m a tile.
version: 1
name: 'grid'
size: [16, 8]
squads:
  - name: alpha
    team: blue
    at: [1, 5]
    goal: [15, 3]
    members:
      - {archetype: rifleman, count: 1}
  - name: bravo
    team: red
    at: [15, 3]
    goal: [1, 5]
    members:
      - {archetype: rifleman, count: 1}
obstacles:
  - {kind: wall, polygon: [[4, 2], [8, 2], [8, 4], [6, 4], [6, 6], [4, 6]]}
  - {kind: water, rect: [12, 2, 2, 2]}
  - {kind: pit, rect: [12, 4, 2, 2]}
