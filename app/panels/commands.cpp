#include "app/panels/commands.hpp"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

constexpr auto table = std::to_array<CommandInfo>({
    {Command::TogglePause, "Pause or play", "Space", false},
    {Command::StepForward, "Step one tick forward", ".", true},
    {Command::StepBack, "Step one tick back", ",", true},
    {Command::Reverse, "Play in reverse", "J", false},
    {Command::NextEvent, "Go to the next event", "]", true},
    {Command::PreviousEvent, "Go to the previous event", "[", true},
    {Command::Faster, "Faster", "+", true},
    {Command::Slower, "Slower", "-", true},
    {Command::Restart, "Restart", "R", false},
    {Command::NewSeed, "Restart with a new seed", "N", false},
    {Command::NextSoldier, "Select the next soldier", "Tab", true},
    {Command::PreviousSoldier, "Select the previous soldier", "Shift+Tab", true},
    {Command::Deselect, "Select nobody", "Escape", false},
    {Command::Follow, "Follow the selection", "F", false},
    {Command::FitMap, "Show the whole map", "Home", false},
    {Command::ShowWatch, "Watch the fight", "F2", false},
    {Command::ShowArmoury, "Compare weapons in the Armoury", "F6", false},
    {Command::ShowInspector, "Inspect", "I", false},
    {Command::ShowLog, "Ask why, and search the log", "L", false},
    {Command::ShowChanges, "Change something", "C", false},
    {Command::ShowMarks, "Bookmarks and breakpoints", "M", false},
    {Command::ToggleProbe, "Probe how the selection rates a spot", "P", false},
    {Command::AddBookmark, "Bookmark this moment", "B", false},
    {Command::GoLive, "Go on live from here", "G", false},
    {Command::ReturnToOriginal, "Discard the branch", "", false},
    {Command::RemoveSoldier, "Remove the selection (in Change)", "Delete", false},
    {Command::Record, "Start or stop recording…", "Ctrl+R", false},
    {Command::SaveReplay, "Save the replay…", "Ctrl+S", false},
    {Command::ExportPng, "Export a picture…", "", false},
    {Command::ExportGif, "Export ten seconds as a GIF…", "", false},
    {Command::ExportMap, "Export this moment as a map…", "", false},
    {Command::Open, "Open…", "Ctrl+O", false},
    {Command::Import, "Import from Tiled or Moving AI…", "Ctrl+I", false},
    {Command::Reload, "Reload from disk", "F5", false},
    {Command::ResetLayout, "Reset the layout", "", false},
    {Command::ShowKeys, "Keys", "F1", false},
    {Command::Quit, "Quit", "Ctrl+Q", false},
});

} // namespace

std::span<const CommandInfo> commands() {
    return table;
}

const CommandInfo& infoOf(Command command) {
    return *std::find_if(table.begin(), table.end(),
                         [&](const CommandInfo& info) { return info.command == command; });
}

} // namespace sandtable
