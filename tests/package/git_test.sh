# Builds the example with FetchContent from a git URL, as a strict game would: with Clang, with no
# exceptions or RTTI, and with no package to be found.
source "$(dirname "$0")/harness.sh"
need git clang++

mkdir origin
cp -r "$source_dir"/{CMakeLists.txt,ai,app,bindings,cmake,engine} origin
git -C origin init -q -b main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@localhost commit -q -m "The working tree"
cp -r origin/ai/example example

CXXFLAGS='-fno-exceptions -fno-rtti' cmake -S example -B out -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_UNITY_BUILD=ON \
  -DSANDTABLE_GIT="file://$work/origin" -DSANDTABLE_WERROR=ON -DCMAKE_FIND_ROOT_PATH="$work/nothing" \
  -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}=ONLY >/dev/null
cmake --build out
explains_capture out "$build/sandtable"

# It leaves the game's own settings and installation alone.
grep -qx 'CMAKE_BUILD_TYPE:STRING=' out/CMakeCache.txt
cmake --install out --prefix "$work/prefix" >/dev/null
[[ ! -e prefix ]]
