# Frozen: a map of version 1 with every key. It must load, unchanged, in every later release.
version: 1
name: Sample
description: Every key of version 1.
size: [120, 80]
obstacles:
  - {kind: wall, rect: [90, 30, 0.4, 8], angle: 90}
  - {kind: low, line: [[60, 20], [60, 26]], thickness: 0.6}
  - {circle: [50, 40, 1.5], height: 6}
  - {kind: water, polygon: [[20, 60], [40, 58], [36, 72]]}
  - {kind: window, rect: [70, 10, 0.4, 2], sill: 0.9, lintel: 2}
  - {kind: thin, line: [[70, 70], [74, 70]]}
  - {kind: pit, circle: [30, 10, 2]}
zones:
  - {name: farm, kind: defend, rect: [70, 5, 48, 70], binding: 2}
  - {name: house, kind: home, rect: [91, 30, 12, 16]}
  - {name: porch, kind: fortification, rect: [76, 56, 5, 6], kill_zone: {rect: [58, 56, 14, 12]}}
cover:
  - {kind: ban, circle: [60, 20, 2]}
  - {at: [30, 30], facing: 0, fire: [30, 31]}
pickups:
  - {item: saw, at: [45, 10], respawn: 30}
  - {item: ammo, at: [45, 14]}
squads:
  - {name: alpha, team: blue, at: [10, 40], goal: [95, 38], members: [rifleman, scout, {player: true}]}
  - name: guard
    team: red
    at: [85, 40]
    facing: 180
    control: individual
    selector: mine
    zones: [farm, house, porch]
    members:
      - {archetype: rifleman, count: 3, health: 80, armour: 10}
      - {archetype: marksman, at: [100, 12], skill: 0.9, weapons: [sniper, {name: pistol, rounds: 4, clips: 0}]}
  - {name: walker, team: red, at: [100, 70], control: dummy, patrol: [[100, 70], [110, 70]], members: [rusher]}
  - {name: late, team: blue, at: [5, 5], goal: [[20, 5], [40, 5]], alertness: suspicious, members: [gunner]}
triggers:
  - {name: relief, when: casualties, team: blue, count: 2, after: 5, do: spawn, squad: late}
  - {when: enter, zone: farm, do: order, squad: guard, to: house}
  - {when: time, after: 90, do: order, squad: alpha, goal: [20, 20]}
objectives:
  - {kind: hold, zone: house, team: red, seconds: 200}
expect:
  - {metric: win_rate, team: red, min: 0.25, max: 1}
  - {metric: accuracy, weapon: saw, min: 0}
  - {metric: state_share, state: press, max: 1}
tuning:
  aim: {base: 3}
weapons:
  saw: {damage: 30}
  carbine: {base: rifle, magazine: 20, ammo: heavy, modes: {semi: false}}
ammo:
  heavy: {base: jacketed, damage: 2}
votes:
  mine: {base: voting, features: {ambush: {precision: 5}}}
archetypes:
  scout: {skill: 0.8, weapons: [carbine]}
