# Sourced by the package tests, which work in an empty folder outside the checkout. $1 is the build folder.
set -euo pipefail

build=$1
source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work
unset XDG_CONFIG_HOME DISPLAY WAYLAND_DISPLAY

need() {
  for tool; do command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed"; exit 77; }; done
}

# Runs the example that was built in a folder, and has a Sandtable explain its capture.
explains_capture() {
  "$1/grid_skirmish" --capture game.capture >game.txt
  grep -q 'goes to form_up' game.txt
  "$2" explain game.capture --agent 1 --at 20 >answer.txt
  grep -q 'as standard bearer' answer.txt
  grep -q 'Weapon *Musket' answer.txt
  grep -q 'Runner-up' answer.txt
  # It needs nothing that Sandtable does.
  if ldd "$1/grid_skirmish" | grep -Ei 'sdl|imgui|box2d|yaml|lua|fmt|zstd'; then return 1; fi
}

# Writes each fenced block of some pages to snippets/PAGE-LINE.KIND.
extract_snippets() {
  mkdir -p snippets
  for page; do
    awk -v stem="snippets/$(basename "$page" .md)" '
      /^ *```/ { file = file == "" ? sprintf("%s-%03d.%s", stem, NR, substr($1, 4)) : ""; next }
      file != "" { print >file }' "$page"
  done
}
