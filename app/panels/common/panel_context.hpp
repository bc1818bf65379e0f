#pragma once

#include "app/editor/editor.hpp"
#include "app/panels/common/commands.hpp"
#include "app/panels/common/layout.hpp"
#include "app/panels/common/panel_state.hpp"

namespace sandtable {

/// What the user has asked for while the panels were drawn. It is carried out afterwards, since the panels
/// are still reading the frames that it may replace.
struct Requests {
    std::vector<Command> commands;
    std::optional<std::filesystem::path> open;
    std::optional<SoldierId> select;
    std::optional<Storey> storey;
    std::optional<Tick> seek;
    std::optional<float> speed;
    std::optional<std::uint64_t> seed;
    std::optional<Change::What> change;
    std::optional<Vec3> probe;
    std::optional<std::vector<Bookmark>> bookmarks;
};

/// All that a panel works with.
struct PanelContext {
    const Scene& scene;
    const Session& session;
    Layout& layout;
    Camera& camera;
    bool& following;
    PanelState& state;
    Breakpoints& breakpoints;
    Controls& controls;
    Requests& requests;

    /// Whether the fight is another game's, and so can only be watched.
    bool captured() const { return scene.level.map.host != nullptr; }
    void ask(Command command) const { requests.commands.push_back(command); }
};

/// What the window is for at the moment.
enum class Mode : std::uint8_t { Watch, Editor, Lab, Armoury };

/// Shown in the top bar.
struct Status {
    std::string file;
    std::optional<float> loading; ///< 0..1.
    bool live = true;             ///< False in a screenshot, which must not depend on the clock.
    Mode mode = Mode::Watch;
    std::string receipt{};            ///< Confirms the last thing that was done.
    std::string activity = "Loading"; ///< What `loading` is the progress of.
    const Editor* editor = nullptr;   ///< Null until the map has been edited.
    bool snapping = false;
    int storeys = 1; ///< How many the selector offers.

    bool editing() const { return mode == Mode::Editor; }
};

/// Where the buttons for the modes start, clear of the menus, in pixels of an ordinary screen.
inline constexpr float modeButtonsLeft = 266;
inline constexpr float zoomPerNotch = 1.2F;
/// Gives the camera the current window, and covers that with a button. True when a mouse button is let go on
/// it.
bool mapSurface(Camera& camera);

/// Fills the current Dear ImGui window.
void drawTopBar(const PanelContext& context, const Status& status);

} // namespace sandtable
