# The first weapon starts in hand.
version: 1
archetypes:
  rifleman:
    weapons: [rifle, pistol, {name: frag, rounds: 1}]
  gunner:
    weapons: [saw, pistol]
  grenadier:
    weapons: [rifle, pistol, frag]
  marksman:
    skill: 0.7
    weapons: [sniper, pistol]
  rusher:
    armour: 25
    weapons: [smg, pistol, {name: frag, rounds: 2}]
