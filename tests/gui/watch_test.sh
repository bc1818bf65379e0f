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

xdotool key space
eventually title_has "paused at tick"
tick=$(paused_tick)
xdotool key period
eventually title_has "paused at tick $((tick + 1)),"
sleep 0.5
[[ $(paused_tick) == $((tick + 1)) ]]
xdotool key comma
eventually title_has "paused at tick $tick,"

click 45 576 # Restart
eventually title_has "paused at tick 0,"
click 700 150
eventually title_lacks "Gunner"

# Keys typed into a dialog reach nothing else, and a bad map leaves the open one alone.
xdotool key ctrl+o
sleep 1
xdotool type --delay 40 "no such 1.map n r"
xdotool key Return
eventually title_has "still.yaml, seed 1, paused at tick 0 - Cannot open no such 1.map n r"
xdotool key Escape
eventually title_lacks "Cannot open"

xdotool key ctrl+o
sleep 1
xdotool type --delay 40 "$source_dir/maps/street.yaml"
xdotool key Return
eventually title_has "street.yaml"

xdotool key F6
eventually title_has armoury
xdotool key F2
eventually title_lacks armoury

# The layout is remembered.
xdotool key 6 mousemove 232 300 mousedown 1 sleep 0.3 mousemove 300 300 sleep 0.5 mouseup 1 sleep 0.5
quit_app
grep -q '"left": 300' "$XDG_CONFIG_HOME/sandtable/layout.json"
grep -q '"cover": true' "$XDG_CONFIG_HOME/sandtable/layout.json"
grep -q '"frontline": true' "$XDG_CONFIG_HOME/sandtable/layout.json"
