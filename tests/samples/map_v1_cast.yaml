version: 1
factions:
  raiders: {base: militia, tuning: {move: {sprint: 6}}, manoeuvres: {flank: 2}, kit: {skill: 0.4}, callouts: {contact: Oi!}}
archetypes:
  brute: {base: rifleman, armour: 200, side_armour: 80, back_armour: 0, tuning: {move: {walk: 2}}}
