#include "app/panels/commands.hpp"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

constexpr auto table = std::to_array<CommandInfo>({
    {Command::TogglePause, "Pause or play", "Space", false},
    {Command::StepForward, "Step one tick forward", ".", true},
    {Command::StepBack, "Step one tick back", ",", true},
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
    {Command::Open, "Open…", "Ctrl+O", false},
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
