version: 1
weapons:
  frag:
    type: projectile
    damage: 130
    blast_radius: 5.5
    speed: 18
    fuse: 3.4
    wind_up: 0.45
    refire: 0.5
    magazine: 4
    range: 30
    reach: 34
    loudness: 0
    suppression: 0.7
    strength: 0.7
    usage: {lob: 1}
