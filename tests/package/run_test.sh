# On a system with no apt, ./run lists what to install.
source "$(dirname "$0")/harness.sh"

mkdir bin cmake
cp "$source_dir/run" .
cp "$source_dir/cmake/packages.txt" cmake
for tool in bash dirname sed xargs echo; do ln -s "$(type -P "$tool")" bin; done
if PATH=$work/bin ./run 2>said.txt; then exit 1; fi
grep -q 'no apt' said.txt
grep -qF 'Box2D 2.4 [libbox2d-dev]' said.txt
if grep -q GoogleTest said.txt; then exit 1; fi
