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
# With -r a key does not repeat, however long a busy machine leaves it down.
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset -r "${server_options[@]}" 3>"$work/display" 2>"$work/xvfb.log" &
server_pid=$!
trap 'kill $app_pid $server_pid 2>/dev/null || true; wait; rm -rf "$work"' EXIT

# Runs a command until it succeeds, for up to 90 seconds.
eventually() {
  local deadline=$((SECONDS + 90))
  while ((SECONDS < deadline)); do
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
tick_is() { [[ $(paused_tick) == "$1" ]]; }
tick_is_past() { (($(paused_tick) + 0 > $1)); }

# Holds later input back until the app has drawn eight frames, in which a panel or a dialog opens and takes the
# focus. The title does not show these. The app draws a frame after each press or release of a mouse button, and
# has no use for button 8, so this holds at any speed.
draw_frames() { xdotool click --repeat 4 --delay 1 8; }

keys() { for key; do xdotool key "$key"; draw_frames; done; }
point() { xdotool mousemove "$1" "$2"; draw_frames; }
click() { point "$1" "$2"; xdotool click 1; draw_frames; }
drag() { point "$1" "$2"; xdotool mousedown 1; draw_frames; point "$3" "$4"; xdotool mouseup 1; draw_frames; }
type_line() { draw_frames; xdotool type "$1"; keys Return; }

# Lets a paused fight run for at least so many ticks, and pauses it again. Further arguments go to xdotool each
# time that it resumes, since a player has no controls while it is paused.
play_for() {
  local now end
  now=$(paused_tick)
  end=$((now + $1))
  while ((now < end)); do
    keys space
    (($# == 1)) || xdotool "${@:2}"
    draw_frames
    keys space
    eventually tick_is_past "$now"
    now=$(paused_tick)
  done
}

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
