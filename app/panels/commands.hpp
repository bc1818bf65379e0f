#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace sandtable {

/// Something that the user can ask for by a key, a menu or a button.
enum class Command : std::uint8_t {
    TogglePause,
    StepForward,
    StepBack,
    Reverse,
    NextEvent,
    PreviousEvent,
    Faster,
    Slower,
    Restart,
    NewSeed,
    NextSoldier,
    PreviousSoldier,
    Deselect,
    Follow,
    FitMap,
    ShowWatch,
    ShowArmoury,
    ShowInspector,
    ShowLog,
    ShowChanges,
    ShowMarks,
    ToggleProbe,
    AddBookmark,
    GoLive,
    ReturnToOriginal,
    RemoveSoldier,
    Record,
    SaveReplay,
    ExportPng,
    ExportGif,
    ExportMap,
    Open,
    Import,
    Reload,
    ResetLayout,
    ShowKeys,
    Quit,
};

struct CommandInfo {
    Command command;
    const char* label;
    const char* shortcut; ///< As shown, and as matched against the name of a key; may be empty.
    bool repeats;         ///< While the key is held.
};

std::span<const CommandInfo> commands();
const CommandInfo& infoOf(Command command);

} // namespace sandtable
