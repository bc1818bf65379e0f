# Draws a two-storey house with a fight in it, from nothing, as the manual does; then a prefab and a backdrop.
source "$(dirname "$0")/harness.sh"

start_app --paused
keys ctrl+n
eventually title_has "untitled.yaml, editing"
point 580 295
xdotool click --repeat 6 --delay 30 4

# The ground floor has two rooms, with a front door, a door between them, a window and stairs.
keys b; drag 560 200 740 380; drag 740 200 850 380
eventually title_has "Wall 2"
keys n; click 560 330; click 740 320
keys i; click 640 380
keys u; drag 600 218 685 218
eventually title_has "Stairs 6"

# One room lies over both, with two windows and a guard.
keys Prior
eventually title_has "Storey 1"
keys b; drag 560 200 850 380
keys i; click 560 300; click 700 380
keys s; click 790 300
eventually title_has "Alpha"

# The attackers start outside, and their goal is upstairs.
keys Next; click 280 460
eventually title_has "Bravo"
keys Prior g; click 780 250
eventually title_has "Goal"

keys ctrl+s
type_line "$work/house"
eventually title_has "house.yaml, editing"
[[ $("$app" check "$work/house.yaml" 2>&1) == *": ok" ]]
count() { grep -c -- "$1" "$work/house.yaml"; }
[[ $(count 'kind: wall') == 3 && $(count 'kind: door') == 2 && $(count 'kind: window') == 3 ]]
[[ $(count 'kind: floor.*storey: 1') == 1 && $(count 'storey: 1') == 5 && $(count 'goal: \[.*, .*, 3\]') == 1 ]]
[[ $("$app" sim "$work/house.yaml" --json) != *'"outcome": "timeout"'* ]]

# The whole house becomes a prefab, and is stamped beside itself, turned.
keys v Next Escape; drag 520 160 900 420
keys Prior; xdotool keydown shift; drag 520 160 620 420; xdotool keyup shift
keys ctrl+shift+g
click 1100 230; type_line "my house"
eventually test -s "$work/Sandtable/prefabs/my house.yaml"
keys Next t; click 1050 250; keys q; click 380 220
keys ctrl+s
eventually grep -q my_house "$work/house.yaml"
[[ $(count 'group: group') == 10 && $(count 'group: my_house') == 10 && $(count 'kind: stairs.*angle: 90') == 1 ]]

# Half the width of a picture is marked as 45 m.
cp "$source_dir/docs/images/editor.png" "$work/plan.png"
keys Home; click 116 113; click 184 167
click 1100 150; click 1100 174; type_line plan.png
click 1100 263; drag 300 200 635 200
click 1190 288; type_line 45
keys ctrl+s
eventually grep -q 'rect: \[0, 0, \(89\|90\)' "$work/house.yaml"
[[ $(count 'file: plan.png') == 1 && $("$app" check "$work/house.yaml" 2>&1) == *": ok" ]]

keys F3
eventually title_has "house.yaml, seed"
quit_app
