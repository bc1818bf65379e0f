# Fights through the C# binding under Mono: once as usual, and once with all of it compiled ahead of time.
source "$(dirname "$0")/../package/harness.sh"
need mcs mono

export LD_LIBRARY_PATH=$build/bindings/c
mcs -unsafe -warn:4 -warnaserror -target:library -out:Sandtable.dll "$source_dir"/bindings/csharp/Runtime/*.cs
mcs -warn:4 -warnaserror -r:Sandtable.dll -out:fight.exe "$source_dir/tests/bindings/FightTest.cs"
mono fight.exe usual.capture
"$build/sandtable" replay info usual.capture | grep -q 'From C♯'

# With no compiler at run time, as on a console or a phone, a callback works only if it is static and marked.
cp -L /usr/lib/mono/4.5/mscorlib.dll .
export MONO_PATH=$work
for assembly in *.dll fight.exe; do mono --aot=full "$assembly" >/dev/null; done
mono --full-aot fight.exe ahead.capture
cmp usual.capture ahead.capture
