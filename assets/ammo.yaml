# Types of ammunition. A weapon names one as its `ammo`; docs/reference/weapons.md explains each field.
version: 1
ammo:
  jacketed: {damage: 1, armour_effect: 0.7, penetrates: true, pierces: 1}
  hollow_point: {damage: 1.25, armour_effect: 2}
  subsonic: {damage: 0.85, loudness: 0.5, range: 0.8}
  slug: {damage: 0.75, range: 2.5, penetrates: true}
  buckshot: {damage: 1, pellets: 9, spread: 1.6, armour_effect: 1.5}
  tracer: {base: jacketed, suppression: 1.25, tracer: true}
