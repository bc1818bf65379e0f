# A map that changes on disk is loaded again, and a broken one leaves the last good version.
source "$(dirname "$0")/harness.sh"

write_map() { echo "{size: [60, 40], squads: [{team: blue, at: [9, 9], members: [$1]}]}" > "$work/live.yaml"; }

write_map rifleman
start_app "$work/live.yaml" --paused --at 2 --select 1
eventually title_has "tick 60, Rifleman 1"

write_map gunner
eventually title_has "tick 60, Gunner 1"

write_map guner
eventually title_has "Gunner 1 - Cannot open live.yaml"

write_map marksman
eventually title_has "tick 60, Marksman 1 - Sandtable"
quit_app
