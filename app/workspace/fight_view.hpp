#pragma once

#include "app/panels/fight/fight_panels.hpp"
#include "app/panels/lab/armoury.hpp"
#include "app/workspace/app_state.hpp"
#include "app/workspace/docking.hpp"
#include "app/workspace/player_seat.hpp"

namespace sandtable {

/// How a fight is first shown.
struct OpenOptions {
    std::uint64_t seed = 1;
    bool paused = false;
    std::optional<Tick> at;
    SoldierId selected;
    bool inTheThickOfIt = false;          ///< Skip the approach, unless `at` says where to start.
    std::vector<std::string> overrides{}; ///< As `--set` takes; a reload applies them again.
    bool editing = false;
    bool tour = false;
};

/// The fight on show, with its camera, its playback commands and the panels that watch it.
class FightView {
public:
    /// `onReplaced` is called whenever another fight takes the place of the one on show.
    FightView(AppState& app, std::function<void()> onReplaced);

    void show(const LevelPtr& level, const std::filesystem::path& path, const OpenOptions& opening);
    void show(Replay replay, const std::filesystem::path& path, const OpenOptions& opening);
    /// Unlike the others, this goes on watching the same files.
    void show(Session session, const std::filesystem::path& path, const OpenOptions& opening);
    /// Ends any recording. Returns what went wrong, if anything.
    std::string close();

    /// Runs a command that only plays, selects or looks. False for any other.
    bool run(Command command);
    /// Plays on by so many seconds of real time.
    void update(double elapsed);
    void fitCamera(Vec2 size);
    /// Call as a live fight begins.
    void seatPlayer();
    /// Call when a human has taken control of a soldier.
    void startPlaying();
    /// Has the Armoury compare the selected soldier's weapons.
    void armouryFromSelection() { armoury_->adopt({session_, scenery_}, session_.selected()); }

    /// Starts a frame, and returns what it is to show.
    Scene beginFrame();
    PanelContext contextFor(const Scene& scene, Requests& requests);
    void drawWatchPanels(const PanelContext& context, const Regions& regions);
    void drawArmoury(const Regions& regions);
    void endFrame() { following_ = following_ && session_.selected(); }

    Session& session() { return session_; }
    const Session& session() const { return session_; }
    const Scenery& scenery() const { return scenery_; }
    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }
    PanelState& panels() { return panelState_; }
    const PanelState& panels() const { return panelState_; }

    PlayerSeat& player() { return player_; }
    const PlayerSeat& player() const { return player_; }
    bool piloting() const { return app_.mode == Mode::Watch && session_.piloting(); }
    /// Whether the camera has yet to catch up with the soldier that it follows.
    bool cameraMoving() const;

private:
    void showTheFighting();
    void frameTheSoldiers();
    void drawRightPanel(const PanelContext& context, const Box& box) const;

    AppState& app_;
    std::function<void()> onReplaced_;
    Session session_;
    Scenery scenery_;
    std::optional<Armoury> armoury_; ///< It refers to the session's rules, so it is rebuilt with the session.
    Camera camera_;
    bool following_ = false;
    bool framingDue_ = false; ///< The fight has yet to reach the moment at which it was opened.
    PanelState panelState_;
    PlayerSeat player_;
};

} // namespace sandtable
