version: 1
tuning:
  aim: {base: 2.5}
  damage: {head: 3}
