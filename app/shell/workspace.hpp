#pragma once

#include "app/panels/armoury.hpp"
#include "app/panels/desk.hpp"
#include "app/panels/dialogs.hpp"
#include "app/panels/file_dialog.hpp"
#include "app/session/file_watch.hpp"
#include "app/session/loader.hpp"
#include "app/shell/filming.hpp"
#include <functional>

namespace sandtable {

/// How a fight is first shown.
struct Opening {
    std::uint64_t seed = 1;
    bool paused = false;
    std::optional<Tick> at;
    SoldierId selected;
    bool inTheThickOfIt = false;          ///< Skip the approach, unless `at` says where to start.
    std::vector<std::string> overrides{}; ///< As `--set` takes; a reload applies them again.
};

/// The whole app, short of the window that shows it and the events that drive it.
class Workspace {
public:
    explicit Workspace(const Layout& layout);

    /// Starts loading a map. The open one stays until the new one is ready, and for good if that fails.
    void open(const std::filesystem::path& path, const Opening& opening,
              std::optional<Map> parsed = std::nullopt);
    void show(const LevelPtr& level, const std::filesystem::path& path, const Opening& opening);
    void show(Replay replay, const std::filesystem::path& path, const Opening& opening);
    void run(Command command);
    /// Ends any recording. Returns what went wrong, if anything.
    std::string close();
    void toggleLayer(std::size_t index) {
        layout_.layers[index] = index < layers().size() && !layout_.layers[index];
    }
    void notify(const std::string& title, const std::string& text) { notice_ = {title, text, true}; }

    /// Loads the map again if it, its scripts or the assets have changed. Call a few times a second. True if
    /// there
    /// is anything new to show.
    bool reloadIfChanged();
    /// Plays on, and takes over a map that has finished loading.
    void update(double elapsed);
    /// Call within a Dear ImGui frame. Without `panels`, the map fills the screen.
    void draw(bool panels, bool live);

    Session& session() { return session_; }
    Layout& layout() { return layout_; }
    const Camera& camera() const { return camera_; }
    bool quitting() const { return quitting_; }
    bool loading() const { return loader_.has_value(); }
    /// Whether a progress bar is on show.
    bool busy() const { return loader_ || filming_ || session_.take().progress(); }
    bool keysOpen() const { return keysOpen_; }
    bool dialogOpen() const { return notice_.open || keysOpen_ || fileDialog_.open() || filming_ || doomed_; }
    /// Whether the picture will change with no input.
    bool animating() const;
    std::string title() const;
    /// The user's own text that has come on show since the last call, for the fonts to cover.
    std::string takeNewText();

private:
    void drawPanels(const Desk& desk, bool live);
    void carryOut(const Requests& requests);
    void frameTheSoldiers();
    void show(Session session, const std::filesystem::path& path, const Opening& opening);
    void drawRightPanel(const Desk& desk, const Box& box) const;
    // These are in workspace_files.cpp.
    void askWhereToWrite(Command command);
    void write(Command command, const std::filesystem::path& path);
    void importTo(const std::filesystem::path& path);
    void film();
    /// Asks first, if there are changes or bookmarks that no file holds.
    void unlessItLosesWork(std::function<void()> action);
    void askAboutLostWork();
    void branch(const std::optional<Change::What>& change);
    void setBookmarks(std::vector<Bookmark> bookmarks);

    Layout layout_;
    Session session_;
    Scenery scenery_;
    Camera camera_;
    Mode mode_ = Mode::Watch;
    std::optional<Armoury> armoury_; ///< For the open level.
    std::filesystem::path path_;
    std::optional<Loader> loader_;
    Opening opening_;                    ///< Of the map being loaded.
    std::vector<std::string> overrides_; ///< Of the open map.
    FileWatch watch_;

    Tools tools_;
    bool replayIsWhole_ = false; ///< The open file is a sound replay, so bookmarks can go straight into it.
    FileDialog fileDialog_;
    Command fileCommand_ = Command::Open; ///< What the dialog is for.
    std::filesystem::path importing_;     ///< While the dialog asks where its map is to go.
    std::optional<Filming> filming_;
    std::filesystem::path lastFolder_; ///< That a file was written to.
    std::string receipt_;              ///< Shown in the top bar until the next command.
    bool unsaved_ = false;
    std::function<void()> doomed_; ///< What the user is being asked about.
    Notice notice_;
    std::string newText_;
    bool keysOpen_ = false;
    bool following_ = false;
    bool quitting_ = false;
};

} // namespace sandtable
