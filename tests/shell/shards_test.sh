# Spreads a sweep with GNU parallel as docs/reference/lab.md says, and interrupts a batch.
set -euo pipefail
app=$1
map=$(cd "$(dirname "$0")/../.." && pwd)/maps/flank.yaml
command -v parallel >/dev/null || { echo "skipped: GNU parallel is not installed"; exit 77; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

sweep=(batch "$map" --seeds 1..6 --vary weapons.rifle.damage=18,26)
PARALLEL_HOME=$work parallel --quote "$app" "${sweep[@]}" --jobs 1 --shard {}/4 --csv part{}.csv ::: 1 2 3 4 >/dev/null
cmp <("$app" merge part*.csv --json) <("$app" "${sweep[@]}" --json)

status=0
timeout --preserve-status --signal INT 4 "$app" batch "$map" --seeds 1..100000 --csv cut.csv >/dev/null 2>cut.log || status=$?
[[ $status == 130 ]]
finished=$(sed -nE 's/.*these are the ([0-9]+) of 100000.*/\1/p' cut.log)
[[ $("$app" merge cut.csv --json 2>/dev/null) == "{\"runs\": $finished,"* ]]
