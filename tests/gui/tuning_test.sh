# Tunes a running fight, tries the value in the lab, and keeps it through a restart.
source "$(dirname "$0")/harness.sh"

cat >"$work/pair.yaml" <<EOF
size: [40, 20]
squads: [{team: blue, at: [9, 9], members: [gunner]}, {team: red, at: [30, 9], members: [gunner]}]
EOF
start_app "$work/pair.yaml" --paused
xdotool key c sleep 0.5
click 1174 668 # Aim, Base
type_path 2,5
eventually title_has "paused at tick 1"

xdotool key F4 sleep 0.5
click 120 105 # Edits against saved
xdotool sleep 0.3 key Return
eventually title_has "lab, 400 fights"

xdotool key F2 sleep 0.3 key r
eventually title_has "Save a replay"
sleep 0.5
click 676 397 # Save values
eventually grep -qF 'aim: {base: 2.5}' "$work/pair.yaml"
eventually title_lacks "paused"
quit_app
