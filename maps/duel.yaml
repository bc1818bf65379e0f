version: 1
name: Duel
description: You against a guard of three. Stand still and they press; get round their cover and they give way.
size: [84, 56]
obstacles:
  # Your side
  - {kind: wall, line: [[14, 20], [18, 20], [18, 26]]}
  - {kind: wall, line: [[14, 36], [18, 36], [18, 30]]}
  - {kind: low, rect: [26, 25.5, 0.8, 5]}
  - {kind: low, rect: [28, 10, 0.8, 4], angle: 15}
  - {kind: low, rect: [28, 42, 0.8, 4], angle: -15}
  # The middle, with a covered way round each flank
  - {kind: wall, rect: [38, 17, 5, 5]}
  - {kind: wall, rect: [38, 34, 5, 5]}
  - {kind: low, circle: [41, 28, 0.9]}
  - {kind: wall, line: [[34, 7], [52, 7]]}
  - {kind: window, line: [[52, 7], [55, 7]]}
  - {kind: wall, line: [[55, 7], [62, 7]]}
  - {kind: thin, line: [[34, 49], [50, 49]]}
  - {kind: low, line: [[52, 49], [62, 49]], thickness: 0.7}
  - {kind: low, rect: [48, 13, 0.8, 3.5]}
  - {kind: low, rect: [48, 39.5, 0.8, 3.5]}
  # Theirs
  - {kind: low, rect: [56, 18, 0.8, 4]}
  - {kind: low, rect: [55, 26, 0.8, 4]}
  - {kind: low, rect: [56, 34, 0.8, 4]}
  - {kind: low, rect: [66, 12, 3.5, 0.8]}
  - {kind: low, rect: [66, 43, 3.5, 0.8]}
  - {kind: wall, rect: [68, 25, 4, 6]}
  - {kind: low, circle: [76, 18, 0.9]}
  - {kind: low, circle: [76, 38, 0.9]}
pickups:
  - {item: shotgun, at: [40, 11]}
  - {item: smg, at: [40, 45]}
  - {item: ammo, at: [15, 22], respawn: 20}
squads:
  - name: you
    team: blue
    at: [15, 23]
    facing: 0
    members:
      - {archetype: grenadier, player: true, health: 300, skill: 0.8, carry: 5, weapons: [rifle_launcher, pistol, {name: frag, rounds: 3}, knife]}
  - name: guard
    team: red
    at: [62, 28]
    patrol: [[61, 15], [61, 41]]
    members: [{archetype: rifleman, count: 3, skill: 0.35}]
expect:
  - {metric: seconds, max: 240}
  - {metric: stuck, max: 0.1}
