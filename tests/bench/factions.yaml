# Five of a faction attack four soldiers over scattered cover. Vary squads.them.faction to compare the factions.
size: [130, 80]
obstacles: [{kind: low, rect: [40, 28, 1, 8]}, {kind: low, rect: [42, 46, 1, 8]}, {kind: low, rect: [60, 36, 1, 8]},
            {rect: [58, 14, 6, 6]}, {rect: [58, 60, 6, 6]}, {kind: low, rect: [84, 30, 1, 20]}]
zones: [{name: line, kind: defend, rect: [85, 26, 10, 28]}]
squads:
  - {name: them, team: red, at: [20, 40], goal: [88, 40], members: [{count: 5}]}
  - {team: blue, at: [87, 40], facing: 180, zones: [line], members: [{count: 4}]}
