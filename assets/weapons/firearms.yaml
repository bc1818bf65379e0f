# docs/reference/weapons.md explains each field.
version: 1
weapons:
  rifle:
    type: instant
    damage: 22
    ammo: jacketed
    refire: 0.11
    magazine: 30
    clips: 9
    reload: 2.2
    spread: 0.3
    recoil: 0.55
    climb: 0.25
    range: 55
    reach: 160
    suppression: 0.09
    modes:
      burst: {trigger: burst, burst: 3, usage: {direct: 1, spray: 0.7, suppress: 0.65, snipe: 0.5}}
      auto: {burst: 5, climb: 0.4, range: 45, usage: {direct: 0.85, spray: 0.9, suppress: 0.75}}
      semi: {trigger: semi, refire: 0.16, burst: 2, steadiness: 1.1, range: 80, usage: {direct: 0.88, spray: 0.4, suppress: 0.5, snipe: 0.6}}
  rifle_launcher:
    base: rifle
    label: Rifle + launcher
    equip: 0.45
    strength: 1.1
    modes:
      scope: {trigger: semi, refire: 0.3, zoom: 3, min_range: 50, range: 120, usage: {direct: 0.9, snipe: 0.8}}
    secondary:
      type: projectile
      trigger: semi
      damage: 95
      blast_radius: 4.5
      speed: 24
      gravity: 9.81
      fuse: 5.5
      refire: 0.8
      magazine: 1
      clips: 3
      reload: 2.6
      reload_by: round
      recoil: 3
      loudness: 40
      suppression: 0.6
      hit_zones: false
      modes:
        direct: {min_range: 14, range: 22, reach: 45, usage: {direct: 1, suppress: 0.4}}
        lob: {min_range: 20, range: 45, reach: 70, usage: {lob: 0.95}}
  saw:
    label: SAW
    type: instant
    damage: 20
    ammo: tracer
    refire: 0.085
    magazine: 100
    clips: 5
    reload: 4.5
    equip: 0.6
    burst: 5
    spread: 0.8
    recoil: 0.45
    climb: 0.2
    range: 100
    reach: 250
    loudness: 85
    suppression: 0.1
    steadiness: 0.85
    strength: 1.3
    usage: {direct: 1, spray: 0.9, suppress: 1}
  minigun:
    type: instant
    damage: 13
    ammo: tracer
    wind_up: 0.8
    refire: 0.025
    magazine: 400
    clips: 2
    reload: 6
    equip: 1
    put_down: 0.6
    burst: 35
    spread: 1.7
    recoil: 0.12
    range: 45
    reach: 150
    loudness: 110
    suppression: 0.04
    steadiness: 0.7
    strength: 1.6
    usage: {direct: 1, spray: 1, suppress: 1}
  smg:
    label: SMG
    type: instant
    damage: 21
    ammo: subsonic
    silencer: true
    laser: true
    refire: 0.07
    magazine: 32
    clips: 9
    reload: 1.7
    spread: 1
    recoil: 0.35
    climb: 0.15
    range: 32
    reach: 110
    loudness: 90
    suppression: 0.05
    strength: 0.9
    modes:
      auto: {burst: 5, usage: {direct: 0.9, spray: 1, suppress: 0.6}}
      semi: {trigger: semi, refire: 0.14, burst: 2, range: 45, usage: {direct: 0.72, snipe: 0.3}}
  shotgun:
    type: instant
    trigger: semi
    damage: 100
    ammo: buckshot
    refire: 0.75
    magazine: 7
    clips: 6
    reload: 0.55
    reload_by: round
    spread: 0.4
    recoil: 3
    range: 13
    reach: 45
    suppression: 0.25
    usage: {direct: 1, spray: 1, suppress: 0.5}
  sniper:
    label: Sniper rifle
    type: instant
    trigger: semi
    damage: 60
    ammo: jacketed
    refire: 1.6
    magazine: 5
    clips: 12
    reload: 0.6
    reload_by: round
    equip: 0.6
    recoil: 3
    reach: 300
    loudness: 100
    suppression: 0.35
    steadiness: 1.15
    strength: 1.2
    modes:
      open: {min_range: 12, range: 30, usage: {direct: 0.8, spray: 0.3, suppress: 0.4}}
      2x: {zoom: 2, min_range: 22, range: 60, usage: {direct: 0.9, suppress: 0.45, snipe: 0.9, scan: 1}}
      4x: {zoom: 4, min_range: 45, range: 200, usage: {direct: 0.8, snipe: 1, scan: 0.9}}
  pistol:
    type: instant
    trigger: semi
    damage: 16
    ammo: hollow_point
    refire: 0.22
    magazine: 12
    clips: 4
    reload: 1.4
    reload_by: pool
    equip: 0.25
    put_down: 0.2
    burst: 3
    spread: 0.8
    recoil: 0.9
    range: 15
    reach: 70
    loudness: 45
    suppression: 0.05
    strength: 0.5
    usage: {direct: 0.6, spray: 0.55, suppress: 0.3, snipe: 0.2}
  akimbo:
    base: pistol
    label: Akimbo pistols
    akimbo: true
    equip: 0.4
    burst: 6
    spread: 1.3
    strength: 0.7
    usage: {direct: 0.7, spray: 0.9, suppress: 0.45, snipe: 0.1}
