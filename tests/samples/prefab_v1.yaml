prefab: 1
description: A guard post with a sentry on its roof.
storey_height: 3
obstacles:
  - {kind: wall, line: [[0, 0], [8, 0], [8, 6], [0, 6], [0, 0]]}
  - {kind: door, name: gate, rect: [1, 5.8, 1.4, 0.4], state: locked}
  - {kind: stairs, rect: [1.5, 0.2, 4, 1.6]}
  - {kind: floor, storey: 1, rect: [0, 0, 8, 6]}
zones:
  - {name: roof, kind: defend, storey: 1, rect: [0, 0, 8, 6]}
squads:
  - {name: sentry, team: red, at: [4, 4], storey: 1, zones: [roof], patrol: [[6, 4], [6, 4, 0]], members: [rifleman]}
