# Each gives only what differs from its base, which is `army` unless it names another.
version: 1
factions:
  army:
    description: Trained soldiers, who hold a line, cover each other and clear rooms.
  militia:
    description: Loose and loud. They spray from wherever they stand, and break at the first losses.
    kit: {label: Irregular, skill: 0.3, weapons: [{name: rifle, clips: 8}, pistol]}
    tuning:
      aim: {fire_below: 8}
      weapon: {burst_scale: 2.5, burst_pause: 0.3}
      cover: {spacing: 8, lane: 0.05, peek_time: 4, hide_time: 1}
      frontline: {lane_width: 11}
      confidence: {worried_below: 0.7, panicked_below: 0.45, casualty_weight: 1.6, contagion: 0.15}
      squad: {march_spacing: 6.5, callout_gap: 1.5, chatter: 1, engage_range: 48}
      senses: {footsteps: 18}
    manoeuvres: {form_up: 0, flank: 0, clear_rooms: 0, take_turns: 0, fire_in_ranks: 0, volley: 0, smoke: 0}
    callouts:
      contact: Over there! Over there!
      push: Get them!
      fall_back: Run for it!
      man_down: They got him!
      pinned: Help me!
      moving: Out of my way!
      covering: Eat this!
      last_stand: Stay back!
  scavengers:
    description: Quick and light. They fire for a few seconds, run, come again from another side, and take what lies about.
    kit: {label: Scavenger, health: 90, carry: 5, weapons: [{name: smg, clips: 3}, pistol, knife]}
    tuning:
      weapon: {greed: 0.9, fetch_risk: 0.25}
      squad: {engage_range: 28, closing_rate: 1.5, patience: 0, march_spacing: 2}
      frontline: {lane_width: 3.5}
      confidence: {worried_below: 0.3, panicked_below: 0.15}
      move: {walk: 3.4, sprint: 6.4}
      senses: {footsteps: 6}
    manoeuvres: {hit_and_run: 1, form_up: 0, clear_rooms: 0, volley: 0}
    callouts:
      contact: Fresh pickings!
      scatter: Scatter!
      push: Strip them!
      fall_back: Not worth it!
      search: Sniff them out.
  horde:
    description: No cover and no fear. They make for any noise, from every side and through every door.
    kit: {label: Ghoul, role: rusher, health: 50, carry: 1, weapons: [claws]}
    tuning:
      cover: {use: 0, pinned_above: 1}
      frontline: {use: 0}
      confidence: {worried_below: 0, panicked_below: 0}
      perception: {share_interval: 3}
      aim: {suppression: 0, flinch: 0, patience: 0}
      weapon: {fetch_risk: 10}
      squad: {callout_gap: 3, split_distance: 5000}
      move: {walk: 1.4, sprint: 3.6, breach_time: 8}
      senses: {sight_range: 40, attention: 2, loot_range: 0}
    manoeuvres: {swarm: 1, form_up: 0, flank: 0, clear_rooms: 0, close_fight: 0, garrison: 0, take_turns: 0, fire_in_ranks: 0, volley: 0, watch_flank: 0, take_shelter: 0, give_ground: 0}
    callouts:
      contact: Graaah!
      alarm: Graaah!
      suspicious: Hrrm?
      push: Rrraagh!
      search: ""
      man_down: ""
      all_clear: ""
      joining: ""
      open_fire: Graaah!
