#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace sandtable {

/// Something that the user can ask for by a key, a menu or a button.
enum class Command : std::uint8_t {
    // From here to `Follow`, and from `ToggleControl` to `RemoveSoldier`, each needs the fight on show.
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
    StoreyUp,
    StoreyDown,
    ShowWatch,
    ShowArmoury,
    ShowEditor,
    ShowLab,
    RunLab,
    ApplyTuned,
    SaveReport,
    PlayMap,
    ShowInspector,
    ShowLog,
    ShowChanges,
    ShowMarks,
    ShowPlay,
    ShowCost,
    ToggleControl,
    GiveOrder,
    ToggleProbe,
    AddBookmark,
    GoLive,
    ReturnToOriginal,
    RemoveSoldier,
    Record,
    SaveReplay,
    ExportPng,
    ExportGif,
    ExportPage,
    ExportMap,
    ExportRulebook,
    SaveRules,
    NewMap,
    SaveMap,
    SaveMapAs,
    Open,
    Import,
    Reload,
    ResetLayout,
    ShowKeys,
    ShowGallery,
    StartTour,
    EndTour,
    ShowAbout,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Erase,
    SelectAll,
    CancelGesture,
    FinishShape,
    TurnRight,
    FlipAcross,
    FlipDown,
    MirrorCopy,
    NudgeLeft,
    NudgeRight,
    NudgeUp,
    NudgeDown,
    ToggleSnap,
};

/// Where a command works.
enum class Scope : std::uint8_t { Watching, Editing, Anywhere };

struct CommandInfo {
    Command command;
    const char* label;
    const char* shortcut; ///< As shown, and as matched against the name of a key; may be empty.
    bool repeats;         ///< It runs again while the key is held.
    Scope scope = Scope::Watching;

    bool worksWhile(bool editing) const { return scope != (editing ? Scope::Watching : Scope::Editing); }
};

/// Whether it plays or changes the fight, and so would act unseen in the Lab or the Armoury.
bool needsTheFightOnShow(Command command);
/// Whether it needs a fight that Sandtable itself can run, which a capture is not.
bool simulates(Command command);
std::span<const CommandInfo> commands();
const CommandInfo& infoOf(Command command);

} // namespace sandtable
