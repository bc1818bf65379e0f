# Imports a Tiled map through the dialog: its guess, a kind chosen in the table, and the map that is written.
source "$(dirname "$0")/harness.sh"

cat >"$work/yard.tmx" <<'MAP'
<map orientation="orthogonal" width="20" height="10" tilewidth="10" tileheight="10">
<objectgroup name="Props"><object id="1" type="Fence" x="90" y="20" width="10" height="50"/>
<object id="2" type="Hut" x="130" y="20" width="20" height="20"/></objectgroup></map>
MAP

echo 'size: [60, 40]' >"$work/map.yaml"
start_app "$work/map.yaml" --paused
keys ctrl+i
type_line "$work/yard.tmx"
eventually title_has "Import: 40 by 20 m, 1 shapes, 12 soldiers"

# The third row is Hut, and the third entry of its list is wall.
click 470 204
click 500 278
eventually title_has "Import: 40 by 20 m, 2 shapes, 12 soldiers"

keys Return
eventually title_lacks Import
type_line "$work/yard.yaml"
eventually title_has "yard.yaml, seed"
grep -q "kind: low, rect: \[18, 4, 2, 10\]" "$work/yard.yaml"
grep -q "kind: wall, rect: \[26, 4, 4, 4\]" "$work/yard.yaml"
quit_app
