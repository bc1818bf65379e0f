# Runs or compiles every snippet in the manual, and each command's example from --help.
source "$(dirname "$0")/../package/harness.sh"
need parallel

# The commands run in something like a checkout, with the files that they speak of.
mkdir bin snippets
ln -s "$source_dir"/{ai,maps} .
ln -s "$build/ai/example/grid_skirmish" bin
cp "$source_dir/tests/docs/brief_sandtable" bin/sandtable
cat >run <<END
#!/bin/sh
grep -q "^  \$1)" "$source_dir/run" || exec sandtable "\$@"
END
chmod +x run
echo '10 40 95 38' >pairs.txt
echo '<map orientation="orthogonal" width="80" height="20" tilewidth="16" tileheight="16">
<objectgroup><object x="600" y="100" width="16" height="90"/></objectgroup></map>' >level.tmx
export SANDTABLE=$build/sandtable PATH=$work/bin:$PATH SLURM_ARRAY_TASK_ID=1 CMAKE_GENERATOR=Ninja
sandtable sim flank --record fight.replay >/dev/null

for command in $(sandtable --help | sed -nE '/^Commands/,/^$/s/^  ([a-z]+) .*/\1/p') ''; do
  sandtable $command --help | grep '^  sandtable' >>snippets/help.sh
done
cp maps/duel.yaml my_map.yaml
for page in "$source_dir"/{README.md,docs/*.md,docs/reference/*.md}; do
  awk -v stem="snippets/$(basename "$page" .md)" '
    /^ *```/ { file = file == "" ? sprintf("%s-%03d.%s", stem, NR, substr($1, 4)) : ""; next }
    file != "" { print >file }' "$page"
done

# A page's C++ is one program, which each of its CMake snippets builds.
build_game() {
  local game=$work/$(basename "$1" .cmake)
  mkdir "$game"
  cat snippets/embedding-*.cpp >"$game/game.cpp"
  ln -s "$source_dir" "$game/sandtable"
  printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(Game CXX)' 'add_executable(game game.cpp)' \
    'target_compile_options(game PRIVATE -Wall -Wextra -Wpedantic -Werror)' "$(cat "$1")" >"$game/CMakeLists.txt"
  cmake -S "$game" -B "$game/out" -DCMAKE_UNITY_BUILD=ON -DCMAKE_PREFIX_PATH="$work/.local" \
    -DSANDTABLE_GIT=unused -DFETCHCONTENT_SOURCE_DIR_SANDTABLE="$source_dir"
  cmake --build "$game/out"
  "$game/out/game" 2>errors.txt
  [[ ! -s errors.txt && $(sandtable explain first.capture --agent 1 --at 1) == *"Targets Enemy 2"* ]]
}

for snippet in snippets/*.sh $(ls snippets/* | grep -v '\.sh$'); do
  echo "$snippet"
  case $snippet in
    *.sh) bash -e "$snippet" ;;
    *.shell) bash -n "$snippet" ;;
    *.yaml)
      grep -q '^size:' "$snippet" || printf '%s\n' 'size: [120, 80]' \
        'squads: [{team: red, at: [5, 5], members: [marksman]}]' >>"$snippet"
      sandtable check "$snippet"
      ;;
    *.lua) sandtable check "$snippet" ;;
    *.ini) cp "$snippet" snippet.rules && sandtable check snippet.rules ;;
    *.cmake) build_game "$snippet" ;;
    *.cpp | *.text) ;;
    */architecture-*.diff) ;; # worked_example_test.sh applies these.
    *) echo "a snippet of an unknown kind" >&2 && exit 1 ;;
  esac
done
[[ -s first.capture && -s saw.html && -s report.html ]]
