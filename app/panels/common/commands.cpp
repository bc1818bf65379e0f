#include "app/panels/common/commands.hpp"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

constexpr auto commandRows = std::to_array<CommandInfo>({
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
    {Command::FitMap, "Show the whole map", "Home", false, Scope::Anywhere},
    {Command::StoreyUp, "Up a storey", "PageUp", false, Scope::Anywhere},
    {Command::StoreyDown, "Down a storey", "PageDown", false, Scope::Anywhere},
    {Command::ShowWatch, "Watch the fight", "F2", false, Scope::Anywhere},
    {Command::ShowArmoury, "Compare weapons in the Armoury", "F6", false, Scope::Anywhere},
    {Command::ShowInspector, "Inspect", "I", false},
    {Command::ShowLog, "Ask why, and search the log", "L", false},
    {Command::ShowChanges, "Change something", "C", false},
    {Command::ShowMarks, "Bookmarks and breakpoints", "M", false},
    {Command::ShowPlay, "Play, and replication", "Y", false},
    {Command::ShowCost, "Profile the cost of a tick", "K", false},
    {Command::ToggleControl, "Take over the selection, or hand back", "T", false},
    {Command::GiveOrder, "Order the selection's squad", "O", false},
    {Command::ToggleProbe, "Probe how the selection rates a spot", "P", false},
    {Command::AddBookmark, "Bookmark this moment", "B", false},
    {Command::GoLive, "Go on live from here", "G", false},
    {Command::ReturnToOriginal, "Discard the branch", "", false},
    {Command::RemoveSoldier, "Remove the selection (in Change)", "Delete", false},
    {Command::Record, "Start or stop recording…", "Ctrl+R", false},
    {Command::SaveReplay, "Save the replay…", "Ctrl+S", false},
    {Command::ExportPng, "Export a picture…", "", false},
    {Command::ExportGif, "Export ten seconds as a GIF…", "", false},
    {Command::ExportPage, "Share as a web page…", "", false},
    {Command::ExportMap, "Export this moment as a map…", "", false},
    {Command::ExportRulebook, "Export tuning and weapons for a game…", "", false, Scope::Anywhere},
    {Command::ShowLab, "Run many fights in the Lab", "F4", false, Scope::Anywhere},
    {Command::RunLab, "Run the experiment (in the Lab)", "Return", false},
    {Command::ApplyTuned, "Apply the tuned values, or undo that (in the Lab)", "", false},
    {Command::SaveReport, "Save the report…", "", false},
    {Command::ShowEditor, "Edit the map", "F3", false},
    {Command::SaveRules, "Save the tuning into the map", "", false},
    {Command::NewMap, "New map", "Ctrl+N", false, Scope::Anywhere},
    {Command::PlayMap, "Play the map", "F3", false, Scope::Editing},
    {Command::SaveMap, "Save", "Ctrl+S", false, Scope::Editing},
    {Command::SaveMapAs, "Save as…", "Ctrl+Shift+S", false, Scope::Editing},
    {Command::Undo, "Undo", "Ctrl+Z", true, Scope::Editing},
    {Command::Redo, "Redo", "Ctrl+Shift+Z", true, Scope::Editing},
    {Command::Cut, "Cut", "Ctrl+X", false, Scope::Editing},
    {Command::Copy, "Copy", "Ctrl+C", false, Scope::Editing},
    {Command::Paste, "Paste at the pointer", "Ctrl+V", false, Scope::Editing},
    {Command::Duplicate, "Duplicate", "Ctrl+D", false, Scope::Editing},
    {Command::Erase, "Delete", "Delete", false, Scope::Editing},
    {Command::SelectAll, "Select all", "Ctrl+A", false, Scope::Editing},
    {Command::CancelGesture, "Cancel, or put the tool down", "Escape", false, Scope::Editing},
    {Command::FinishShape, "Finish the line or polygon", "Return", false, Scope::Editing},
    {Command::TurnRight, "Rotate by 90°", "Q", false, Scope::Editing},
    {Command::FlipAcross, "Flip left to right", "H", false, Scope::Editing},
    {Command::FlipDown, "Flip top to bottom", "J", false, Scope::Editing},
    {Command::MirrorCopy, "Mirror a copy across the map", "Ctrl+M", false, Scope::Editing},
    {Command::NudgeLeft, "Nudge left", "Left", true, Scope::Editing},
    {Command::NudgeRight, "Nudge right", "Right", true, Scope::Editing},
    {Command::NudgeUp, "Nudge up", "Up", true, Scope::Editing},
    {Command::NudgeDown, "Nudge down", "Down", true, Scope::Editing},
    {Command::ToggleSnap, "Snap to the grid", "Ctrl+G", false, Scope::Editing},
    {Command::ShowGallery, "Shipped maps…", "F7", false, Scope::Anywhere},
    {Command::StartTour, "Take the tour", "", false, Scope::Anywhere},
    {Command::EndTour, "End the tour", "", false, Scope::Anywhere},
    {Command::ShowAbout, "Version, manual and folders", "", false, Scope::Anywhere},
    {Command::Open, "Open…", "Ctrl+O", false, Scope::Anywhere},
    {Command::Import, "Import a level…", "Ctrl+I", false, Scope::Anywhere},
    {Command::Reload, "Reload from disk", "F5", false, Scope::Anywhere},
    {Command::ResetLayout, "Reset the layout", "", false, Scope::Anywhere},
    {Command::ShowKeys, "Keys", "F1", false, Scope::Anywhere},
    {Command::Quit, "Quit", "Ctrl+Q", false, Scope::Anywhere},
});

} // namespace

bool needsTheFightOnShow(Command command) {
    return command <= Command::Follow ||
           (command >= Command::ToggleControl && command <= Command::RemoveSoldier);
}

bool simulates(Command command) {
    constexpr std::array all{Command::NewSeed,       Command::ShowLab,   Command::RunLab,
                             Command::ShowChanges,   Command::ShowPlay,  Command::ShowCost,
                             Command::ToggleControl, Command::GiveOrder, Command::ToggleProbe,
                             Command::GoLive,        Command::Record,    Command::ExportMap};
    return std::find(all.begin(), all.end(), command) != all.end();
}

std::span<const CommandInfo> commands() {
    return commandRows;
}

const CommandInfo& infoOf(Command command) {
    return *std::find_if(commandRows.begin(), commandRows.end(),
                         [&](const CommandInfo& info) { return info.command == command; });
}

} // namespace sandtable
