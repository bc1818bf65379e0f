#include "app/shell/workspace.hpp"

#include "app/session/words.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/replay/capture_file.hpp"
#include <fmt/core.h>
#include <random>
#include <utility>

namespace sandtable {
namespace {

std::uint64_t freshSeed(std::uint64_t old) {
    constexpr std::uint64_t shortSeeds = 9999; // Easy to read out and type in.
    return (old + std::random_device()() % (shortSeeds - 1)) % shortSeeds + 1;
}

} // namespace

Workspace::Workspace(const Layout& layout)
    : app_{layout}, view_(app_,
                          [this] {
                              exporter_.cancel();
                              changes_.forgetUnsaved();
                              lab_.forgetVisit();
                          }),
      changes_(app_, view_, prompt_, [this](const FightChanges::Action& then) { editing_.saveRules(then); }),
      editing_(app_, view_, prompt_, changes_, [this] {
          opener_.cancel();
          lab_.panel().clear();
          if (guide_.tour().running()) {
              guide_.end();
          }
      }) {}

void Workspace::run(Command command) {
    app_.messages.receipt.clear();
    if (simulates(command) && view_.session().level().map.host && !app_.editing()) {
        app_.messages.notify("A capture can only be watched", onlyWatchable);
        return;
    }
    if (needsTheFightOnShow(command) && (app_.mode == Mode::Lab || app_.mode == Mode::Armoury)) {
        return;
    }
    if (view_.run(command) || changes_.run(command) || lab_.run(command) || opener_.run(command) ||
        exporter_.run(command)) {
        return;
    }
    switch (command) {
    case Command::Restart:
        view_.session().branch().fight() != nullptr ? editing_.restart(view_.session().seed())
                                                    : view_.session().seek(0);
        break;
    case Command::NewSeed: editing_.restart(freshSeed(view_.session().seed())); break;
    case Command::FitMap:
        view_.fitCamera(app_.editing() ? sizeOf(editing_.editorMode()->editor().shown())
                                       : view_.session().level().map.size);
        break;
    case Command::StoreyUp: showStorey(storey() + 1); break;
    case Command::StoreyDown: showStorey(storey() - 1); break;
    case Command::ShowWatch: editing_.leaveEditor(Mode::Watch); break;
    case Command::ShowArmoury:
        editing_.leaveEditor(Mode::Armoury);
        view_.armouryFromSelection();
        break;
    case Command::ResetLayout:
        app_.layout = {.window = app_.layout.window,
                       .recent = app_.layout.recent,
                       .muted = app_.layout.muted,
                       .toured = app_.layout.toured};
        break;
    case Command::EndTour: guide_.end(); break;
    case Command::ShowAbout:
        app_.messages.notify("Sandtable " + buildId(), "The manual is in " + manualFolder().string() +
                                                           "\nYour own files go to " + userFolder().string() +
                                                           "\nSettings and autosaves are in " +
                                                           configFolder().string());
        break;
    case Command::ShowKeys: keysOpen_ = !keysOpen_; break;
    case Command::Quit: quit(); break;
    default: editing_.run(command); break;
    }
}

int Workspace::storeysOnOffer() const {
    if (!app_.editing()) {
        return view_.scenery().storeys;
    }
    // There is one above the top to build on, and an undo does not take away the one on show.
    const LevelPtr& level = editing_.editorMode()->editor().preview().level();
    return std::clamp((level ? storeyCount(level->map) : 1) + 1, storey() + 1, highestStorey + 1);
}

void Workspace::showStorey(Storey storey) {
    view_.panels().storey.show(std::min(storey, storeysOnOffer() - 1));
}

void Workspace::quit() {
    autosave();
    // Asking twice is answer enough, and leaves the autosave in place.
    quitting_ = std::exchange(askedToQuit_, true) && app_.messages.asking();
    prompt_.close();
    opener_.closeDialogs();
    app_.messages.notice.open = false;
    keysOpen_ = false;
    editing_.unlessItLosesEdits([this] {
        changes_.unlessItLosesWork([this] {
            quitting_ = true;
            editing_.discardAutosave();
        });
    });
}

void Workspace::saveReplayOrEdits() {
    if (!editing_.edited()) {
        run(Command::SaveReplay);
        return;
    }
    app_.messages.question = {
        "Save the map, or a replay?",
        "The map has edits that are not saved.",
        {{"Map", [this] { run(Command::SaveMap); }}, {"Replay…", [this] { run(Command::SaveReplay); }}}};
}

bool Workspace::reloadIfChanged() {
    if (follower_ && (loading() || app_.file.path != follower_->path())) {
        follower_.reset();
        view_.session().expectMore(false);
    }
    return (!dialogOpen() || app_.messages.notice.open) &&
           (follower_ ? follower_->poll() : opener_.reloadIfChanged());
}

void Workspace::update(double elapsed) {
    const bool wasLoading = loading();
    opener_.takeLoaded();
    lab_.panel().update();
    if (app_.editing()) {
        editing_.editorMode()->update(view_.camera());
    }
    const bool justLoaded = wasLoading && !loading();
    view_.update(justLoaded || dialogOpen() || app_.mode != Mode::Watch ? 0 : elapsed);
}

void Workspace::draw(bool panels, bool live) {
    const Scene scene = view_.beginFrame();
    Requests requests;
    requests.commands = std::exchange(deferred_, {});
    const PanelContext context = view_.contextFor(scene, requests);
    if (panels) {
        drawPanels(context, live);
    } else {
        dock("map", {{}, vec(ImGui::GetIO().DisplaySize)}, PanelStyle::Canvas,
             [&] { drawMapPanel(context); });
    }
    prompt_.draw();
    opener_.drawDialogs();
    exporter_.work();
    drawNotice(app_.messages.notice);
    drawQuestion(app_.messages.question);
    askedToQuit_ = askedToQuit_ && app_.messages.asking();
    drawKeyList(keysOpen_, app_.editing());
    carryOut(requests);
    view_.endFrame();
}

Status Workspace::status(bool live) const {
    const Loader* loader = opener_.loader();
    Status shown{(loader != nullptr ? loader->path() : app_.file.path).filename().string(), std::nullopt,
                 live, app_.mode};
    if (loader != nullptr) {
        shown.loading = loader->progress();
    } else if (const std::optional<float> progress = view_.session().seekProgress()) {
        shown.loading = progress;
        shown.activity = "Simulating";
    } else {
        const std::optional<float> filming = exporter_.progress();
        shown.loading = filming ? filming : view_.session().branch().progress();
        shown.receipt = app_.messages.receipt;
        shown.activity = filming ? "Filming" : "Re-simulating";
    }
    shown.storeys = storeysOnOffer();
    if (const EditorMode* mode = editing_.editorMode()) {
        shown.editor = &mode->editor();
        shown.snapping = mode->snapping();
        shown.file += editing_.edited() ? " (not saved)" : "";
    }
    return shown;
}

void Workspace::drawPanels(const PanelContext& context, bool live) {
    Regions regions = arrange(app_.layout);
    guide_.draw(context, regions, dialogOpen());
    dock("top", regions.top, PanelStyle::Menu, [&] { drawTopBar(context, status(live)); });
    switch (app_.mode) {
    case Mode::Watch: view_.drawWatchPanels(context, regions); break;
    case Mode::Editor:
        editing_.editorMode()->draw(context, regions);
        drawSplitters(regions, app_.layout);
        break;
    case Mode::Lab: lab_.draw(context, regions); break;
    case Mode::Armoury: view_.drawArmoury(regions); break;
    }
}

void Workspace::carryOut(const Requests& requests) {
    if (requests.change || !requests.commands.empty()) {
        view_.panels().liveRules.reset();
    }
    if (requests.select) {
        view_.session().select(*requests.select);
    }
    if (requests.storey) {
        showStorey(*requests.storey);
    }
    if (requests.seek) {
        view_.session().setPaused(true);
        view_.session().seek(*requests.seek);
    }
    if (requests.speed) {
        view_.session().setSpeed(*requests.speed);
    }
    if (requests.seed) {
        editing_.restart(*requests.seed);
    }
    if (requests.change) {
        changes_.branchOff(*requests.change);
    }
    if (requests.probe) {
        view_.session().probe().aim(requests.probe->xy(), requests.probe->z);
    }
    if (requests.bookmarks) {
        changes_.setBookmarks(*requests.bookmarks);
    }
    lab_.showPickedFight();
    if (requests.open) {
        open(*requests.open, {});
    }
    for (const Command command : requests.commands) {
        run(command);
    }
}

bool Workspace::busy() const {
    return opener_.busy() || exporter_.progress() || lab_.panel().running() ||
           view_.session().branch().progress() ||
           (app_.editing() && editing_.editorMode()->editor().preview().busy());
}

bool Workspace::dialogOpen() const {
    return app_.messages.notice.open || app_.messages.asking() || keysOpen_ || prompt_.open() ||
           opener_.dialogOpen() || exporter_.progress();
}

bool Workspace::animating() const {
    return (view_.session().moving() && !dialogOpen() && app_.mode == Mode::Watch) || busy() ||
           (!app_.editing() && view_.cameraMoving());
}

std::string Workspace::title() const {
    if (app_.file.path.empty()) {
        return "Sandtable";
    }
    const std::string ending =
        (app_.messages.notice.open ? " - " + app_.messages.notice.title : "") +
        (app_.messages.question.answers.empty() ? "" : " - " + app_.messages.question.title) +
        (storey() > 0 ? fmt::format(" - Storey {}", storey()) : "") + opener_.title() +
        (guide_.tour().running() ? fmt::format(" - Tour {}", guide_.tour().step()) : "") + " - Sandtable";
    std::string text = app_.file.path.filename().string() + (editing_.edited() ? "*" : "");
    if (app_.editing()) {
        const Editor& editor = editing_.editorMode()->editor();
        return text + ", editing" +
               (editor.selection().size() == 1 ? ", " + labelOf(editor.shown(), *editor.selection().begin())
                                               : "") +
               ending;
    }
    if (app_.mode == Mode::Lab) {
        return text + ", lab" +
               (lab_.panel().outcome() && !lab_.panel().running()
                    ? fmt::format(", {} fights", lab_.panel().outcome()->results.runs.size())
                    : "") +
               ending;
    }
    text += view_.session().level().map.host ? ", capture" : fmt::format(", seed {}", view_.session().seed());
    if (view_.session().paused()) {
        text += fmt::format(", paused at tick {}", view_.session().tick());
    }
    text += follower_ ? ", " + app_.messages.receipt : "";
    text += view_.session().branch().original() != nullptr ? ", branch" : "";
    text += view_.session().branch().recordingToFile() ? ", recording" : "";
    if (const std::optional<PlayerFrame>& player = view_.session().frame().player;
        player && app_.mode == Mode::Watch) {
        text += ", playing " + words::soldier(view_.session().recording().roster(), player->soldier);
    } else if (app_.mode == Mode::Armoury) {
        text += ", armoury";
    } else if (view_.session().selected()) {
        text += ", " + words::soldier(view_.session().recording().roster(), view_.session().selected());
    }
    return text + ending;
}

std::string Workspace::takeNewText() {
    return std::exchange(app_.messages.newText, {}) + opener_.takeNewText() + prompt_.text() +
           view_.panels().note.data() + view_.panels().search.data() +
           (editing_.editorMode() != nullptr ? editing_.editorMode()->typed() : "");
}

} // namespace sandtable
