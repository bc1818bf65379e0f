# Runs fights in the lab, and opens one of them with a click.
source "$(dirname "$0")/harness.sh"

echo "{size: [40, 20], squads: [{team: blue, at: [9, 9], members: [gunner]}, {team: red, at: [30, 9], members: [gunner]}]}" >"$work/pair.yaml"
start_app "$work/pair.yaml" --paused --seed 9999
keys F4
eventually title_has lab
keys Return
eventually title_has "lab, 200 fights"
click 1100 162
eventually title_has "paused at tick"
title_lacks "seed 9999"
quit_app
