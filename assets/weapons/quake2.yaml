# Quake II as Champandard's table prints it, at 32 units to the metre. The game's code differs in places.
# The table gives spread in two directions; here it is their mean, at 0.004 degrees a unit.
version: 1
weapons:
  q2_blaster:
    label: Q2 blaster
    type: projectile
    damage: 20
    refire: 0.5
    speed: 31.25
    cost: 0
    range: 20
    reach: 90
    hit_zones: false
    strength: 0.4
    usage: {direct: 0.35, spray: 0.35, suppress: 0.3, snipe: 0.2}
  q2_shotgun:
    label: Q2 shotgun
    type: instant
    damage: 4
    pellets: 12
    refire: 1
    dps: 40
    spread: 2
    magazine: 30
    range: 15
    reach: 80
    hit_zones: false
    strength: 0.6
    usage: {direct: 0.6, spray: 0.6, suppress: 0.3}
  q2_super_shotgun:
    base: q2_shotgun
    label: Q2 super shotgun
    damage: 6
    pellets: 20
    cost: 2
    dps: 120
    spread: 3
    range: 10
    strength: 0.9
    usage: {direct: 0.9, spray: 1, suppress: 0.3}
  q2_machinegun:
    label: Q2 machine gun
    type: instant
    damage: 8
    refire: 0.1
    burst: 7
    spread: 1.6
    climb: 0.25
    magazine: 150
    range: 28
    reach: 120
    suppression: 0.05
    hit_zones: false
    strength: 0.75
    usage: {direct: 0.65, spray: 0.7, suppress: 0.8, snipe: 0.3}
  q2_chaingun:
    base: q2_machinegun
    label: Q2 chaingun
    damage: 6
    climb: 0
    magazine: 300
    suppression: 0.03
    strength: 1.1
    modes:
      slow: {refire: 0.05, burst: 14, usage: {direct: 0.75, spray: 0.9, suppress: 0.8}}
      fast: {refire: 0.025, burst: 30, wind_up: 0.5, usage: {direct: 0.85, spray: 0.9, suppress: 1}}
  q2_grenade_launcher:
    label: Q2 grenade launcher
    type: projectile
    damage: 120
    blast_radius: 5
    splash_edge: 40
    self_splash: 0.5
    refire: 1
    speed: 18.75 # the middle of the table's 400 to 800 units a second
    launch_pitch: 18.435
    gravity: 25
    bounce: 0.5
    fuse: 2.5
    magazine: 12
    range: 14
    reach: 20
    suppression: 0.6
    hit_zones: false
    strength: 0.9
    modes:
      direct: {usage: {direct: 0.6, suppress: 0.5}}
      lob: {usage: {lob: 1}}
  q2_rocket_launcher:
    label: Q2 rocket launcher
    type: projectile
    damage: 120
    blast_radius: 3.75
    splash_edge: 60
    self_splash: 0.5
    refire: 1.25
    speed: 20.31
    fuse: 8
    magazine: 12
    min_range: 7
    range: 28
    reach: 150
    suppression: 0.6
    hit_zones: false
    strength: 1.3
    usage: {direct: 1, spray: 0.5, suppress: 0.8, snipe: 0.3}
  q2_hyperblaster:
    label: Q2 hyperblaster
    type: projectile
    damage: 20
    refire: 0.1
    burst: 7
    speed: 31.25
    magazine: 100
    range: 22
    reach: 90
    suppression: 0.06
    hit_zones: false
    strength: 1.2
    usage: {direct: 0.95, spray: 0.95, suppress: 0.9, snipe: 0.2}
  q2_railgun:
    label: Q2 railgun
    type: beam
    trigger: semi
    damage: 100
    refire: 1.5
    dps: 67
    magazine: 15
    min_range: 12
    range: 150
    reach: 256
    steadiness: 1.5
    suppression: 0.35
    hit_zones: false
    strength: 1.4
    usage: {direct: 0.9, spray: 0.4, suppress: 0.3, snipe: 1}
