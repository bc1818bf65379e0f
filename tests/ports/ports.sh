#!/usr/bin/env bash
# Builds the library for each platform, and checks that all write the same captures and load each other's saves.
# `./run ports` installs the toolchains and calls this with a folder to work in, and any platforms to keep to.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$1"
platforms=("${@:2}")
((${#platforms[@]} > 0)) || platforms=(clang mingw arm wasm clang_app windows_app panda)
export WINEPREFIX=$PWD/wine WINEDEBUG=-all

# The first argument is the platform, and the rest go to CMake.
build() {
  "${wrapper[@]}" cmake -S "$root/tests/ports" -B "$1" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O2 \
    -DCMAKE_UNITY_BUILD=ON -DSANDTABLE_WERROR=ON -Wno-dev "${@:2}" >/dev/null
  cmake --build "$1" -- -k 0 | { grep -v '^\[\|^ninja:' || true; }
}

# The first argument is the platform, and the rest is the command that runs its build.
compare() {
  rm -rf "$1.out" "$1.back"
  mkdir "$1.out" "$1.back"
  "${@:2}" "$1.out" gcc.out
  gcc/port_fights "$1.back" "$1.out"
  diff -rq gcc.out "$1.out"
  diff -rq gcc.out "$1.back"
  echo "$1: $(find "$1.out" -name '*.save' | wc -l) fights match GCC's, and each side goes on from the other's saves"
}

conda_environment() {
  command -v micromamba >/dev/null || { echo "Install micromamba, which fetches $2 from conda-forge." >&2; exit 1; }
  [[ -d $1 ]] || micromamba create -y -p "$PWD/$1" --override-channels -c conda-forge "${@:2}" >/dev/null
}

# Debian packages the app's libraries for Linux alone, so their headers are lent to MinGW and nothing is linked.
# GLib's then has Linux's sizes, which would be warned of.
compile_app_for_windows() {
  cmake -S "$root" -B app -G Ninja -DSANDTABLE_TESTS=OFF >/dev/null
  sed -nE '/"command".*\/(engine|app)\/CMakeFiles/{s/^ *"command": "[^ ]+ (.*) -o [^ ]+ -c (.*)",$/\1 \2/;s/\\(.)/\1/g;p}' app/compile_commands.json |
    sed -E 's/-isystem \/usr\/include\/x86_64-linux-gnu( |$)//' >app/commands.txt
  xargs -d '\n' -P "$(nproc)" -I {} sh -c "x86_64-w64-mingw32-g++-posix -fsyntax-only {} -idirafter /usr/include \
    -idirafter /usr/include/x86_64-linux-gnu -Wno-conversion" <app/commands.txt
  echo "windows_app: $(wc -l <app/commands.txt) folders of the engine and the app compile"
}

# The shipped maps have doors, storeys and factions that the example game lacks. Clang and GCC evaluate operands
# in opposite orders, so code that depends on the order gives another fight.
compare_app_under_clang() {
  cmake -S "$root" -B clang_app -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=clang++ -DSANDTABLE_TESTS=OFF >/dev/null
  cmake --build clang_app --target sandtable >/dev/null
  local map seed gcc clang fights=0
  for map in "$root"/maps/*.yaml; do
    for seed in {1..10}; do
      gcc=$("$SANDTABLE" sim "$map" --seed "$seed" --seconds 120 --json)
      clang=$(clang_app/sandtable sim "$map" --seed "$seed" --seconds 120 --json)
      [[ $gcc == "$clang" ]] || { echo "clang_app: seed $seed of $map is another fight than GCC's" >&2 && exit 1; }
      fights=$((fights + 1))
    done
  done
  echo "clang_app: $fights fights on the shipped maps match GCC's"
}

wrapper=()
build gcc -DCMAKE_CXX_COMPILER=g++
rm -rf gcc.out
mkdir gcc.out
gcc/port_fights gcc.out

for platform in "${platforms[@]}"; do
  case $platform in
    clang)
      # File by file, which also shows that each includes what it uses.
      build clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_UNITY_BUILD=OFF
      compare clang clang/port_fights
      ;;
    mingw)
      build mingw -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_EXE_LINKER_FLAGS=-static
      compare mingw wine mingw/port_fights.exe
      cmake --build mingw --target sandtable_c >/dev/null
      x86_64-w64-mingw32-gcc-posix -std=c99 "$root/tests/samples/host_v1.c" mingw/sandtable/bindings/c/sandtable.dll -o mingw/host.exe
      WINEPATH=$PWD/mingw/sandtable/bindings/c wine mingw/host.exe
      ;;
    arm)
      build arm -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
      compare arm qemu-aarch64 arm/port_fights
      ;;
    wasm)
      # This Emscripten is packaged with an older Binaryen than it can use.
      conda_environment emscripten emscripten=4.0.9
      conda_environment binaryen binaryen=121
      (
        export EM_BINARYEN_ROOT=$PWD/binaryen
        PATH=$PWD/emscripten/bin:$PATH
        wrapper=(micromamba run -p "$PWD/emscripten" emcmake)
        build wasm -DCMAKE_EXE_LINKER_FLAGS='-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME'
        compare wasm node wasm/port_fights.js
      )
      ;;
    clang_app) compare_app_under_clang ;;
    windows_app) compile_app_for_windows ;;
    panda)
      conda_environment panda panda3d python=3.12 pip setuptools wheel
      bash "$root/tests/ports/panda.sh" "$PWD/panda/bin/python" "$SANDTABLE"
      ;;
    *) echo "There is no platform '$platform'." >&2 && exit 2 ;;
  esac
done
