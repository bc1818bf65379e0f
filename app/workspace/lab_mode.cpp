#include "app/workspace/lab_mode.hpp"

#include <utility>

namespace sandtable {

bool LabMode::run(Command command) {
    switch (command) {
    case Command::ShowLab:
        lab_.order.kind =
            app_.editing() && editing_.edited() && !lab_.running() ? LabOrder::Kind::Edits : lab_.order.kind;
        app_.editing() && changes_.unsaved() ? void(app_.mode = Mode::Lab) : editing_.leaveEditor(Mode::Lab);
        break;
    case Command::SaveReport:
        if (lab_.outcome()) {
            prompt_.askToSave("Save the report as",
                              prompt_.usualFolder() / (app_.file.path.stem().string() + ".html"),
                              [this](const std::filesystem::path& path) {
                                  writeFile(path, htmlOf(lab_.outcome()->results));
                                  prompt_.noteWritten(path);
                              });
        }
        break;
    case Command::ApplyTuned:
        if (lab_.outcome() && lab_.outcome()->tuned) {
            lab_.applied = !lab_.applied && editing_.applyTuned(lab_.outcome()->tuned->changes());
            lab_.applied ? void() : editing_.undoTuned();
        }
        break;
    case Command::RunLab:
        if (app_.mode == Mode::Lab && !lab_.running()) {
            start();
        }
        break;
    default: return false;
    }
    return true;
}

void LabMode::start() {
    const EditorMode* editorMode = editing_.editorMode();
    const MapSource& source = (ownLevel_ ? *ownLevel_ : view_.session().level()).map.source;
    const std::filesystem::path file = savedMapFile();
    LabSubject subject =
        editorMode != nullptr
            ? LabSubject{editorMode->editor().document().root(), editorMode->editor().assets(), file}
            : LabSubject{parseYaml(source.map, Place::startOf(source.file)), assetsOf(source), file};
    for (const SetRule& rule : rulesForTheLab()) {
        apply(rule, subject.map);
    }
    lab_.start(std::move(subject));
}

std::filesystem::path LabMode::savedMapFile() const {
    const EditorMode* editorMode = editing_.editorMode();
    // A replay's map came from another file than the one that is open.
    const bool saved = editorMode != nullptr
                           ? !editorMode->editor().document().path().empty()
                           : view_.session().level().map.source.file == app_.file.path.filename().string();
    return saved ? app_.file.path : "";
}

std::vector<SetRule> LabMode::rulesForTheLab() const {
    return ownLevel_ || editing_.aheadOfFight() ? std::vector<SetRule>() : changes_.liveRules();
}

void LabMode::draw(const PanelContext& context, const Regions& regions) {
    const Box left{regions.left.min, {regions.left.max.x, regions.right.max.y}};
    const bool tuned = !rulesForTheLab().empty();
    const bool saved = !savedMapFile().empty();
    dock("experiment", left, PanelStyle::Side,
         [&] { lab_.drawSetup(context, (editing_.edited() || tuned) && saved, tuned); });
    dock("findings", regions.right, PanelStyle::Side, [&] { picked_ = lab_.drawFindings(); });
    dock("heat", regions.map, PanelStyle::Canvas, [&] {
        if (std::optional<LabVisit> visit = lab_.drawHeat(context)) {
            picked_ = std::move(visit);
        }
    });
    dock("rates", {{left.max.x, regions.bottom.min.y}, regions.bottom.max}, PanelStyle::Bar,
         [&] { lab_.drawPlots(); });
    drawSplitters(regions, app_.layout);
}

void LabMode::showPickedFight() {
    if (const std::optional<LabVisit> fight = std::exchange(picked_, std::nullopt)) {
        visit(*fight);
    }
}

void LabMode::visit(const LabVisit& fight) {
    changes_.unlessItLosesWork([this, fight] {
        const LevelPtr own = ownLevel_ ? ownLevel_ : view_.session().recording().roster().sharedLevel();
        view_.show(
            Session(fight.level, fight.fight.seed), std::filesystem::path(app_.file.path),
            {fight.fight.seed, true, fight.fight.tick, fight.fight.soldier, false, app_.file.overrides});
        ownLevel_ = own;
        editing_.forgetPlayed();
        app_.mode = Mode::Watch;
        view_.panels().page = Page::Inspect;
        app_.messages.receipt =
            fight.variant.empty() ? "a fight from the Lab" : "from the Lab: " + fight.variant;
    });
}

} // namespace sandtable
