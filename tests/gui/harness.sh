# Sourced by the window tests: a private X server, and ways to drive the app in it.
# The app's title bar gives its map, seed, paused tick and selection, so the tests read that.
set -euo pipefail

app=$1
source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
for tool in Xvfb xdotool; do
  command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed"; exit 77; }
done

work=$(mktemp -d)
app_pid=
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset "${server_options[@]}" 3>"$work/display" 2>"$work/xvfb.log" &
server_pid=$!
trap 'kill $app_pid $server_pid 2>/dev/null || true; wait; rm -rf "$work"' EXIT

# Runs a command until it succeeds, for up to 30 seconds.
eventually() {
  for _ in $(seq 300); do
    if "$@"; then return 0; fi
    sleep 0.1
  done
  echo "never true: $*; the title is '$(title)'"
  exit 1
}

window() { xdotool search --onlyvisible --name 'Sandtable$' 2>/dev/null | head -1; }
title() { xdotool getwindowname "$(window)" 2>/dev/null || true; }
title_has() { [[ $(title) == *"$1"* ]]; }
title_lacks() { [[ $(title) == *Sandtable && $(title) != *"$1"* ]]; }
paused_tick() { title | sed -n 's/.*paused at tick \([0-9]*\).*/\1/p'; }
click() { xdotool mousemove "$1" "$2" click 1; }
drag() { xdotool mousemove "$1" "$2" sleep 0.15 mousedown 1 sleep 0.15 mousemove "$3" "$4" sleep 0.15 mouseup 1 sleep 0.15; }
type_path() { sleep 1; xdotool type --delay 30 "$1"; xdotool key Return; }

start_app() {
  "$app" "$@" &
  app_pid=$!
  eventually title_has seed
  xdotool mousemove 640 20 windowfocus --sync "$(window)"
}

quit_app() {
  xdotool key ctrl+q
  wait "$app_pid"
  app_pid=
}

eventually test -s "$work/display"
DISPLAY=:$(cat "$work/display")
export LSAN_OPTIONS=suppressions=$source_dir/tests/gui/leaks.txt
export DISPLAY HOME=$work XDG_CONFIG_HOME=$work/config SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy GDK_SCALE=1
