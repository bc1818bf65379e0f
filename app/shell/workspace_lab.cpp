#include "app/shell/workspace.hpp"

namespace sandtable {
namespace {

/// The file that the map is saved in; empty if there is none. `editorMode` may be null.
std::filesystem::path savedMapFile(EditorMode* editorMode, const Map& shown,
                                   const std::filesystem::path& open) {
    // A replay's map came from another file than the one that is open.
    const bool saved = editorMode != nullptr ? !editorMode->editor().document().path().empty()
                                             : shown.source.file == open.filename().string();
    return saved ? open : "";
}

} // namespace

void Workspace::runLabCommand(Command command) {
    if (command == Command::ShowLab) {
        lab_.order.kind = editing() && edited() && !lab_.running() ? LabOrder::Kind::Edits : lab_.order.kind;
        editing() && unsaved_ ? void(mode_ = Mode::Lab) : leaveEditor(Mode::Lab);
    } else if (command == Command::SaveReport && lab_.outcome()) {
        fileCommand_ = command;
        fileDialog_.showSave("Save the report as", usualFolder() / (path_.stem().string() + ".html"));
    } else if (command == Command::RunLab && mode_ == Mode::Lab && !lab_.running()) {
        const MapSource& source = (unvisited_ ? *unvisited_ : session_.level()).map.source;
        const std::filesystem::path file = savedMapFile(editorMode_.get(), session_.level().map, path_);
        LabSubject subject =
            editorMode_
                ? LabSubject{editorMode_->editor().document().root(), editorMode_->editor().assets(), file}
                : LabSubject{parseYaml(source.map, Place::startOf(source.file)), assetsOf(source), file};
        for (const SetRule& rule : rulesForTheLab()) {
            apply(rule, subject.map);
        }
        lab_.start(std::move(subject));
    }
}

std::vector<SetRule> Workspace::rulesForTheLab() const {
    const bool current = !unvisited_ && (!editorMode_ || editorMode_->editor().document().text() == played_);
    return current ? liveRules() : std::vector<SetRule>();
}

void Workspace::drawLab(const PanelContext& context, const Regions& regions) {
    const Box left{regions.left.min, {regions.left.max.x, regions.right.max.y}};
    const bool tuned = !rulesForTheLab().empty();
    const bool saved = !savedMapFile(editorMode_.get(), session_.level().map, path_).empty();
    dock("experiment", left, PanelStyle::Side,
         [&] { lab_.drawSetup(context, (edited() || tuned) && saved, tuned); });
    dock("findings", regions.right, PanelStyle::Side, [&] { visit_ = lab_.drawFindings(); });
    dock("heat", regions.map, PanelStyle::Canvas, [&] { lab_.drawHeat(context); });
    dock("rates", {{left.max.x, regions.bottom.min.y}, regions.bottom.max}, PanelStyle::Bar,
         [&] { lab_.drawPlots(); });
    drawSplitters(regions, layout_);
}

void Workspace::visit(const LabVisit& fight) {
    unlessItLosesWork([this, fight] {
        const LevelPtr own = unvisited_ ? unvisited_ : session_.recording().roster().sharedLevel();
        show(Session(fight.level, fight.fight.seed), std::filesystem::path(path_),
             {fight.fight.seed, true, fight.fight.tick, fight.fight.soldier, false, overrides_});
        unvisited_ = own;
        played_.clear();
        mode_ = Mode::Watch;
        panelState_.page = Page::Inspect;
        receipt_ = fight.variant.empty() ? "a fight from the Lab" : "from the Lab: " + fight.variant;
    });
}

} // namespace sandtable
