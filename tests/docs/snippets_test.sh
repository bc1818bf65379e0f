# Runs or checks every snippet in the manual, and each command's example from --help. embedding_test.sh has the library's.
source "$(dirname "$0")/../package/harness.sh"
need parallel

# The commands run in something like a checkout, with the files that they speak of.
mkdir bin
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
export SANDTABLE=$build/sandtable PATH=$work/bin:$PATH SLURM_ARRAY_TASK_ID=1
sandtable sim flank --record fight.replay >/dev/null
cp maps/duel.yaml my_map.yaml

extract_snippets "$source_dir"/{README.md,docs/*.md,docs/reference/*.md}
rm snippets/embedding-* snippets/library-*.cpp
for command in $(sandtable --help | sed -nE '/^Commands/,/^$/s/^  ([a-z]+) .*/\1/p') ''; do
  sandtable $command --help | grep '^  sandtable' >>snippets/help.sh
done

for snippet in snippets/*.sh $(ls snippets/* | grep -v '\.sh$'); do
  echo "$SECONDS s: $snippet"
  case $snippet in
    *.sh) bash -e "$snippet" ;;
    *.shell) bash -n "$snippet" ;;
    *.yaml)
      grep -q '^size:\|^tree:' "$snippet" || printf '%s\n' 'size: [120, 80]' \
        'squads: [{team: red, at: [5, 5], members: [marksman]}]' >>"$snippet"
      sandtable check "$snippet"
      ;;
    *.lua) sandtable check "$snippet" ;;
    *.ini) cp "$snippet" snippet.rules && sandtable check snippet.rules ;;
    *.text) ;;
    */architecture-*.diff | */architecture-*.cpp) ;; # worked_example_test.sh applies these.
    *) echo "a snippet of an unknown kind" >&2 && exit 1 ;;
  esac
done
[[ -s saw.html && -s report.html ]]
