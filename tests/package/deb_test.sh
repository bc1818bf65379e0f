# Makes the .deb, unpacks it, and runs a fight from an empty folder.
source "$(dirname "$0")/harness.sh"
need dpkg-deb dpkg-shlibdeps file desktop-file-validate

cpack --config "$build/CPackConfig.cmake" -B "$work/package" >/dev/null
dpkg-deb -x package/sandtable_*.deb root
depends=$(dpkg-deb -f package/sandtable_*.deb Depends)
for name in libsdl2 libbox2d libyaml-cpp liblua5.4 fonts-inter; do [[ $depends == *"$name"* ]]; done
desktop-file-validate root/usr/share/applications/sandtable.desktop
[[ -s root/usr/share/icons/hicolor/scalable/apps/sandtable.svg ]]

mkdir empty
cd empty
app=$work/root/usr/bin/sandtable
[[ $("$app" sim crossroads --json) == *'"winner": "'* ]]
[[ $("$app" sim maps/arena.yaml --seconds 20 --json) == *'"script_errors": []'* ]]
[[ $("$app" 2>&1 || true) == *"there is no display"*"sandtable sim MAP"* ]]
[[ -z $(ls) ]]

# It reads its own assets, and never the checkout's.
echo '{version: 1, tuning: {aim: {base: 7}}}' >"$work/root/usr/share/sandtable/assets/tuning.yaml"
[[ $("$app" export) == *"aim.base = 7"* ]]
rm "$work/root/usr/share/sandtable/maps/duel.yaml"
if "$app" sim duel 2>/dev/null; then exit 1; fi
