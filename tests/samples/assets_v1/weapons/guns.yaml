version: 1
weapons:
  carbine:
    type: instant
    damage: 40
    ammo: dart
    magazine: 20
    clips: 3
    modes:
      auto: {refire: 0.1, usage: {direct: 1, suppress: 0.5}}
      semi: {trigger: semi, refire: 0.2}
    secondary: {type: projectile, trigger: semi, speed: 24, gravity: 9.81, blast_radius: 4, magazine: 1}
  quiet_carbine: {base: carbine, silencer: true}
