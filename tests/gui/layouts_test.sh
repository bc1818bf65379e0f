# The shortcuts work on Russian and French keyboards. Keys are pressed by their X key codes, and so by place.
source "$(dirname "$0")/harness.sh"
command -v setxkbmap >/dev/null || { echo "skipped: setxkbmap is not installed"; exit 77; }

ctrl=37 shift=50 altgr=108
walls_saved() { [[ $(grep -c 'rect:' "$work/map.yaml") == "$1" ]]; }

# Takes a layout, and its keys for: a step forward, a step back, A and Z.
try_layout() {
  printf 'size: [60, 40]\nobstacles:\n  - {rect: [20, 10, 5, 5]}\n' >"$work/map.yaml"
  # The server takes on the layout of whichever keyboard was last used, so xdotool's has to be used first.
  keys $shift
  setxkbmap "$1"
  start_app "$work/map.yaml" --paused
  keys "$2" "$2" "$3"
  eventually tick_is 1

  local a=$4 z=$5 s=39 x=53 c=54 v=55
  keys F3
  eventually title_has editing
  keys $ctrl+$a $ctrl+$c $ctrl+$v $ctrl+$v $ctrl+$z $ctrl+$s
  eventually walls_saved 2

  # In a text box: cut the name, paste it twice, and undo one paste.
  keys $ctrl+$shift+$s
  keys $ctrl+$a $ctrl+$x $ctrl+$v $ctrl+$v $ctrl+$v $ctrl+$z Return
  eventually test -s "$work/map.yamlmap.yaml"
  rm "$work/map.yamlmap.yaml"
  xdotool key $ctrl+$6
  wait "$app_pid"
  app_pid=
}

try_layout ru 60 59 38 52 24
try_layout fr $shift+59 58 24 25 38

# On a French keyboard Shift picks the digits, and AltGr the brackets, which go from event to event.
cat >"$work/map.yaml" <<'MAP'
size: [60, 40]
squads:
  - {team: blue, at: [10, 20], facing: 0, members: [{health: 10000}]}
  - {team: red, at: [30, 20], control: dummy, members: [{health: 10000}]}
MAP
start_app "$work/map.yaml" --paused --at 10
eventually tick_is 300
keys $altgr+14
moved_back() { (($(paused_tick) < 300)); }
eventually moved_back
keys $shift+15
quit_app
grep -q '"cover"' "$XDG_CONFIG_HOME/sandtable/layout.json"
