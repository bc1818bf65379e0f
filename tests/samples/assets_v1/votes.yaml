version: 1
votes:
  wary:
    features: {ambush: {precision: 2}, always: {reach: 6}}
    ammo: 1
    min_interval: 4
