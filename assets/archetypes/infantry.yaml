# The first weapon starts in hand.
version: 1
archetypes:
  rifleman:
    weapons: [rifle, pistol, {name: frag, rounds: 1}]
  gunner:
    weapons: [saw, pistol]
  grenadier:
    weapons: [rifle_launcher, pistol, {name: frag, rounds: 3}]
  marksman:
    role: marksman
    skill: 0.7
    weapons: [sniper, pistol]
  rusher:
    role: rusher
    armour: 50
    weapons: [shotgun, smg, knife, {name: frag, rounds: 2}]
  heavy:
    health: 160
    armour: 300
    back_armour: 0
    weapons: [minigun, pistol]
    tuning:
      move: {walk: 2, sprint: 3}
      aim: {turn_rate: 110}
