version: 1
ammo:
  dart: {damage: 0.5, pellets: 2, armour_effect: 0.7, penetrates: true}
