#include "app/workspace/fight_view.hpp"

#include <utility>

namespace sandtable {
namespace {

/// The seconds of each frame that may go on simulating, so that the window answers even when the fight cannot
/// keep up.
constexpr double simulationShare = 0.025;
/// Likewise for looking through a replay for blunders.
constexpr double findingShare = 0.006;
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
    addNames(map.triggers);
    addNames(map.rules.factions);
    for (const Faction& faction : map.rules.factions) {
        text += faction.description + faction.kit.label;
        for (const ai::CalloutWords& callout : faction.callouts) {
            text += callout.words;
        }
    }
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

} // namespace

FightView::FightView(AppState& app, std::function<void()> onReplaced)
    : app_(app), onReplaced_(std::move(onReplaced)), session_(emptyLevel(), 1), scenery_(session_.level()),
      armoury_(session_.level().map.rules) {
    session_.setPaused(true);
    camera_.fit(session_.level().map.size);
}

void FightView::show(const LevelPtr& level, const std::filesystem::path& path, const OpenOptions& opening) {
    show(Session(level, opening.seed), path, opening);
    app_.file.watch = FileWatch(path, level->map);
}

void FightView::show(Replay replay, const std::filesystem::path& path, const OpenOptions& opening) {
    for (const Bookmark& mark : replay.recording.bookmarks) {
        app_.messages.newText += mark.note;
    }
    show(Session(std::move(replay.recording)), path, opening);
    app_.file.watch = {};
    app_.file.isWholeReplay = replay.damage.empty();
    if (!app_.file.isWholeReplay) {
        app_.messages.notify("Part of " + path.filename().string() + " is missing",
                             "Sandtable read what it could: " + replay.damage + ".");
    }
}

void FightView::show(Session session, const std::filesystem::path& path, const OpenOptions& opening) {
    const bool sameGround = path == app_.file.path && session.level().map.size == session_.level().map.size;
    const float speed = session_.speed();
    armoury_.reset();
    onReplaced_();
    if (const std::string trouble = close(); !trouble.empty()) {
        app_.messages.notify("The recording failed", trouble);
    }
    session.breakpoints() = session_.breakpoints();
    session_ = std::move(session);
    app_.file.isWholeReplay = false;
    panelState_.savedRules.reset();
    panelState_.liveRules.reset();
    panelState_.tool = MapTool::Select;
    if (session_.level().map.host && panelState_.page != Page::Log && panelState_.page != Page::Marks) {
        panelState_.page = Page::Inspect;
    }
    armoury_.emplace(session_.level().map.rules);
    scenery_ = Scenery(session_.level());
    app_.file.path = path;
    app_.file.overrides = opening.overrides;
    app_.messages.newText += path.string() + textOf(session_.level().map);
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
        panelState_.storey = {};
        showTheFighting();
        frameTheSoldiers();
        framingDue_ = session_.seeking();
    }
}

std::string FightView::close() {
    session_.branch().stopRecording();
    return session_.branch().takeTrouble();
}

void FightView::showTheFighting() {
    panelState_.storey.show(busiestStorey(session_.recording(), session_.tick()));
}

void FightView::frameTheSoldiers() {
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

bool FightView::run(Command command) {
    switch (command) {
    case Command::TogglePause: session_.setPaused(!session_.paused()); break;
    case Command::StepForward: session_.stepBy(1); break;
    case Command::StepBack: session_.stepBy(-1); break;
    case Command::Faster: session_.shiftSpeed(1); break;
    case Command::Slower: session_.shiftSpeed(-1); break;
    case Command::Reverse: session_.reversed() ? session_.setPaused(true) : session_.play(true); break;
    case Command::NextEvent: session_.jumpToEvent(true); break;
    case Command::PreviousEvent: session_.jumpToEvent(false); break;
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
    case Command::ReturnToOriginal: session_.returnToOriginal(); break;
    case Command::GiveOrder:
        panelState_.page = Page::Change;
        panelState_.tool =
            session_.frame().mind(session_.selected()) != nullptr ? MapTool::Order : MapTool::Select;
        break;
    default: return false;
    }
    return true;
}

void FightView::update(double elapsed) {
    if (panelState_.tool != MapTool::Probe) {
        session_.probe().aim(std::nullopt);
    }
    session_.advance(elapsed, simulationShare);
    session_.findBlunders(findingShare);
    if (piloting()) {
        player_.notePlaying(session_);
    }
    if (const std::string trouble = session_.branch().takeTrouble(); !trouble.empty()) {
        app_.messages.notify("That did not work", trouble);
    }
}

void FightView::fitCamera(Vec2 size) {
    following_ = false;
    camera_.fit(size);
}

void FightView::seatPlayer() {
    if (player_.seat(session_)) {
        panelState_.page = Page::Play;
    }
}

void FightView::startPlaying() {
    session_.play(false);
    session_.setSpeed(std::min(session_.speed(), 1.0F));
    session_.pilot() = {};
    if (const std::optional<PlayerFrame>& player = session_.frame().player) {
        session_.select(player->soldier);
    }
    const Box view = camera_.visible();
    following_ = !view.contains({}) || !view.contains(session_.level().map.size);
    panelState_.page = Page::Play;
}

Scene FightView::beginFrame() {
    if (!session_.seeking() && std::exchange(framingDue_, false) && !app_.editing()) {
        showTheFighting();
        frameTheSoldiers();
    }
    Scene scene(session_, scenery_);
    if (!app_.editing()) {
        panelState_.storey.follow(scene.level.map, scenery_.storeys, scene.frame.soldier(scene.selected));
    }
    scene.storey = panelState_.storey.shown();
    if (panelState_.trueSight && scene.frame.player) {
        scene.trueSight.emplace(scene.level, scene.frame,
                                scene.tuningOf(scene.frame.player->soldier).mechanics);
    }
    return scene;
}

PanelContext FightView::contextFor(const Scene& scene, Requests& requests) {
    return {scene,
            session_,
            app_.layout,
            camera_,
            following_,
            panelState_,
            session_.breakpoints(),
            session_.pilot().controls,
            requests};
}

void FightView::drawWatchPanels(const PanelContext& context, const Regions& regions) {
    const float split =
        std::max(regions.left.max.y - legendHeight(app_.layout, context.scene), regions.left.min.y + px(120));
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
    drawSplitters(regions, app_.layout);
}

void FightView::drawRightPanel(const PanelContext& context, const Box& box) const {
    using Contents = std::pair<const char*, void (*)(const PanelContext&)>;
    constexpr std::array pages{Contents{"inspector", drawInspector}, Contents{"log", drawLog},
                               Contents{"changes", drawChanges},     Contents{"marks", drawMarks},
                               Contents{"play", drawPlay},           Contents{"cost", drawCost}};
    const Contents& page = pages[static_cast<std::size_t>(panelState_.page)];
    const float split = box.min.y + std::round(px(34));
    dock("tabs", {box.min, {box.max.x, split}}, PanelStyle::Tabs, [&] { drawPageTabs(context); });
    dock(page.first, {{box.min.x, split}, box.max}, PanelStyle::Side, [&] { page.second(context); });
}

void FightView::drawArmoury(const Regions& regions) {
    const float floor = regions.right.max.y;
    dock("loadout", {regions.left.min, {regions.left.max.x, floor}}, PanelStyle::Side,
         [&] { armoury_->drawLoadout(); });
    dock("plots", {regions.map.min, {regions.map.max.x, floor}}, PanelStyle::Bar,
         [&] { armoury_->drawPlots(); });
    dock("situation", regions.right, PanelStyle::Side, [&] { armoury_->drawSituation(); });
}

bool FightView::cameraMoving() const {
    const SoldierFrame* followed = following_ ? session_.frame().soldier(session_.selected()) : nullptr;
    return followed != nullptr && distance(followed->position(), camera_.centre()) > 0.01F;
}

} // namespace sandtable
