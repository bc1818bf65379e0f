# Records, reopens, scrubs and branches in the real window.
source "$(dirname "$0")/harness.sh"

cat > "$work/still.yaml" <<'MAP'
size: [60, 40]
squads:
  - {team: blue, control: dummy, members: [{archetype: gunner, at: [30, 20]}]}
  - {team: blue, control: dummy, at: [5, 5], patrol: [[55, 5], [5, 5]], members: [rifleman]}
MAP
start_app "$work/still.yaml" --at 50 --paused
eventually tick_is 1500

keys ctrl+r
type_line "$work/first"
eventually title_has recording
play_for 15
keys ctrl+r
eventually title_lacks recording
"$app" replay verify "$work/first.replay"
before=$(cksum <"$work/first.replay")

keys ctrl+o
type_line "$work/first.replay"
eventually title_has first.replay

# A click on the timeline pauses there.
click 500 640
in_the_middle() { tick=$(paused_tick) && ((tick > 600 && tick < 1200)); }
eventually in_the_middle

# The gunner stands at the centre of the map panel.
keys c
drag 581 295 680 380
eventually title_has "paused at tick $((tick + 1)), branch"

keys ctrl+s
type_line "$work/second"
eventually test -s "$work/second.replay"
quit_app
"$app" replay verify "$work/second.replay"
[[ $("$app" replay info "$work/second.replay") == *"Moved Gunner 1"* ]]
[[ $(cksum <"$work/first.replay") == "$before" ]]
