version: 1
archetypes:
  scout: {label: Scout, skill: 0.8, armour: 20, weapons: [quiet_carbine], selector: wary, role: marksman}
