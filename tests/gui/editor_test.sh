# Draws a level from nothing with the mouse, saves, reopens and plays it; then loses no edit to a kill.
source "$(dirname "$0")/harness.sh"

# By the column and the height of its button.
tool() { click $((48 + 68 * $1)) "$2"; }

start_app --paused
keys ctrl+n
eventually title_has "untitled.yaml, editing"

tool 1 141; drag 560 150 570 250; drag 560 340 570 440
eventually title_has "Wall 2"
tool 1 219; drag 760 280 760 310
tool 2 113; tool 0 167; drag 700 100 900 490
tool 1 167; drag 840 260 890 330
tool 2 167; drag 762 275 790 315
eventually title_has "Fortification"
tool 0 141; drag 290 295 800 295; click 820 200
eventually title_has "Bravo"

keys ctrl+s
type_line "$work/level"
eventually title_has "level.yaml, editing"
[[ $("$app" check "$work/level.yaml" 2>&1) == *": ok" ]]
for kind in wall low defend home fortification; do grep -q "kind: $kind" "$work/level.yaml"; done

# Keys that go into a name reach nothing else.
cp "$work/level.yaml" "$work/before.yaml"
click 1190 122
xdotool type "wasd q h"
keys Left Delete Return
eventually title_has "Wasd q"
keys ctrl+s
eventually title_has "level.yaml, editing"
sed 's/name: bravo/name: "wasd q "/' "$work/before.yaml" | cmp - "$work/level.yaml"
quit_app

start_app "$work/level.yaml" --paused
keys F3
eventually title_has editing
keys F3
eventually title_has "level.yaml, seed"
keys Tab space
eventually title_has "Rifleman 1"
[[ $("$app" sim "$work/level.yaml" --json) != *'"outcome": "timeout"'* ]]

# Outside the editor, the save key offers to save the edits too.
keys F3
eventually title_has editing
keys e
drag 400 150 410 200
keys F3
eventually title_has "level.yaml*, seed"
keys ctrl+s
eventually title_has "Save the map, or a replay?"
keys Return
eventually title_has "level.yaml, seed"
[[ $(grep -c 'kind: low' "$work/level.yaml") == 2 ]]

keys F3
eventually title_has editing
keys w
drag 400 400 450 450
eventually compgen -G "$XDG_CONFIG_HOME/sandtable/autosave/*.yaml"
keys ctrl+q
eventually title_has "Save your edits"
kill -9 "$app_pid"
wait "$app_pid" || true

start_app
eventually title_has "Restore your edits to level.yaml"
draw_frames
keys Return
eventually title_has "level.yaml*, editing"
keys ctrl+q
eventually title_has "Save your edits"
xdotool key Return
wait "$app_pid"
app_pid=
[[ $(grep -c 'kind: wall' "$work/level.yaml") == 3 && -z $(ls "$XDG_CONFIG_HOME/sandtable/autosave") ]]
