version: 1
name: Range
description: >-
  A firing range for every weapon type. A lane for each way to shoot, against dummies. Select a shooter to see
  his weapon's fitness and state, and his aim settle.
size: [112, 72]

archetypes:
  target: {label: Dummy, health: 300, weapons: []}

zones:
  - {name: firing line, kind: defend, rect: [0, 0, 13, 72], binding: 5}

# Nobody at a range feels like charging the targets.
tuning:
  confidence: {confident_above: 100, heroic_above: 100}

squads:
  # Scans through the scope, picks a zoom for the distance, and takes his time.
  - {name: sniper, team: blue, at: [8, 4.5], facing: 0, zones: [firing line], control: individual, members: [marksman]}
  # Changes from single shots to bursts to automatic fire as the target walks in.
  - {name: rifle, team: blue, at: [8, 13.5], facing: 0, zones: [firing line], control: individual, members: [{weapons: [rifle]}]}
  # Long bursts, whose muzzle climbs, at a dummy who walks behind a thin wall.
  - {name: machine gun, team: blue, at: [8, 22.5], facing: 0, zones: [firing line], control: individual, members: [gunner]}
  # Has to wind up first.
  - {name: minigun, team: blue, at: [8, 31.5], facing: 0, zones: [firing line], control: individual, members: [{weapons: [minigun]}]}
  # Slow nails need a lead.
  - {name: nailgun, team: blue, at: [8, 40.5], facing: 0, zones: [firing line], control: individual, members: [{skill: 0.9, weapons: [q1_super_nailgun, q1_nailgun]}]}
  # Lobs over the cover that his rifle cannot get through.
  - {name: launcher, team: blue, at: [8, 49.5], facing: 0, zones: [firing line], control: individual, members: [grenadier]}
  # Runs one pistol dry, and draws the next. There is more ammunition behind him.
  - name: pistols
    team: blue
    at: [10, 58.5]
    facing: 0
    zones: [firing line]
    control: individual
    members: [{weapons: [{name: akimbo, clips: 0}, {name: pistol, clips: 0}]}]
  # Fires on the move, and closes in for the shotgun.
  - {name: rusher, team: blue, at: [8, 67.5], goal: [100, 67.5], control: individual, members: [rusher]}

  - {name: far, team: red, control: dummy, members: [{archetype: target, at: [62, 3], health: 100}, {archetype: target, at: [104, 6], health: 100}]}
  - {name: walker, team: red, control: dummy, at: [95, 13.5], patrol: [[18, 12], [95, 15]], members: [{archetype: target, health: 500}]}
  - {name: screened, team: red, control: dummy, at: [46, 19.5], patrol: [[46, 25.7], [46, 19.3]], members: [{archetype: target, health: 120}]}
  - {name: crowd, team: red, control: dummy, at: [44, 31.5], facing: 180, members: [{archetype: target, count: 3, health: 200}]}
  - {name: crosser, team: red, control: dummy, at: [27, 37.5], patrol: [[33, 43.8], [27, 37.2]], members: [target]}
  - {name: dug in, team: red, control: dummy, at: [44, 49.5], facing: 180, members: [{archetype: target, count: 2, health: 120}]}
  - {name: near, team: red, control: dummy, at: [23, 58.5], facing: 180, members: [{archetype: target, health: 400}]}
  - {name: armoured, team: red, control: dummy, members: [{archetype: target, at: [55, 66], armour: 100, health: 150}, {archetype: target, at: [80, 69], health: 150}]}

pickups:
  - {item: ammo, at: [3, 58.5], respawn: 15}
  - {item: ammo, at: [3, 49.5], respawn: 15}
  - {item: ammo, at: [3, 40.5], respawn: 15}
  - {item: ammo, at: [3, 31.5], respawn: 15}

obstacles:
  # The lanes
  - {line: [[0, 9], [112, 9]], thickness: 0.4}
  - {line: [[0, 18], [112, 18]], thickness: 0.4}
  - {line: [[0, 27], [112, 27]], thickness: 0.4}
  - {line: [[0, 36], [112, 36]], thickness: 0.4}
  - {line: [[0, 45], [112, 45]], thickness: 0.4}
  - {line: [[0, 54], [112, 54]], thickness: 0.4}
  - {line: [[0, 63], [112, 63]], thickness: 0.4}
  # Cover for the dummies
  - {kind: thin, rect: [42, 21, 0.3, 3]}
  - {kind: low, rect: [42, 46.5, 0.8, 6], height: 1.5}
  - {kind: low, rect: [34, 64.5, 1, 2.5]}
  - {kind: low, rect: [45, 68, 1, 2.5]}
  - {kind: low, rect: [68, 65, 1, 2.5]}
expect:
  - {metric: accuracy, min: 0.05}
  - {metric: stuck, max: 0.1}
