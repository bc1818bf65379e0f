# The figures of Quake (1996) at 32 units to the metre, so its gravity is 25 m/s^2. Nothing is reloaded.
version: 1
weapons:
  q1_axe:
    label: Q1 axe
    type: melee
    damage: 20
    refire: 0.5
    reach: 2
    loudness: 5
    hit_zones: false
    strength: 0.2
  q1_shotgun:
    label: Q1 shotgun
    type: instant
    damage: 4
    pellets: 6
    refire: 0.5
    magazine: 50
    spread: 1.3
    range: 22
    reach: 64
    hit_zones: false
    strength: 0.5
    usage: {direct: 0.5, spray: 0.5, suppress: 0.4, snipe: 0.3}
  q1_super_shotgun:
    base: q1_shotgun
    label: Q1 super shotgun
    pellets: 14
    cost: 2
    refire: 0.7
    spread: 3.6
    range: 9
    strength: 0.8
    usage: {direct: 0.85, spray: 1, suppress: 0.4}
  q1_nailgun:
    label: Q1 nailgun
    type: projectile
    damage: 9
    refire: 0.1
    burst: 8
    speed: 31.25
    fuse: 6
    magazine: 150
    range: 22
    reach: 120
    suppression: 0.05
    hit_zones: false
    strength: 0.8
    usage: {direct: 0.7, spray: 0.7, suppress: 0.8, snipe: 0.2}
  q1_super_nailgun:
    base: q1_nailgun
    label: Q1 super nailgun
    damage: 18
    cost: 2
    strength: 1.1
    usage: {direct: 0.9, spray: 0.9, suppress: 1, snipe: 0.3}
  q1_grenade_launcher:
    label: Q1 grenade launcher
    type: projectile
    damage: 120
    blast_radius: 5
    splash_edge: 40
    self_splash: 0.5
    refire: 0.6
    speed: 19.764 # 600 units a second forward and 200 up
    launch_pitch: 18.435
    gravity: 25
    bounce: 0.5
    fuse: 2.5
    magazine: 12
    range: 16
    reach: 22
    suppression: 0.6
    hit_zones: false
    strength: 0.9
    modes:
      direct: {usage: {direct: 0.6, suppress: 0.5}}
      lob: {usage: {lob: 1}}
  q1_rocket_launcher:
    label: Q1 rocket launcher
    type: projectile
    damage: 100
    damage_random: 20
    splash: 120
    blast_radius: 5
    splash_edge: 40
    self_splash: 0.5
    refire: 0.8
    speed: 31.25
    fuse: 5
    magazine: 12
    min_range: 9
    range: 35
    reach: 150
    suppression: 0.6
    hit_zones: false
    strength: 1.5
    usage: {direct: 1, spray: 0.5, suppress: 0.8, snipe: 0.4}
  q1_lightning_gun:
    label: Q1 lightning gun
    type: beam
    damage: 30
    refire: 0.1
    burst: 6
    discharge: 35
    magazine: 50
    range: 18.75
    reach: 18.75
    hit_zones: false
    strength: 1.4
    usage: {direct: 1, spray: 1, suppress: 0.3}
