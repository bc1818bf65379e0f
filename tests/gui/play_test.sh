# Moves, fires and reloads in the real window, and finds it all in a replay that verifies.
source "$(dirname "$0")/harness.sh"

start_app "$source_dir/maps/duel.yaml"
eventually title_has "playing Grenadier 1"

xdotool mousemove 300 120 keydown a sleep 1 keyup a sleep 0.2 mousedown 1 sleep 0.3 mouseup 1 sleep 0.6 key r sleep 0.6 key space
eventually title_has paused
xdotool key ctrl+s
type_path "$work/played"
eventually test -s "$work/played.replay"
xdotool key t
eventually title_lacks playing
quit_app

"$app" replay verify "$work/played.replay"
"$app" replay trace "$work/played.replay" --every 100000 | tail -1 >"$work/end.json"
grep -q '"type": "shot", "agent": 1,' "$work/end.json"
grep -q '"type": "reload", "agent": 1,' "$work/end.json"
x=$(sed -E 's/.*"id": 1, "team": "blue", "squad": 1, "pos": \[([0-9]+).*/\1/' "$work/end.json")
((x < 14))
