# Installs, moves the installation, and builds the example against it.
source "$(dirname "$0")/harness.sh"

cmake --install "$build" --prefix "$work/first" >/dev/null
mv first prefix
[[ ! -e prefix/include/sandtable/core ]]
cp -r prefix/share/sandtable/ai/example example
cmake -S example -B out -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build out
explains_capture out prefix/bin/sandtable

# The game reads what the app exports: with an aim this poor, it is another fight.
prefix/bin/sandtable export --set tuning.aim.base=4 -o poor.rules
prefix/bin/sandtable export -o stock.rules
out/grid_skirmish --rules stock.rules | cmp - game.txt
[[ $(out/grid_skirmish --rules poor.rules) != "$(cat game.txt)" ]]

# Each public header stands by itself.
for header in prefix/include/sandtable/ai/*.hpp; do
  "$CXX" -std=c++20 -fsyntax-only -Wall -Wextra -Wpedantic -Wshadow -Werror -Iprefix/include -include "$header" -xc++ /dev/null
done
