# Every link in the manual leads to a file, and to a heading in it.
set -euo pipefail
cd "$(dirname "$0")/../.."

anchors() { sed -nE 's/^#+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

checked=0
for page in README.md docs/*.md docs/reference/*.md; do
  for link in $(sed '/^ *```./,/^ *```$/d' "$page" | grep -oE '\]\([^)]+\)' | sed -E 's/^..(.*).$/\1/' | grep -v '^https:'); do
    file=$(dirname "$page")/${link%%#*}
    [[ $link != '#'* ]] || file=$page
    [[ -e $file && ($link != *'#'* || $'\n'$(anchors "$file")$'\n' == *$'\n'"${link#*#}"$'\n'*) ]] || { echo "$page: $link leads nowhere"; exit 1; }
    checked=$((checked + 1))
  done
done
((checked > 50))
