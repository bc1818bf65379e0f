# Tunes a running fight, tries the value in the lab, and keeps it through a restart.
source "$(dirname "$0")/harness.sh"

cat >"$work/pair.yaml" <<EOF
size: [40, 20]
squads: [{team: blue, at: [9, 9], members: [gunner]}, {team: red, at: [30, 9], members: [gunner]}]
EOF
start_app "$work/pair.yaml" --paused
keys c
click 1174 668 # Aim, Base
type_line 2,5
eventually title_has "paused at tick 1"

keys F4
eventually title_has lab
click 120 105 # Edits against saved
keys Return
eventually title_has "lab, 400 fights"

keys F2
eventually title_has seed
keys r
eventually title_has "Save a replay"
click 676 397 # Save values
eventually grep -qF 'aim: {base: 2.5}' "$work/pair.yaml"
eventually title_lacks "paused"
quit_app
