# Selects a soldier, pauses and steps in the real window, with real mouse and key events.
source "$(dirname "$0")/harness.sh"

# The gunner stands at the centre of the map, which the camera puts at the centre of the map panel.
cat > "$work/still.yaml" <<'MAP'
size: [60, 40]
squads:
  - {team: blue, control: dummy, members: [{at: [10, 10]}, {archetype: gunner, at: [30, 20]}]}
MAP
start_app "$work/still.yaml"

click 581 295
eventually title_has "Gunner 2"

keys space
eventually title_has "paused at tick"
tick=$(paused_tick)
keys period
eventually title_has "paused at tick $((tick + 1)),"
# If the step had set the fight going, these frames would carry it on, and a step back would not undo it.
draw_frames
draw_frames
keys comma
eventually title_has "paused at tick $tick,"

click 45 576 # Restart
eventually title_has "paused at tick 0,"
click 700 150
eventually title_lacks "Gunner"

# Keys typed into a dialog reach nothing else, and a bad map leaves the open one alone.
keys ctrl+o
type_line "no such 1.map n r"
eventually title_has "still.yaml, seed 1, paused at tick 0 - Cannot open no such 1.map n r"
keys Escape
eventually title_lacks "Cannot open"

cp "$work/still.yaml" "$work/other.yaml"
keys ctrl+o
type_line "$work/other.yaml"
eventually title_has "other.yaml"

keys F6
eventually title_has armoury
keys F2
eventually title_lacks armoury

# The layout is remembered.
keys 6
drag 232 300 300 300
quit_app
grep -q '"left": 300' "$XDG_CONFIG_HOME/sandtable/layout.json"
grep -q '"cover": true' "$XDG_CONFIG_HOME/sandtable/layout.json"
grep -q '"frontline": true' "$XDG_CONFIG_HOME/sandtable/layout.json"
