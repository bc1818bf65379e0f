# Sends each signal to the real program, and checks that nothing is lost and nothing is left lying about.
set -Eeuo pipefail
app=$1
work=$(mktemp -d)
pid=
trap 'kill -KILL $pid 2>/dev/null || true; rm -rf "$work"' EXIT
trap 'echo "failed on line $LINENO" >&2' ERR
export XDG_CACHE_HOME=$work/cache
mkdir "$work/out"
cd "$work"

# Two men who never meet, so that each fight runs its time out.
cat >map.yaml <<END
size: [40, 8]
obstacles: [{kind: wall, rect: [20, 0, 1, 8]}]
squads:
  - {name: a, team: blue, at: [4, 4], goal: [16, 4], members: [rifleman]}
  - {name: b, team: red, at: [30, 4], members: [rifleman]}
END
study=(batch map.yaml --seeds 1..20 --seconds 400 --vary squads.a.courage=1,2 --jobs 1 --json)
files=(--csv out/r.csv --report out/r.html)
# A crowd spills over the wall, so both sides are dummies, who never fire.
endless=(map.yaml --seconds 86400 --set squads.a.members.1.count=60 --set squads.a.control=dummy --set squads.b.control=dummy)

# A script's background jobs ignore Ctrl-C unless they are told otherwise.
start() {
  env --default-signal=INT,HUP "$app" "$@" >printed 2>log &
  pid=$!
}

# Sends the signal once the condition holds, and sets `status`.
stop_when() {
  until "${@:2}"; do
    kill -0 "$pid"
    sleep 0.01
  done
  kill "-$1" "$pid"
  status=0
  wait "$pid" 2>/dev/null || status=$?
}

# The number of fights in the longest of these files.
fights_in() { { wc -l "$@" 2>/dev/null || true; } | awk '$2 != "total" && $1 - 1 > n { n = $1 - 1 } END { print n + 0 }'; }
has_kept() { (($(fights_in "$2"/*.partial) >= $1)); }
is_writing() { [[ $(ls -l "/proc/$pid/fd" 2>/dev/null) == *"$work/out/"* ]]; }
is_fighting() { (($(ls "/proc/$pid/task" | wc -l) > 2)); }
holds_only() { [[ $(ls -A out | xargs) == "$*" ]]; }
resumed() { sed -nE 's/.*going on from the ([0-9]+) fights.*/\1/p' log | tail -1; }

finishes_as_if_unbroken() {
  "$app" "${study[@]}" "${files[@]}" >printed 2>log
  (($(resumed) >= $1))
  cmp printed whole.json
  cmp out/r.csv whole.csv
  cmp out/r.html whole.html
  holds_only r.csv r.html
}

"$app" "${study[@]}" --csv whole.csv --report whole.html >whole.json

for signal in INT TERM HUP KILL; do
  echo "$signal"
  # Before any fight has finished.
  cp whole.csv out/r.csv
  cp whole.html out/r.html
  start batch "${endless[@]}" --seeds 1..9 "${files[@]}"
  stop_when $signal is_fighting
  [[ $status == 130 || $signal == KILL ]]
  cmp out/r.csv whole.csv
  holds_only r.csv r.html

  # After some have.
  start "${study[@]}" "${files[@]}"
  stop_when $signal has_kept 3 out
  cmp out/r.csv whole.csv
  cmp out/r.html whole.html
  finishes_as_if_unbroken 3

  rm out/*
  start sim "${endless[@]}" --trace out/trace.jsonl
  stop_when $signal is_writing
  holds_only
done

echo "With no old CSV, that holds the finished fights, and grows."
start "${study[@]}" "${files[@]}"
stop_when INT has_kept 2 out
holds_only r.csv r.html
before=$(sed -nE 's/.*these are the ([0-9]+) of 40.*/\1/p' log)
[[ $("$app" merge out/r.csv --json 2>/dev/null) == "{\"runs\": $before,"* ]]
start "${study[@]}" "${files[@]}"
stop_when INT has_kept $((before + 2)) out
(($(fights_in out/r.csv) >= before + 2))
finishes_as_if_unbroken $((before + 2))

echo "Another study neither takes the kept fights nor destroys them."
start "${study[@]}" "${files[@]}"
stop_when KILL has_kept 3 out
[[ $("$app" merge out/*.partial --json 2>/dev/null) == "{\"runs\": $(fights_in out/*.partial),"* ]]
for other in "--set weapons.rifle.damage=9" "--shard 1/10"; do
  "$app" "${study[@]}" "${files[@]}" $other >printed 2>log
  [[ ! -s log ]]
done
finishes_as_if_unbroken 3

echo "With no file to write, the fights are kept in the cache."
search=(balance map.yaml --key squads.a.courage --range 1..2 --fights 20 --seconds 400 --jobs 1)
"$app" "${search[@]}" >whole.search || [[ $? == 1 ]]
start "${study[@]}"
stop_when KILL has_kept 3 cache/sandtable
"$app" "${study[@]}" 2>log | cmp - whole.json
(($(resumed) >= 3))
start "${search[@]}"
stop_when KILL has_kept 3 cache/sandtable
"$app" "${search[@]}" >printed 2>log || [[ $? == 1 ]]
cmp printed whole.search
(($(resumed) >= 3))
[[ -z $(ls -A cache/sandtable) ]]

echo "Under nohup, a closed terminal stops nothing."
nohup "$app" "${study[@]}" "${files[@]}" >printed 2>log &
pid=$!
stop_when HUP has_kept 1 out
[[ $status == 0 ]]

echo "A disk that fills up leaves the old files, and the results are still printed."
status=0
(ulimit -f 1 && exec "$app" "${study[@]}" "${files[@]}" 2>/dev/null) | cat >printed || status=$?
[[ $status == 2 ]]
cmp printed whole.json
cmp out/r.csv whole.csv
holds_only r.csv r.html

echo "Standard output is an output too."
status=0
"$app" sim map.yaml --seconds 1 --trace printed >printed 2>log || status=$?
[[ $status == 2 ]]
"$app" sim map.yaml --seconds 1 --trace /dev/stdout >printed
"$app" sim map.yaml --seconds 1 --trace /dev/stdout | cmp - printed
