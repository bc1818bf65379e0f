# Opens a mesh from the command line. The dialog finds its scale, and the map that is written is fought on.
source "$(dirname "$0")/harness.sh"

# A floor of 40 by 24 m, in centimetres.
printf 'v 0 0 0\nv 0 0 2400\nv 4000 0 2400\nv 4000 0 0\nf 1 2 3 4\n' >"$work/yard.obj"

start_app "$work/yard.obj"
eventually title_has "Import: 40 by 24 m, 2 triangles, 12 soldiers"
keys Return
eventually title_lacks Import
type_line "$work/yard.yaml"
eventually title_has "yard.yaml, seed"
grep -q "kind: mesh, file: yard.obj, scale: 0.01" "$work/yard.yaml"
quit_app
