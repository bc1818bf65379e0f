# Vote tables. A squad, member or archetype names one as its `selector`; docs/reference/selectors.md explains them.
version: 1
votes:
  # Champandard's table, with his two timing rules.
  article:
    features:
      multiple_enemies: {damage: 4}
      long_distance: {precision: 2}
      medium_distance: {dps: 1, precision: 1}
      short_distance: {dps: 2}
      moving_forward: {precision: 1}
      moving_backward: {spread: 1}
      restricted_movement: {splash: 3}
      ambush: {precision: 2}
      seek: {damage: 1}
      fleeing: {dps: 1}
    ammo: 1
    min_interval: 3
    hold_while_firing: true
  # That table gives nearly every vote to a launcher, as it never asks whether a shot will arrive.
  voting:
    base: article
    features:
      always: {reach: 6, time_to_hit: -3, self_splash: -8}
