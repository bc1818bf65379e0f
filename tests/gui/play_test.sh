# Moves, fires and reloads in the real window, and finds it all in a replay that verifies.
source "$(dirname "$0")/harness.sh"

cat >"$work/yard.yaml" <<'MAP'
size: [60, 40]
squads: [{team: blue, at: [15, 20], facing: 0, members: [{archetype: grenadier, player: true}]}]
MAP
start_app "$work/yard.yaml"
eventually title_has "playing Grenadier 1"

keys space
eventually title_has paused
point 300 120
play_for 30 keyup a keydown a
play_for 15 keyup a mousedown 1
play_for 20 mouseup 1
play_for 20 key r
keys ctrl+s
type_line "$work/played"
eventually test -s "$work/played.replay"
keys t
eventually title_lacks playing
quit_app

"$app" replay verify "$work/played.replay"
"$app" replay trace "$work/played.replay" --every 100000 | tail -1 >"$work/end.json"
grep -q '"type": "shot", "agent": 1,' "$work/end.json"
grep -q '"type": "reload", "agent": 1,' "$work/end.json"
x=$(sed -E 's/.*"id": 1, "team": "blue", "squad": 1, "pos": \[([0-9]+).*/\1/' "$work/end.json")
((x < 14))
