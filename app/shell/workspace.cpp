#include "app/shell/workspace.hpp"

#include "app/session/words.hpp"
#include "app/shell/docking.hpp"

#include <fmt/core.h>

#include "engine/replay/capture_file.hpp"
#include <random>
#include <utility>

namespace sandtable {
namespace {

/// Of each frame, in seconds, so that the window answers even when the fight cannot keep up.
constexpr double simulationShare = 0.025;
/// On a longer map the soldiers would be specks, so the camera starts on them.
constexpr Metres largestWholeView = 220;

LevelPtr emptyLevel() {
    Map map;
    map.size = {120, 80};
    return std::make_shared<const Level>(std::move(map));
}

std::string textOf(const Map& map) {
    std::string text = map.name + map.description;
    const auto addNames = [&](const auto& items) {
        for (const auto& item : items) {
            text += item.name;
        }
    };
    addNames(map.zones);
    addNames(map.squads);
    for (const std::string& team : map.teams) {
        text += team;
    }
    for (const WeaponDef& weapon : map.rules.weapons) {
        text += weapon.label;
    }
    for (const Archetype& archetype : map.rules.archetypes) {
        text += archetype.kit.label;
    }
    return text;
}

std::uint64_t freshSeed(std::uint64_t old) {
    constexpr std::uint64_t shortSeeds = 9999; // Easy to read out and type in.
    return (old + std::random_device()() % (shortSeeds - 1)) % shortSeeds + 1;
}

} // namespace

Workspace::Workspace(const Layout& layout)
    : layout_(layout), session_(emptyLevel(), 1), scenery_(session_.level()),
      armoury_(session_.level().map.rules) {
    session_.setPaused(true);
    camera_.fit(session_.level().map.size);
}

void Workspace::show(const LevelPtr& level, const std::filesystem::path& path, const OpenOptions& opening) {
    show(Session(level, opening.seed), path, opening);
    watch_ = FileWatch(path, level->map);
}

void Workspace::show(Replay replay, const std::filesystem::path& path, const OpenOptions& opening) {
    for (const Bookmark& mark : replay.recording.bookmarks) {
        newText_ += mark.note;
    }
    show(Session(std::move(replay.recording)), path, opening);
    watch_ = {};
    replayIsWhole_ = replay.damage.empty();
    if (!replayIsWhole_) {
        notify("Part of " + path.filename().string() + " is missing",
               "Sandtable read what it could: " + replay.damage + ".");
    }
}

void Workspace::show(Session session, const std::filesystem::path& path, const OpenOptions& opening) {
    const bool sameGround = path == path_ && session.level().map.size == session_.level().map.size;
    const float speed = session_.speed();
    armoury_.reset();
    gifExport_.reset();
    if (const std::string trouble = close(); !trouble.empty()) {
        notify("The recording failed", trouble);
    }
    session.breakpoints() = session_.breakpoints();
    session_ = std::move(session);
    replayIsWhole_ = false;
    unsaved_ = false;
    panelState_.savedRules.reset();
    unvisited_.reset();
    panelState_.liveRules.reset();
    panelState_.tool = MapTool::Select;
    if (session_.level().map.host && panelState_.page != Page::Log && panelState_.page != Page::Marks) {
        panelState_.page = Page::Inspect;
    }
    armoury_.emplace(session_.level().map.rules);
    scenery_ = Scenery(session_.level());
    path_ = path;
    overrides_ = opening.overrides;
    newText_ += path.string() + textOf(session_.level().map);
    session_.setSpeed(sameGround ? speed : 1);
    session_.setPaused(opening.paused);
    session_.select(session_.level().map.soldierShownAs(opening.selected));
    if (opening.at) {
        session_.seek(*opening.at);
    } else if (opening.inTheThickOfIt) {
        session_.skipToAction();
    } else {
        seatPlayer();
    }
    if (!sameGround) {
        following_ = false;
        frameTheSoldiers();
        framingDue_ = session_.seeking();
    }
}

void Workspace::frameTheSoldiers() {
    const Level& level = session_.level();
    camera_.fit(level.map.size);
    if (std::max(level.map.size.x, level.map.size.y) <= largestWholeView) {
        return;
    }
    std::optional<Box> area;
    for (const SoldierFrame& soldier : session_.frame().soldiers) {
        if (soldier.alive() || soldier.waiting || soldier.id == session_.selected()) {
            area = area.value_or(around(soldier.position(), 1)).including(soldier.position());
        }
    }
    if (area && area->size().x * area->size().y < level.map.size.x * level.map.size.y / 2) {
        camera_.frame(area->grown(35));
    }
}

void Workspace::run(Command command) {
    receipt_.clear();
    if (simulates(command) && session_.level().map.host && !editing()) {
        notify("A capture can only be watched", onlyWatchable);
        return;
    }
    if (needsTheFightOnShow(command) && (mode_ == Mode::Lab || mode_ == Mode::Armoury)) {
        return;
    }
    switch (command) {
    case Command::TogglePause: session_.setPaused(!session_.paused()); break;
    case Command::StepForward: session_.stepBy(1); break;
    case Command::StepBack: session_.stepBy(-1); break;
    case Command::Faster: session_.shiftSpeed(1); break;
    case Command::Slower: session_.shiftSpeed(-1); break;
    case Command::Reverse: session_.reversed() ? session_.setPaused(true) : session_.play(true); break;
    case Command::NextEvent: session_.jumpToEvent(true); break;
    case Command::PreviousEvent: session_.jumpToEvent(false); break;
    case Command::Restart:
        session_.branch().fight() != nullptr ? restart(session_.seed()) : session_.seek(0);
        break;
    case Command::ShowInspector:
    case Command::ShowLog:
    case Command::ShowChanges:
    case Command::ShowMarks:
    case Command::ShowPlay:
    case Command::ShowCost:
        panelState_.page =
            static_cast<Page>(static_cast<int>(command) - static_cast<int>(Command::ShowInspector));
        panelState_.tool = MapTool::Select;
        break;
    case Command::ToggleProbe:
        panelState_.page = Page::Log;
        panelState_.tool = panelState_.tool == MapTool::Probe ? MapTool::Select : MapTool::Probe;
        break;
    case Command::AddBookmark: {
        std::vector<Bookmark> bookmarks = session_.recording().bookmarks;
        bookmarks.push_back({session_.tick(), panelState_.note[0] != 0
                                                  ? std::exchange(panelState_.note, {}).data()
                                                  : "Bookmark"});
        setBookmarks(std::move(bookmarks));
        break;
    }
    case Command::GoLive: branchOff(std::nullopt); break;
    case Command::ReturnToOriginal: session_.returnToOriginal(); break;
    case Command::RemoveSoldier:
        if (panelState_.page == Page::Change && session_.frame().mind(session_.selected()) != nullptr) {
            branchOff(RemoveSoldier{session_.selected()});
        }
        break;
    case Command::NewSeed: restart(freshSeed(session_.seed())); break;
    case Command::NextSoldier: session_.selectNext(true); break;
    case Command::PreviousSoldier: session_.selectNext(false); break;
    case Command::Deselect:
        session_.select(std::exchange(panelState_.tool, MapTool::Select) != MapTool::Select
                            ? session_.selected()
                            : SoldierId{});
        break;
    case Command::Follow:
        following_ = !following_;
        if (following_ && !session_.selected()) {
            session_.selectNext(true);
        }
        break;
    case Command::FitMap:
        following_ = false;
        camera_.fit(editing() ? sizeOf(editorMode_->editor().shown()) : session_.level().map.size);
        break;
    case Command::ShowWatch: leaveEditor(Mode::Watch); break;
    case Command::ShowArmoury:
        leaveEditor(Mode::Armoury);
        armoury_->adopt({session_, scenery_}, session_.selected());
        break;
    case Command::ShowLab:
    case Command::RunLab:
    case Command::SaveReport: runLabCommand(command); break;
    case Command::ToggleControl:
    case Command::GiveOrder: runPlayCommand(command); break;
    case Command::ResetLayout:
        layout_ = {.window = layout_.window,
                   .recent = layout_.recent,
                   .muted = layout_.muted,
                   .toured = layout_.toured};
        break;
    case Command::ShowGallery:
    case Command::StartTour:
    case Command::EndTour:
    case Command::ShowAbout: runWelcomeCommand(command); break;
    case Command::ShowKeys: keysOpen_ = !keysOpen_; break;
    default: runFileCommand(command); break;
    }
}

void Workspace::update(double elapsed) {
    const bool wasLoading = loading();
    takeLoaded();
    lab_.update();
    elapsed = wasLoading && !loading() ? 0 : elapsed;
    if (editing()) {
        editorMode_->update(camera_);
    }
    if (panelState_.tool != MapTool::Probe) {
        session_.probe().aim(std::nullopt);
    }
    session_.advance(dialogOpen() || mode_ != Mode::Watch ? 0 : elapsed, simulationShare);
    if (piloting() && session_.frame().player) {
        lastPlayed_ = session_.frame().player->soldier;
        lastPlayedAt_ = std::chrono::steady_clock::now();
    }
    if (const std::string trouble = session_.branch().takeTrouble(); !trouble.empty()) {
        notify("That did not work", trouble);
    }
}

void Workspace::draw(bool panels, bool live) {
    if (!session_.seeking() && std::exchange(framingDue_, false) && !editing()) {
        frameTheSoldiers();
    }
    Scene scene(session_, scenery_);
    scene.ownView = panelState_.ownView && scene.frame.player;
    Requests requests;
    requests.commands = std::exchange(deferred_, {});
    const PanelContext context{scene,
                               session_,
                               layout_,
                               camera_,
                               following_,
                               panelState_,
                               session_.breakpoints(),
                               session_.pilot().controls,
                               requests};
    if (panels) {
        drawPanels(context, live);
    } else {
        dock("map", {{}, vec(ImGui::GetIO().DisplaySize)}, PanelStyle::Canvas,
             [&] { drawMapPanel(context); });
    }
    if (std::optional<std::filesystem::path> picked = fileDialog_.draw()) {
        fileCommand_ == Command::Open ? open(*picked, {}) : write(fileCommand_, *picked);
    }
    if (const std::optional<std::filesystem::path> picked = gallery_.draw()) {
        open(*picked, {});
    }
    drawImport();
    film();
    drawNotice(notice_);
    drawQuestion(question_);
    askedToQuit_ = askedToQuit_ && !question_.answers.empty();
    drawKeyList(keysOpen_, editing());
    carryOut(requests);
}

void Workspace::drawPanels(const PanelContext& context, bool live) {
    Regions regions = arrange(layout_);
    drawTour(context, regions);
    Status status{(loader_ ? loader_->path() : path_).filename().string(), std::nullopt, live, mode_};
    if (loader_) {
        status.loading = loader_->progress();
    } else if (const std::optional<float> progress = session_.seekProgress()) {
        status.loading = progress;
        status.activity = "Simulating";
    } else {
        status.loading = gifExport_ ? gifExport_->progress() : session_.branch().progress();
        status.receipt = receipt_;
        status.activity = gifExport_ ? "Filming" : "Re-simulating";
    }
    if (editorMode_) {
        status.editor = &editorMode_->editor();
        status.snapping = editorMode_->snapping();
        status.file += edited() ? " (not saved)" : "";
    }
    dock("top", regions.top, PanelStyle::Menu, [&] { drawTopBar(context, status); });
    if (editing()) {
        editorMode_->draw(context, regions);
        drawSplitters(regions, layout_);
        return;
    }
    if (mode_ == Mode::Lab) {
        drawLab(context, regions);
        return;
    }
    if (mode_ == Mode::Armoury) {
        const float floor = regions.right.max.y;
        dock("loadout", {regions.left.min, {regions.left.max.x, floor}}, PanelStyle::Side,
             [&] { armoury_->drawLoadout(); });
        dock("plots", {regions.map.min, {regions.map.max.x, floor}}, PanelStyle::Bar,
             [&] { armoury_->drawPlots(); });
        dock("situation", regions.right, PanelStyle::Side, [&] { armoury_->drawSituation(); });
        return;
    }
    const float split = std::max(regions.left.max.y - legendHeight(layout_), regions.left.min.y + px(120));
    dock("map", regions.map, PanelStyle::Canvas, [&] { drawMapPanel(context); });

    dock("forces", {regions.left.min, {regions.left.max.x, split}}, PanelStyle::Side,
         [&] { drawForces(context); });
    dock("legend", {{regions.left.min.x, split}, regions.left.max}, PanelStyle::Side,
         [&] { drawLegend(context); });
    drawRightPanel(context, regions.right);
    dock("bottom", regions.bottom, PanelStyle::Bar, [&] {
        drawTransport(context);
        drawTimeline(context);
    });
    drawSplitters(regions, layout_);
}

void Workspace::drawRightPanel(const PanelContext& context, const Box& box) const {
    using Contents = std::pair<const char*, void (*)(const PanelContext&)>;
    constexpr std::array pages{Contents{"inspector", drawInspector}, Contents{"log", drawLog},
                               Contents{"changes", drawChanges},     Contents{"marks", drawMarks},
                               Contents{"play", drawPlay},           Contents{"cost", drawCost}};
    const Contents& page = pages[static_cast<std::size_t>(panelState_.page)];
    const float split = box.min.y + std::round(px(34));
    dock("tabs", {box.min, {box.max.x, split}}, PanelStyle::Tabs, [&] { drawPageTabs(context); });
    dock(page.first, {{box.min.x, split}, box.max}, PanelStyle::Side, [&] { page.second(context); });
}

void Workspace::carryOut(const Requests& requests) {
    if (requests.change || !requests.commands.empty()) {
        panelState_.liveRules.reset();
    }
    if (requests.select) {
        session_.select(*requests.select);
    }
    if (requests.seek) {
        session_.setPaused(true);
        session_.seek(*requests.seek);
    }
    if (requests.speed) {
        session_.setSpeed(*requests.speed);
    }
    if (requests.seed) {
        restart(*requests.seed);
    }
    if (requests.change) {
        branchOff(*requests.change);
    }
    if (requests.probe) {
        session_.probe().aim(requests.probe);
    }
    if (requests.bookmarks) {
        setBookmarks(*requests.bookmarks);
    }
    if (const std::optional<LabVisit> fight = std::exchange(visit_, std::nullopt)) {
        visit(*fight);
    }
    if (requests.open) {
        open(*requests.open, {});
    }
    for (const Command command : requests.commands) {
        run(command);
    }
    following_ = following_ && session_.selected();
}

bool Workspace::animating() const {
    const SoldierFrame* followed = following_ ? session_.frame().soldier(session_.selected()) : nullptr;
    return (session_.moving() && !dialogOpen() && mode_ == Mode::Watch) || busy() ||
           (!editing() && followed != nullptr && distance(followed->position(), camera_.centre()) > 0.01F);
}

std::string Workspace::title() const {
    if (path_.empty()) {
        return "Sandtable";
    }
    const std::string ending = (notice_.open ? " - " + notice_.title : "") +
                               (question_.answers.empty() ? "" : " - " + question_.title) +
                               (gallery_.open() ? " - Shipped maps" : "") + importDialog_.title() +
                               (tour_.running() ? fmt::format(" - Tour {}", tour_.step()) : "") +
                               " - Sandtable";
    std::string text = path_.filename().string() + (edited() ? "*" : "");
    if (editing()) {
        const Editor& editor = editorMode_->editor();
        return text + ", editing" +
               (editor.selection().size() == 1 ? ", " + labelOf(editor.shown(), *editor.selection().begin())
                                               : "") +
               ending;
    }
    if (mode_ == Mode::Lab) {
        return text + ", lab" +
               (lab_.outcome() && !lab_.running()
                    ? fmt::format(", {} fights", lab_.outcome()->results.runs.size())
                    : "") +
               ending;
    }
    text += session_.level().map.host ? ", capture" : fmt::format(", seed {}", session_.seed());
    if (session_.paused()) {
        text += fmt::format(", paused at tick {}", session_.tick());
    }
    text += session_.branch().original() != nullptr ? ", branch" : "";
    text += session_.branch().recordingToFile() ? ", recording" : "";
    if (const std::optional<PlayerFrame>& player = session_.frame().player; player && mode_ == Mode::Watch) {
        text += ", playing " + words::soldier(session_.recording().roster(), player->soldier);
    } else if (mode_ == Mode::Armoury) {
        text += ", armoury";
    } else if (session_.selected()) {
        text += ", " + words::soldier(session_.recording().roster(), session_.selected());
    }
    return text + ending;
}

std::string Workspace::takeNewText() {
    return std::exchange(newText_, {}) + importDialog_.takeNewText() +
           (fileDialog_.open() ? fileDialog_.names() : "") + panelState_.note.data() +
           panelState_.search.data() + (editorMode_ ? editorMode_->typed() : "");
}

} // namespace sandtable
