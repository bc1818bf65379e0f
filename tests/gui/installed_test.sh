# An installed app, on a display with no OpenGL, saves a shipped map into the user's own folder.
server_options=(-extension GLX)
source "$(dirname "$0")/harness.sh"

cmake --install "$(dirname "$app")" --prefix "$work/prefix" >/dev/null
app=$work/prefix/bin/sandtable
mkdir "$work/Documents"
cd /
SDL_VIDEO_EGL_DRIVER=none start_app duel --paused 2>"$work/said.txt"
grep -q "no OpenGL.*sandtable sim MAP" "$work/said.txt"

keys F3
eventually title_has editing
keys w
drag 400 200 450 250
eventually title_has "duel.yaml*"
keys ctrl+s Return
eventually title_has "duel.yaml, editing"
cmp "$work/prefix/share/sandtable/maps/duel.yaml" "$source_dir/maps/duel.yaml"
[[ $(wc -l <"$work/Documents/Sandtable/duel.yaml") -gt $(wc -l <"$source_dir/maps/duel.yaml") ]]
quit_app
