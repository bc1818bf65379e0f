# `--follow` waits for a game, shows its capture as it grows, and outlasts a crash and a restart.
source "$(dirname "$0")/harness.sh"

game=$(dirname "$app")/ai/example/grid_skirmish
"$game" --capture "$work/first" >/dev/null
"$game" --capture "$work/second" --level house >/dev/null
live=$work/live.capture

"$app" "$live" --follow &
app_pid=$!
eventually title_has "waiting for the game"

# The game stops in the middle of a write, and then goes on.
size=$(stat -c %s "$work/first")
head -c $((size / 3)) "$work/first" >"$live"
eventually title_has "the game has stopped writing"
head -c $((size / 2)) "$work/first" | tail -c +$((size / 3 + 1)) >>"$live"
eventually title_has ", live"

cat "$work/second" >"$live"
eventually title_has "the game has ended"
xdotool mousemove 640 20 windowfocus --sync "$(window)"
quit_app
cmp "$work/second" "$live"
