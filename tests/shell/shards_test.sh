# Spreads a sweep with GNU parallel as docs/reference/lab.md says.
set -euo pipefail
app=$1
map=$(cd "$(dirname "$0")/../.." && pwd)/maps/flank.yaml
command -v parallel >/dev/null || { echo "skipped: GNU parallel is not installed"; exit 77; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache

sweep=(batch "$map" --seeds 1..6 --vary weapons.rifle.damage=18,26)
PARALLEL_HOME=$work parallel --quote "$app" "${sweep[@]}" --jobs 1 --shard {}/4 --csv part{}.csv ::: 1 2 3 4 >/dev/null
cmp <("$app" merge part*.csv --json) <("$app" "${sweep[@]}" --json)
