# Adds the action and the manoeuvre that docs/architecture.md shows to a copy of the library, just as it says, and
# checks that soldiers then run them.
source "$(dirname "$0")/../package/harness.sh"
need git

cp -r "$source_dir/ai" .
awk '/^```/ { file = /^```diff/ ? "rows.diff" : ""; source = /^```cpp/; next }
     source && file == "" { file = $2 }
     file != "" { print >file }' "$source_dir/docs/architecture.md"
git apply rows.diff
[[ $(grep -c '^+ ' rows.diff) == 2 && $(diff -rq "$source_dir/ai" ai | wc -l) == 4 ]] # One file and one row each.

cmake -S ai -B out -G Ninja -DCMAKE_BUILD_TYPE=None -DSANDTABLE_WERROR=ON
cmake --build out
${CXX:-c++} ${CXXFLAGS:-} -std=c++20 -Iai/include "$source_dir/tests/docs/worked_example_host.cpp" out/libsandtable_ai.a -o host
./host >running.txt
cat running.txt
grep -x 'flinch: has been hit' running.txt
grep -x 'rear_guard: watching the rear' running.txt
grep -x 'the guard watches west' running.txt
# He flinched half way to his post, which is no sign of being stuck and no secret.
[[ $(grep -c 'not moving: .*route' running.txt) == 0 ]]
grep 'not moving: .*another action' running.txt
