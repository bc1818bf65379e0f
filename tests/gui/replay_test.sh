# Records, reopens, scrubs and branches in the real window.
source "$(dirname "$0")/harness.sh"

cat > "$work/still.yaml" <<'MAP'
size: [60, 40]
squads:
  - {team: blue, control: dummy, members: [{archetype: gunner, at: [30, 20]}]}
  - {team: blue, control: dummy, at: [5, 5], patrol: [[55, 5], [5, 5]], members: [rifleman]}
MAP
start_app "$work/still.yaml" --at 50

xdotool key ctrl+r
type_path "$work/first"
eventually title_has recording
sleep 0.5
xdotool key ctrl+r
eventually title_lacks recording
"$app" replay verify "$work/first.replay"
before=$(cksum <"$work/first.replay")

xdotool key ctrl+o
type_path "$work/first.replay"
eventually title_has first.replay

# A click on the timeline pauses there.
click 500 640
eventually title_has "paused at tick"
tick=$(paused_tick)
((tick > 600 && tick < 1200))

# The gunner stands at the centre of the map panel.
xdotool key c sleep 0.3 mousemove 581 295 sleep 0.2 mousedown 1 sleep 0.2 mousemove 680 380 sleep 0.3 mouseup 1
eventually title_has "paused at tick $((tick + 1)), branch"

xdotool key ctrl+s
type_path "$work/second"
eventually test -s "$work/second.replay"
quit_app
"$app" replay verify "$work/second.replay"
[[ $("$app" replay info "$work/second.replay") == *"Moved Gunner 1"* ]]
[[ $(cksum <"$work/first.replay") == "$before" ]]
