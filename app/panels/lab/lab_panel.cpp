#include "app/panels/lab/lab_panel.hpp"

#include <fmt/format.h>

#include "app/panels/common/blunder_row.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

using LabKind = LabOrder::Kind;

Field keyField(const Scene& scene) {
    Field field{"key", Field::Type::Text, "", "Any key that --set takes. The list has some."};
    std::set<std::string> weapons;
    for (const MapSquad& squad : scene.level.map.squads) {
        for (const char* key : {".courage", ".control", ".members.1.skill", ".members.1.count"}) {
            field.words.push_back("squads." + squad.name + key);
        }
        for (const Member& member : squad.members) {
            for (const ai::CarriedWeapon& weapon : member.kit.weapons) {
                weapons.insert("weapons." + scene.rules.weapon(weapon.id).name + ".damage");
            }
        }
    }
    field.words.insert(field.words.end(), weapons.begin(), weapons.end());
    Tuning tuning;
    for (const TuningEntry& entry : entriesOf(tuning)) {
        field.words.push_back("tuning." + std::string(entry.key));
    }
    return field;
}

/// True if it is clicked. A long one takes a second line, from its comma.
bool drawNotable(int id, const NotableFight& notable) {
    const std::string& text = notable.text;
    const bool fits = textSize(text, Font::Small).x <= ImGui::GetContentRegionAvail().x - px(84);
    const std::size_t comma = fits ? std::string::npos : text.find(", ");
    Box row;
    const bool clicked = ui::pickable(id, false, px(comma != std::string::npos ? 36 : 18), row);
    const Box first{row.min, {row.max.x, row.min.y + px(18)}};
    ui::textIn(first, 0, {notable.kind, colour::blue, Font::Small});
    ui::textIn({first.min + Vec2{px(84), 0}, first.max}, 0,
               {text.substr(0, comma), colour::text, Font::Small});
    if (comma != std::string::npos) {
        ui::textIn({row.min + Vec2{px(14), px(18)}, row.max}, 1,
                   {text.substr(comma + 2), colour::muted, Font::Small});
    }
    return clicked;
}

} // namespace

void LabPanel::start(LabSubject subject) {
    error_.clear();
    job_.emplace(order, std::move(subject));
}

void LabPanel::clear() {
    job_.reset();
    outcome_.reset();
    ground_.reset();
    blunders_.clear();
    error_.clear();
    order.goal.team.clear();
}

void LabPanel::update() {
    if (!job_ || !job_->finished()) {
        return;
    }
    try {
        outcome_ = job_->take();
        applied = false;
        choose(outcome_->plan.levels.size() - 1);
    } catch (const InputError& error) {
        error_ = error.diagnostics()[0].message;
    }
    job_.reset();
}

void LabPanel::choose(std::size_t variant) {
    variant_ = variant;
    ground_.emplace(outcome_->plan.levels[variant]);
    notables_ = notablesOf(outcome_->results, variant);
    pointedAt_ = 0;
    chooseBlunders(blunderKind_);
}

LabVisit LabPanel::visitTo(const NotableFight& fight) const {
    const Study& study = outcome_->results.study;
    return {outcome_->plan.levels[variant_], fight,
            study.variants.size() > 1 ? briefName(study, variant_) : ""};
}

void LabPanel::drawOrder(const PanelContext& context) {
    const auto number = [&](const Field& field, double& value, double scale) {
        if (const std::optional<Node> typed =
                ui::control(activeControl_, field, fmt::format("{:g}", value * scale), false)) {
            value = parseNumber(typed->text).value_or(0) / scale;
        }
    };
    const auto text = [&](const Field& field, std::string& value) {
        if (const std::optional<Node> typed = ui::wideControl(activeControl_, field, value)) {
            value = typed->text;
        }
    };
    if (order.kind == LabKind::Tune) {
        drawFreeKeys(keyField(context.scene));
        return;
    }
    if (order.kind >= LabKind::Sweep) {
        text(keyField(context.scene), order.key);
    }
    if (order.kind == LabKind::Sweep) {
        text({"values", Field::Type::Text, "",
              "Between commas. The first is what the others are compared with."},
             order.values);
    } else if (order.kind == LabKind::Balance) {
        BalanceGoal& goal = order.goal;
        const std::vector<std::string>& teams = context.scene.level.map.teams;
        number(numberField("from", 0, {0, 1e6}, "", "The lowest value to try."), goal.range.min, 1);
        number(numberField("to", 0, {0, 1e6}, "", "The highest value to try."), goal.range.max, 1);
        if (const std::optional<Node> team =
                ui::control(activeControl_, {"team", Field::Type::Word, "", "Whose win rate.", {}, {}, teams},
                            goal.team.empty() && !teams.empty() ? teams[0] : goal.team, false)) {
            goal.team = team->text;
        }
        number(numberField("target", 0, {1, 99}, "%", "The win rate wanted."), goal.target, 100);
    }
    auto fights = static_cast<double>(order.fights);
    number(wholeField(
               "fights", 0, {2, 100'000},
               "For each variant. 200 pins a win rate down to about 7 points either way, and 1,000 to 3."),
           fights, 1);
    order.fights = static_cast<std::uint64_t>(fights);
}

void LabPanel::drawRunButton(const PanelContext& context) {
    if (!job_) {
        if (ui::button("Run", "In the background, on all cores (Enter).", ui::shareOfWidth(1), true)) {
            context.ask(Command::RunLab);
        }
        return;
    }
    if (ui::button("Cancel", "Keeps the fights that have finished.", ui::shareOfWidth(1))) {
        job_->cancel();
    }
    const std::size_t done = job_->progress().done;
    const std::size_t total = std::max<std::size_t>({job_->progress().total, done, 1});
    const Box bar = ui::claim(px(18));
    ui::fill(bar, colour::control);
    ui::fill(
        {bar.min,
         {ai::mix(bar.min.x, bar.max.x, static_cast<float>(done) / static_cast<float>(total)), bar.max.y}},
        colour::accent);
    ui::textIn(bar, 0.5F, {fmt::format("{} of {} fights", done, total), colour::text, Font::Small});
}

void LabPanel::drawSetup(const PanelContext& context, bool edited, bool tuned) {
    ui::text({"Experiment", colour::text, Font::Bold});
    const ui::Compact compact;
    constexpr std::array<std::pair<const char*, const char*>, 5> kinds{
        {{"Measure this map", "As it is now, with any edits."},
         {"Edits against saved", "Did the change help? It needs edits that are not saved yet."},
         {"Sweep a key", "Each value on the same seeds."},
         {"Balance a key", "Finds the value that gives a win rate, and confirms it on fresh seeds."},
         {"Tune to the expectations",
          "Finds the smallest change to some keys that meets the expectations of the map."}}};
    order.kind = order.kind == LabKind::Edits && !edited ? LabKind::Measure : order.kind;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const auto kind = static_cast<LabKind>(i);
        ImGui::BeginDisabled(kind == LabKind::Edits && !edited);
        order.kind = ui::button(kinds[i].first, kinds[i].second, ui::shareOfWidth(1), order.kind == kind)
                         ? kind
                         : order.kind;
        ImGui::EndDisabled();
    }
    if (tuned) {
        ui::paragraph({"With the values that you changed in this fight.", colour::yellow, Font::Small});
    }
    ui::gap(8);
    drawOrder(context);
    ui::gap(8);
    drawRunButton(context);
    ui::paragraph({error_, colour::red, Font::Small});
    if (!outcome_) {
        return;
    }
    drawApplyButton(context);
    ui::heading("Heat map", "Of the chosen variant, on the storey on show. Brighter is more.");
    for (std::size_t i = 0; i < heatLayerNames.size(); ++i) {
        layer_ = ui::tickRow(static_cast<int>(i), {heatLayerNames[i], colour::text, Font::Small},
                             layer_ == static_cast<HeatLayer>(i), colour::orange, px(18))
                     ? static_cast<HeatLayer>(i)
                     : layer_;
    }
    ui::gap(4);
    if (ui::tickRow(-1,
                    {"Blunders", colour::text, Font::Small,
                     "A sign for each of the kind that is chosen on the right. Click one to watch it."},
                    blundersOnMap_, blunderColour, px(18))) {
        blundersOnMap_ = !blundersOnMap_;
    }
    ui::gap(8);
    if (ui::button("Save the report…", "One HTML page with the plots, the tables and the heat maps.",
                   ui::shareOfWidth(1))) {
        context.ask(Command::SaveReport);
    }
}

std::optional<LabVisit> LabPanel::drawNotables() {
    constexpr std::size_t longestShown = 160;
    const Study& study = outcome_->results.study;
    std::optional<LabVisit> visit;
    ui::heading("Fights to watch", "A click opens the fight at that moment. A right click copies the flags "
                                   "that open it from the command line.");
    for (std::size_t i = 0; i < notables_.size(); ++i) {
        if (drawNotable(static_cast<int>(i), notables_[i])) {
            visit = visitTo(notables_[i]);
        }
        pointedAt_ = ImGui::IsItemHovered() ? i : pointedAt_;
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            ImGui::SetClipboardText(openWith(study.variants[variant_], notables_[i]).c_str());
        }
    }
    if (!notables_.empty()) {
        std::string flags = openWith(study.variants[variant_], notables_[pointedAt_]);
        flags = flags.size() > longestShown ? flags.substr(0, flags.rfind(' ', longestShown)) + " …" : flags;
        ui::paragraph(
            {fmt::format("{}: open with {}", notables_[pointedAt_].kind, flags), colour::muted, Font::Small});
        ui::tooltip("Right-click the fight above to copy these flags.");
    }
    return visit;
}

std::optional<LabVisit> LabPanel::drawFindings() {
    if (!outcome_) {
        ui::row({"The lab", colour::text, Font::Title}, {});
        ui::paragraph(
            {"One fight is an anecdote. Choose an experiment on the left and press Run.", colour::muted});
        return std::nullopt;
    }
    const ResultsSummary& summary = outcome_->summary;
    const ui::Compact compact;
    ui::paragraph({summary.headline, colour::text, Font::Bold});
    if (!summary.edits.empty()) {
        ui::paragraph({summary.edits, colour::yellow, Font::Small});
    }
    for (const std::string& finding : summary.findings) {
        ui::paragraph(
            {finding, finding.ends_with("within noise.") ? colour::muted : colour::text, Font::Small});
    }
    for (const std::vector<std::string>& row : std::span(summary.expectations.rows).subspan(1)) {
        if (row[0] != "ok") {
            ui::paragraph({fmt::format("Expectation failed: {} {} ({})", row[1], row[2], row[3]), colour::red,
                           Font::Small});
        }
    }
    const Study& study = outcome_->results.study;
    std::vector<std::string> names;
    while (names.size() < study.variants.size()) {
        names.push_back(variantName(study, names.size()));
    }
    ui::gap(6);
    if (const std::optional<std::size_t> chosen =
            names.size() > 1 ? ui::chooser("variant", names[variant_], names, ui::shareOfWidth(1))
                             : std::nullopt) {
        choose(*chosen);
    }
    std::optional<LabVisit> visit = drawNotables();
    if (std::optional<LabVisit> blunder = drawBlunders()) {
        visit = std::move(blunder);
    }
    for (const ResultsSummary::Table& table : summary.details) {
        ui::heading(table.title, "",
                    {variant_ > 0 ? briefName(study, 0) + "  →  " + briefName(study, variant_) : "",
                     colour::muted, Font::Small});
        for (const std::vector<std::string>& row : std::span(table.rows).subspan(1)) {
            ui::row(
                {asTitle(row[0]), colour::muted, Font::Small},
                {variant_ > 0 ? row[1] + "  →  " + row[variant_ + 1] : row[1], colour::text, Font::Small});
        }
    }
    return visit;
}

} // namespace sandtable
