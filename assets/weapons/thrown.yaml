version: 1
weapons:
  frag:
    type: projectile
    trigger: semi
    thrown: true
    contact: false
    damage: 130
    blast_radius: 5.5
    speed: 18
    gravity: 9.81
    bounce: 0.25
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
  knife:
    type: melee
    damage: 55
    refire: 0.6
    magazine: 2
    equip: 0.15
    put_down: 0.15
    loudness: 3
    suppression: 0.05
    strength: 0.3
    modes:
      stab: {reach: 1.8, usage: {direct: 1, spray: 1}}
      throw:
        type: projectile
        trigger: semi
        thrown: true
        recoverable: true
        speed: 20
        gravity: 9.81
        wind_up: 0.2
        range: 8
        reach: 16
        usage: {direct: 0.5, spray: 0.5}
  smoke:
    type: projectile
    trigger: semi
    thrown: true
    contact: false
    damage: 0
    smoke_radius: 5
    smoke_time: 18
    speed: 18
    gravity: 9.81
    bounce: 0.15
    fuse: 2.8
    wind_up: 0.45
    refire: 0.5
    magazine: 2
    range: 30
    reach: 34
    loudness: 0
    suppression: 0
    strength: 0.01
    usage: {lob: 1}
  claws:
    type: melee
    natural: true
    damage: 18
    refire: 0.9
    reach: 1.5
    equip: 0
    put_down: 0
    loudness: 3
    suppression: 0.05
    strength: 0.2
    usage: {direct: 1, spray: 1}
