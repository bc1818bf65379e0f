# Changes storey by key, by button and by following a soldier, in the fight and in the editor.
source "$(dirname "$0")/harness.sh"

cat >"$work/loft.yaml" <<'MAP'
size: [40, 30]
backdrop: {file: plan.png}
obstacles:
  - {kind: floor, storey: 1, rect: [20, 10, 14, 10]}
  - {kind: stairs, rect: [22, 11, 5, 1.6]}
squads:
  - {team: blue, at: [5, 15], members: [rifleman, rifleman]}
  - {team: blue, at: [30, 17], storey: 1, members: [rifleman]}
MAP
"$app" shot farmhouse --size 400x300 -o "$work/plan.png"
start_app "$work/loft.yaml" --paused
eventually title_lacks Storey

keys Prior Prior
eventually title_has "Storey 1"
keys Next
eventually title_lacks Storey
click 758 19
eventually title_has "Storey 1"

keys Tab
eventually title_has "Rifleman 1"
eventually title_lacks Storey
keys Tab Tab
eventually title_has "Rifleman 3 - Storey 1"

keys F3
eventually title_has editing
keys Prior Prior
eventually title_has "Storey 2"
keys F3
eventually title_lacks editing
eventually title_has "Storey 1"
quit_app
