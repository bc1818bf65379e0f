# Installs the Python package, plays the Panda3D example with no window, and has Sandtable read its capture.
# The arguments are a Python that has Panda3D, and the app.
python=$1 app=$2
source "$(dirname "$0")/../package/harness.sh"

mkdir source
cp -r "$source_dir"/{CMakeLists.txt,LICENSE,pyproject.toml,setup.py,ai,bindings} source
"$python" -m pip install -q --no-build-isolation --no-index --target site ./source
cp -r source/bindings/python/example example
(($(wc -l <example/glue.py) < 100))

for seed in 1 2 3; do
  PYTHONPATH=site "$python" example/game.py --headless --seed $seed --capture game.capture | tee game.txt
  grep -qE '^(blue|red) wins after' game.txt
  grep -qE 'at most 32 rays and [12] routes a step' game.txt
  "$app" find game.capture
done
[[ $("$app" replay trace game.capture --every 300) == *'"storey": 1'* ]]
"$app" shot game.capture --storey 1 -o upstairs.png
echo "panda: three fights are decided, and their captures open"
