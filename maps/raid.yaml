version: 1
name: Raid
description: >-
  A camp to raid, with a companion. You play the scout, and she keeps quiet for as long as you are unseen.
  Press H to have her hold, F to follow and Y to go where you point. Take the radio hut, and spare the villagers.
size: [110, 70]
teams:
  blue: {allies: [green]}
  white: {neutral: true}
factions:
  militia: {kit: {health: 45}}
weapons:
  carbine: {base: rifle, label: Silenced carbine, silencer: true}
archetypes:
  scout: {base: rifleman, skill: 0.9, health: 350, armour: 60, weapons: [{name: carbine, clips: 8}, pistol, knife, {name: frag, rounds: 2}]}
  villager: {health: 60, weapons: []}
obstacles:
  # The wood
  - {kind: wall, circle: [14, 44, 1.1]}
  - {kind: wall, circle: [20, 58, 1.2]}
  - {kind: wall, circle: [26, 48, 1]}
  - {kind: wall, circle: [22, 34, 1.2]}
  - {kind: wall, circle: [33, 60, 1.1]}
  - {kind: wall, circle: [34, 26, 1.1]}
  - {kind: low, line: [[38, 42], [40, 50]], thickness: 0.7}
  - {kind: low, circle: [46, 36, 1]}
  - {kind: low, rect: [48, 54, 0.8, 4]}
  # The stockade, with a gate to the west and a gap to the south
  - {kind: wall, line: [[56, 38], [56, 14], [98, 14], [98, 56], [76, 56]], thickness: 0.3}
  - {kind: wall, line: [[56, 44], [56, 56], [70, 56]], thickness: 0.3}
  - {kind: doorway, rect: [97.8, 30, 0.4, 4]}
  # Tents, crates and the radio hut
  - {kind: thin, rect: [61, 18, 6, 4]}
  - {kind: thin, rect: [70, 18, 6, 4]}
  - {kind: low, rect: [62, 39, 1, 4]}
  - {kind: low, rect: [68, 31, 3, 1.2]}
  - {kind: low, rect: [70, 47, 3.5, 1.2]}
  - {kind: low, circle: [76, 38, 1]}
  - {kind: wall, line: [[83, 36], [94, 36], [94, 47], [83, 47], [83, 36]]}
  - {kind: door, name: hut, rect: [82.8, 41, 0.4, 1.4], state: open}
  - {kind: window, rect: [87, 46.8, 2.2, 0.4]}
  - {kind: window, rect: [87, 35.8, 2.2, 0.4]}
zones:
  - {name: camp, kind: defend, rect: [56.5, 14.5, 41, 41]}
  - {name: radio, kind: defend, rect: [83.5, 36.5, 10, 10]}
pickups:
  - {item: ammo, at: [64, 25], respawn: 30}
squads:
  - {name: scout, team: blue, at: [8, 54], goal: [[50, 42], [74, 42], [89, 42]], merge: false, courage: 3, members: [{archetype: scout, player: true}]}
  - {name: partner, team: green, at: [5, 57], follow: scout, members: [{archetype: scout}]}
  - {name: sentries, team: red, at: [52, 22], faction: militia, patrol: [[52, 60], [52, 22]], members: [{count: 2}]}
  - {name: camp, team: red, at: [72, 27], facing: 90, faction: militia, zones: [camp], alertness: unaware, members: [{count: 3}]}
  - {name: relief, team: red, at: [106, 20], goal: [86, 31], zones: [camp], members: [heavy]}
  - {name: villagers, team: white, at: [64, 50], members: [{archetype: villager, count: 3}]}
triggers:
  - {name: alarm, when: alert, of: camp, after: 3, do: door, door: hut, state: locked}
  - name: call for help
    when: all
    conditions: [{when: trigger, of: alarm}, {when: casualties, team: red, count: 4}]
    after: 4
    do: spawn
    squad: relief
objectives:
  - {kind: capture, zone: radio, team: blue, seconds: 8}
expect:
  - {metric: win_rate, team: blue, min: 0.4}
  - {metric: seconds, max: 240}
