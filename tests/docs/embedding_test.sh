# Follows docs/embedding.md from a clone: installs the libraries, and builds and runs the fight in each language.
source "$(dirname "$0")/../package/harness.sh"
need git mcs mono mypy /usr/bin/python3

cp -r "$source_dir"/{.gitignore,CMakeLists.txt,LICENSE,pyproject.toml,setup.py,ai,bindings} .
git init -q -b main
git add .
git -c user.name=test -c user.email=test@localhost commit -q -m "The working tree"
extract_snippets "$source_dir"/docs/{embedding,reference/library}.md
cp snippets/embedding-*.c game.c
cp snippets/embedding-*.csharp Game.cs
cp snippets/embedding-*.python game.py

export SANDTABLE_BUILD=$build CMAKE_CXX_COMPILER_LAUNCHER=$source_dir/tests/docs/prebuilt_objects CMAKE_GENERATOR=Ninja
# With no network, pip builds with the system's setuptools.
export PATH=/usr/bin:$PATH PIP_NO_INDEX=1 PIP_NO_BUILD_ISOLATION=0

has_fought() {
  grep -qE '^[123] left standing' said.txt
  "$build/sandtable" explain first.capture --agent 1 --at 2 | grep -q 'Targets'
  rm first.capture
}

fights=0
for snippet in snippets/embedding-*.sh; do
  echo "$SECONDS s: $snippet"
  sed -i "s|-m venv|& --system-site-packages|; s|pip install \.|pip install git+file://$work|" "$snippet"
  bash -e "$snippet" >said.txt || { cat said.txt; exit 1; }
  if [[ -e first.capture ]]; then
    has_fought
    fights=$((fights + 1))
  fi
done
((fights == 3))
[[ -s $(echo venv/lib/*/site-packages/sandtable/forces.pyi) ]]
mypy --config-file=/dev/null --strict --python-executable venv/bin/python game.py

# The C++ of both pages is one program, which each of the CMake snippets builds.
for snippet in snippets/*.cmake; do
  echo "$SECONDS s: $snippet"
  game=$work/$(basename "$snippet" .cmake)
  mkdir "$game"
  cat snippets/*.cpp >"$game/game.cpp"
  ln -s "$source_dir" "$game/sandtable"
  printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(Game CXX)' 'add_executable(game game.cpp)' \
    'target_compile_options(game PRIVATE -Wall -Wextra -Wpedantic -Werror)' "$(cat "$snippet")" >"$game/CMakeLists.txt"
  cmake -S "$game" -B "$game/out" -DCMAKE_UNITY_BUILD=ON -DCMAKE_PREFIX_PATH="$work/.local" -DSANDTABLE_GIT="file://$work" >/dev/null
  cmake --build "$game/out" | grep -v '^\[' || true
  "$game/out/game" >said.txt 2>errors.txt
  [[ ! -s errors.txt ]]
  has_fought
done

mkdir c_game
printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(Game C)' 'find_package(sandtable REQUIRED)' \
  'add_executable(game ../game.c)' 'target_link_libraries(game PRIVATE sandtable::c m)' \
  'target_compile_options(game PRIVATE -std=c99 -Wall -Wextra -Wpedantic -Werror)' >c_game/CMakeLists.txt
cmake -S c_game -B c_game/out -DCMAKE_PREFIX_PATH="$work/.local" >/dev/null
cmake --build c_game/out
c_game/out/game >said.txt
has_fought
