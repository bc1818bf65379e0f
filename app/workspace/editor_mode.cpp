#include "app/workspace/editor_mode.hpp"

namespace sandtable {

EditorMode::EditorMode(Document document, Assets assets, const LevelPtr& standIn, StoreyChoice& storey)
    : editor_(std::move(document), std::move(assets)), session_(standIn, 1), scenery_(*standIn, {}),
      storey_(storey) {}

void EditorMode::shareStorey() {
    if (editor_.storey() != sharedStorey_) {
        storey_.show(editor_.storey());
    }
    editor_.showStorey(storey_.shown());
    sharedStorey_ = editor_.storey();
}

std::string EditorMode::typed() {
    return std::exchange(state_.newText, {}) + state_.activeControl.text.data() + state_.prefabName.data() +
           state_.pictures.typed.data() + state_.meshes.typed.data();
}

void EditorMode::pressToolKey(std::string_view key) {
    shareStorey();
    pressPaletteKey(gestures_, key);
    for (const SelectionAction& action : selectionActions()) {
        if (action.key == key) {
            action.run(editor_);
        }
    }
    shareStorey();
}

void EditorMode::turn(const std::string& label, const Transform& transform) {
    if (!gestures_.turnPrefab(transform)) {
        editor_.transformSelection(label, transform);
    }
}

void EditorMode::nudge(Vec2 way) {
    editor_.transformSelection("Nudge", {.shift = way * (state_.snapping ? state_.grid : 0.1F)});
}

void EditorMode::run(Command command) {
    shareStorey();
    switch (command) {
    case Command::Undo:
        if (gestures_.points().empty()) {
            editor_.undo();
        } else {
            gestures_.erase();
        }
        break;
    case Command::Redo: editor_.redo(); break;
    case Command::Cut:
    case Command::Copy:
        if (!editor_.selection().empty()) {
            ImGui::SetClipboardText(copyItems(editor_.shown(), editor_.selectionWithFittings()).c_str());
        }
        if (command == Command::Cut) {
            editor_.removeSelection();
        }
        break;
    case Command::Paste:
        gestures_.setBrush({});
        editor_.paste(ImGui::GetClipboardText() != nullptr ? ImGui::GetClipboardText() : "", state_.pointer);
        break;
    case Command::Duplicate:
        gestures_.setBrush({});
        editor_.duplicate("Duplicate", {.shift = {2, 2}});
        break;
    case Command::MirrorCopy: editor_.duplicate("Mirror", {sizeOf(editor_.shown()) / 2, {-1, 1}}); break;
    case Command::Erase: gestures_.erase(); break;
    case Command::SelectAll:
        gestures_.setBrush({});
        editor_.selectAll();
        break;
    case Command::CancelGesture: gestures_.cancel(); break;
    case Command::FinishShape: gestures_.finish(); break;
    case Command::TurnRight: turn("Rotate", {.turn = 90}); break;
    case Command::FlipAcross: turn("Flip", {.stretch = {-1, 1}}); break;
    case Command::FlipDown: turn("Flip", {.stretch = {1, -1}}); break;
    case Command::NudgeLeft: nudge({-1, 0}); break;
    case Command::NudgeRight: nudge({1, 0}); break;
    case Command::NudgeUp: nudge({0, -1}); break;
    case Command::NudgeDown: nudge({0, 1}); break;
    case Command::ToggleSnap: state_.snapping = !state_.snapping; break;
    default: break;
    }
    shareStorey();
}

void EditorMode::update(Camera& camera) {
    shareStorey();
    editor_.preview().update();
    const LevelPtr& level = editor_.preview().level();
    if (level && level.get() != &session_.level()) {
        if (level->map.size != session_.level().map.size) {
            camera.fit(level->map.size);
        }
        session_ = Session(level, 1);
        scenery_ = Scenery(*level, {});
        sighted_.reset();
    }
    gestures_.grid = state_.snapping ? state_.grid : 0;
    scenery_.hiddenObstacles.clear();
    scenery_.hiddenZones.clear();
    for (const Item& item : editor_.hiddenItems()) {
        if (item.section == Section::Obstacles || item.section == Section::Zones) {
            (item.section == Section::Zones ? scenery_.hiddenZones : scenery_.hiddenObstacles)
                .insert(item.index);
        }
    }
}

const VisibleArea* EditorMode::sight() {
    if (gestures_.brush().tool != Tool::Sight || !gestures_.stretch()) {
        return nullptr;
    }
    const Viewpoint wanted{gestures_.stretch()->second, editor_.storey(), state_.stance};
    if (std::exchange(sighted_, wanted) != wanted) {
        sight_ = sightFrom(session_.level(), wanted.at, wanted.stance, wanted.storey);
    }
    return &sight_;
}

void EditorMode::draw(const PanelContext& common, const Regions& regions) {
    shareStorey();
    Scene scene(session_, scenery_);
    scene.storey = editor_.storey();
    std::vector<std::function<void(Editor&)>> actions;
    const EditorContext context{common, scene, editor_, gestures_, state_, actions};
    const auto panel = [&](const char* id, const Box& box, PanelStyle style,
                           const std::function<void(const EditorContext&)>& contents) {
        dock(id, box, style, [&] { contents(context); });
        for (const auto& action : std::exchange(actions, {})) {
            action(editor_);
        }
        shareStorey();
        scene.storey = editor_.storey();
    };
    // A value that is being typed goes to what was selected, so its panel comes before any that selects.
    panel("properties", regions.right, PanelStyle::Side, drawProperties);
    const Box left{regions.left.min, {regions.left.max.x, regions.right.max.y}};
    const float split = std::round(std::min(left.min.y + px(212), left.max.y - px(80)));
    panel("palette", {left.min, {left.max.x, split}}, PanelStyle::Side, drawPalette);
    panel("outline", {{left.min.x, split}, left.max}, PanelStyle::Side, drawOutline);
    panel("problems", {{left.max.x, regions.bottom.min.y}, regions.bottom.max}, PanelStyle::Bar,
          drawProblems);
    panel("board", regions.map, PanelStyle::Canvas,
          [&](const EditorContext& each) { drawEditorMap(each, sight()); });
}

} // namespace sandtable
