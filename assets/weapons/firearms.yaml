# docs/maps.md explains each field.
version: 1
weapons:
  rifle:
    type: instant
    damage: 25
    penetrates: true
    refire: 0.11
    magazine: 30
    clips: 9
    reload: 2.2
    burst: 3
    spread: 0.3
    recoil: 0.45
    range: 55
    reach: 160
    suppression: 0.09
    usage: {direct: 1, spray: 0.8, suppress: 0.7, snipe: 0.6}
  saw:
    label: SAW
    type: instant
    damage: 22
    penetrates: true
    refire: 0.085
    magazine: 100
    clips: 5
    reload: 4.5
    equip: 0.6
    burst: 7
    spread: 0.8
    recoil: 0.3
    range: 60
    reach: 160
    loudness: 85
    suppression: 0.1
    steadiness: 0.85
    strength: 1.3
    usage: {direct: 0.95, spray: 0.9, suppress: 1, snipe: 0.5}
  smg:
    label: SMG
    type: instant
    damage: 17
    refire: 0.07
    magazine: 32
    clips: 9
    reload: 1.7
    burst: 5
    spread: 1
    recoil: 0.3
    range: 25
    reach: 90
    loudness: 55
    suppression: 0.05
    strength: 0.9
    usage: {direct: 0.9, spray: 1, suppress: 0.6, snipe: 0.3}
  sniper:
    label: Sniper rifle
    type: instant
    damage: 60
    penetrates: true
    refire: 1.6
    magazine: 5
    clips: 12
    reload: 3
    equip: 0.6
    recoil: 3
    range: 150
    min_range: 18
    reach: 300
    loudness: 100
    suppression: 0.35
    steadiness: 2.2
    strength: 1.2
    usage: {direct: 0.9, spray: 0.3, suppress: 0.4, snipe: 1}
  pistol:
    type: instant
    damage: 20
    refire: 0.25
    magazine: 12
    clips: 4
    reload: 1.4
    equip: 0.25
    put_down: 0.2
    burst: 2
    spread: 0.8
    recoil: 0.9
    range: 15
    reach: 70
    loudness: 45
    suppression: 0.05
    strength: 0.5
    usage: {direct: 0.6, spray: 0.55, suppress: 0.3, snipe: 0.2}
