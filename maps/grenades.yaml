version: 1
name: Grenades
description: >-
  Grenades thrown round cover. Grenadiers clear a yard: over a wall, through a window and up onto a roof. Select
  one to see the arcs that he tried, and why each failed.
size: [84, 54]

archetypes:
  bomber: {base: grenadier, label: Bomber, weapons: [pistol, {name: frag, rounds: 4, clips: 2}]}

tuning:
  grenade: {interval: 3, patience: 2}

zones:
  - {name: yard, kind: defend, rect: [46, 3, 35, 48], binding: 3}

pickups:
  - {item: ammo, at: [9, 27], respawn: 10}

squads:
  - {name: alpha, team: blue, at: [6, 27], goal: [60, 27], members: [grenadier, bomber, bomber, grenadier, gunner]}
  - name: guard
    team: red
    facing: 180
    zones: [yard]
    members:
      - {archetype: rifleman, at: [53, 12]}
      - {archetype: rifleman, at: [50, 27]}
      - {archetype: rifleman, at: [56, 42]}
      - {archetype: grenadier, at: [60, 29]}

obstacles:
  # The hut, with two windows to the west and its door to the east
  - {line: [[60, 10], [60, 7], [51, 7], [51, 9]], thickness: 0.5, height: 8}
  - {kind: window, line: [[51, 9], [51, 11.4]], thickness: 0.5, height: 8, lintel: 2.6}
  - {line: [[51, 11.4], [51, 13]], thickness: 0.5, height: 8}
  - {kind: window, line: [[51, 13], [51, 15.4]], thickness: 0.5, height: 8, lintel: 2.6}
  - {line: [[51, 15.4], [51, 17], [60, 17], [60, 12.5]], thickness: 0.5, height: 8}
  # The sandbags in the middle
  - {kind: low, line: [[51, 22.5], [48, 24.5], [48, 29.5], [51, 31.5]], thickness: 0.9}
  - {kind: low, line: [[58, 25], [58, 32]], thickness: 0.9}
  - {kind: wall, rect: [66, 22, 4, 4]}
  - {kind: low, rect: [70, 32, 1.4, 4]}
  # The roof, with a parapet and a ramp at the back
  - {kind: platform, rect: [52, 37, 11, 11], height: 2.5}
  - {kind: ramp, rect: [63, 41, 8, 3], angle: 180, height: 2.5}
  - {kind: low, line: [[57, 37.6], [52.6, 37.6], [52.6, 47.4]], thickness: 0.6}
  # The approach
  - {kind: wall, line: [[27, 21], [27, 25]], thickness: 0.6}
  - {kind: low, line: [[27, 28], [27.5, 34]], thickness: 0.7}
  - {kind: low, line: [[30, 9], [31, 15]], thickness: 0.7}
  - {kind: low, line: [[31, 39], [30, 45]], thickness: 0.7}
  - {kind: low, rect: [35, 18, 1.4, 3], angle: 10}
  - {kind: low, rect: [36, 33, 1.4, 3], angle: -12}
  - {kind: low, line: [[17, 17], [16, 22]], thickness: 0.7}
  - {kind: low, line: [[16, 32], [17, 37]], thickness: 0.7}
  - {kind: wall, circle: [20, 8, 1], height: 6}
  - {kind: wall, circle: [21, 47, 1], height: 6}
  - {kind: water, polygon: [[38, 45], [44, 43.5], [47, 47], [45, 51], [39, 51], [36.5, 48]]}
expect:
  - {metric: grenades, min: 1}
  - {metric: stuck, max: 0.1}
