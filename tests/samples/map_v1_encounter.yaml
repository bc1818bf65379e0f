version: 1
size: [60, 40]
include: [map_v1_cast.yaml]
obstacles:
  - {kind: wall, line: [[40, 4], [50, 4], [50, 12], [40, 12], [40, 4]]}
  - {kind: door, name: front, rect: [39.8, 7, 0.4, 1.4], state: open}
zones: [{name: yard, kind: defend, rect: [36, 14, 16, 16]}]
teams: {green: {allies: [blue]}, town: {neutral: true}}
squads:
  - {name: hero, team: blue, at: [12, 20], goal: [44, 20], members: [{player: true}]}
  - {name: friend, team: green, at: [9, 24], follow: hero, fire: return, members: [rifleman]}
  - {name: guard, team: red, at: [44, 20], faction: raiders, fire: hold, tuning: {senses: {sight_range: 40}}, members: [{count: 1}, brute]}
  - {name: folk, team: town, at: [30, 34], members: [{weapons: []}]}
triggers:
  - {name: sprung, when: alert, of: guard, do: set, squad: guard, fire: free, zones: [yard]}
  - {when: all, conditions: [{when: trigger, of: sprung}, {when: not, conditions: [{when: casualties, of: guard, count: 2}]}], after: 1, do: door, door: front, state: locked}
  - {when: door, of: front, is: locked, repeat: 2, every: 30, do: nothing, at: [30, 8]}
