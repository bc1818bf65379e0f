# A Save as that fails keeps its dialog open, so that another name can be typed straight away.
source "$(dirname "$0")/harness.sh"

echo 'size: [60, 40]' >"$work/map.yaml"
start_app "$work/map.yaml" --paused
keys F3
eventually title_has editing
keys ctrl+shift+s
type_line "$work/map.yaml/inside_a_file"
type_line "$work/second"
eventually title_has "second.yaml, editing"
cmp "$work/map.yaml" "$work/second.yaml"
quit_app
