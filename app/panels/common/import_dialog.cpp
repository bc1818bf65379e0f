#include "app/panels/common/import_dialog.hpp"

#include "app/panels/common/dialogs.hpp"
#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/text.hpp"
#include "engine/fight/level.hpp"

#include <fmt/core.h>

#include <numeric>

namespace sandtable {
namespace {

constexpr float importDialogWidth = 1120;
constexpr float importTableWidth = 460;
constexpr float importFieldsWidth = 260;
constexpr float kindChooserWidth = 128;
constexpr const char* automaticKind = "automatic";

/// With its line, and its file's name alone.
std::string shortTextOf(const Diagnostic& diagnostic) {
    return fmt::format(
        "{}:{}: {}",
        diagnostic.place.file ? std::filesystem::path(*diagnostic.place.file).filename().string() : "",
        diagnostic.place.line, diagnostic.message);
}

/// Only the level shows whether the soldiers have room. Building a large one would hold up the picture for
/// seconds, so it is left to be checked as it opens.
void checkRoomForSoldiers(const Imported& imported) {
    constexpr float largestArea = 512 * 512;
    if (imported.map.size.x * imported.map.size.y <= largestArea) {
        checkSoldiersFit(imported);
    }
}

Field scaleFieldFor(LevelFormat format) {
    const Metres usual = usualScale(format);
    switch (format) {
    case LevelFormat::Mesh:
        return numberField("scale", usual, {1e-5, 2048}, "m", "One unit of the file: 0.01 for centimetres");
    case LevelFormat::Tabletop:
        return numberField("scale", usual, {0.01, 64}, "m", "The width of one grid square");
    default: return numberField("scale", usual, {0.01, 64}, "m", "The width of one tile");
    }
}

} // namespace

void ImportDialog::show(const std::filesystem::path& path) {
    const LevelFormat format = formatOf(path);
    // These never have squads of their own, so they need some to be worth opening.
    const bool bare = format == LevelFormat::Mesh || format == LevelFormat::Tabletop;
    const ImportOptions kept = path == path_ ? options_ : ImportOptions{.soldiers = bare ? 6 : 0};
    *this = {};
    path_ = path;
    format_ = format;
    options_ = kept;
    newText_ = path.filename().string();
    open_ = stale_ = first_ = true;
}

ImportDialog::Trial ImportDialog::attempt(const std::filesystem::path& path, const ImportOptions& options,
                                          bool first) {
    constexpr std::size_t mostShown = 50;
    Trial trial;
    const auto note = [&](std::span<const Diagnostic> diagnostics) {
        for (const Diagnostic& each : diagnostics.first(std::min(diagnostics.size(), mostShown))) {
            if (each.severity == Severity::Error) {
                trial.error += (trial.error.empty() ? "" : "\n") + shortTextOf(each);
            } else {
                trial.warnings.push_back(each.message);
            }
        }
    };
    try {
        if (first) {
            trial.names = namesInLevel(path);
        }
        const Imported imported = importLevel(path, options);
        trial.picture.emplace(imported.map);
        note(imported.skipped);
        trial.summary = summaryOf(imported.map);
        trial.remedy = imported.likelier;
        checkRoomForSoldiers(imported);
    } catch (const NoLevelError& error) {
        note(error.diagnostics());
        if (!error.remedies().empty()) {
            trial.remedy = error.remedies()[0];
        }
    } catch (const InputError& error) {
        note(error.diagnostics());
    }
    // The table has no row for `walls`, so it is shown as a choice for that layer.
    if (trial.remedy && !trial.remedy->walls.empty()) {
        trial.remedy->kinds.push_back({std::exchange(trial.remedy->walls, {}), {}});
    }
    return trial;
}

void ImportDialog::listChoicesFirst() {
    for (const KindChoice& choice : options_.kinds) {
        const auto row = std::find_if(names_.begin(), names_.end(),
                                      [&](const NameSeen& seen) { return seen.name == choice.name; });
        if (row != names_.end()) {
            std::rotate(names_.begin(), row, row + 1);
        } else {
            names_.insert(names_.begin(), {choice.name, NameSort::ObjectId, 1});
        }
    }
}

void ImportDialog::takeSuggestion() {
    options_ = std::exchange(trial_, {}).remedy.value_or(options_);
    stale_ = guessed_ = true;
    listChoicesFirst();
}

void ImportDialog::update() {
    if (work_.valid() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        trial_ = work_.get();
        if (trial_.names) {
            names_ = std::move(*trial_.names);
            // There are too many ids to list, but a suggestion may use one.
            std::erase_if(names_, [](const NameSeen& seen) { return seen.sort == NameSort::ObjectId; });
        }
        if (std::exchange(first_, false)) {
            trial_.remedy && !trial_.error.empty() && !stale_ && options_.kinds.empty() ? takeSuggestion()
                                                                                        : listChoicesFirst();
        }
        for (const NameSeen& seen : names_) {
            newText_ += seen.name;
        }
        newText_ += std::accumulate(trial_.warnings.begin(), trial_.warnings.end(), trial_.error);
    }
    if (!work_.valid() && std::exchange(stale_, false)) {
        work_ = std::async(std::launch::async, attempt, path_, options_, first_);
    }
}

void ImportDialog::drawName(const NameSeen& seen) {
    const auto isThis = [&](const KindChoice& choice) { return choice.name == seen.name; };
    const auto chosen = std::find_if(options_.kinds.rbegin(), options_.kinds.rend(), isThis);
    const bool automatic = chosen == options_.kinds.rend();
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x - px(kindChooserWidth);
    const float floor = corner.y + ImGui::GetFrameHeight();
    const float split = corner.x + width - px(130);
    ui::textIn({corner, {split, floor}}, 0,
               {seen.name, automatic ? colour::text : colour::blue, Font::Body, seen.name});
    ui::textIn({{split, corner.y}, {corner.x + width - px(8), floor}}, 1,
               {fmt::format("{} ×{}", nameOf(seen.sort), seen.uses), colour::muted, Font::Small,
                "What it is the name of, and how many tiles and objects have it"});
    ImGui::SetCursorScreenPos({corner.x + width, corner.y});
    if (!ui::dropDown("kind", automatic ? automaticKind : std::string(chosen->kind.name), kindChooserWidth)) {
        return;
    }
    holdsKeys_ = true;
    ui::closeOnEscape();
    int row = 0;
    const auto offer = [&](const ImportKind* kind) {
        if (ui::choice(row++, kind != nullptr ? std::string(kind->name) : automaticKind)) {
            std::erase_if(options_.kinds, isThis);
            if (kind != nullptr) {
                options_.kinds.push_back({seen.name, *kind});
            }
            stale_ = true;
            guessed_ = false;
        }
    };
    offer(nullptr);
    offer(&ignoreKind);
    for (const ImportKind& kind : importKinds()) {
        if (kind != ignoreKind) {
            offer(&kind);
        }
    }
    ImGui::EndPopup();
}

void ImportDialog::drawNames(Vec2 size) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::bar);
    gui::beginPaddedChild("names", im(size));
    if (names_.empty() && !first_) {
        ui::paragraph({"This file has no layers or classes to choose kinds for.", colour::muted});
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(names_.size()), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            drawName(names_[static_cast<std::size_t>(row)]);
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

void ImportDialog::drawNumbers() {
    const auto number = [&](const Field& field, double value) {
        const std::optional<Node> typed =
            ui::control(activeControl_, field, fmt::format("{:g}", value), false);
        stale_ = stale_ || typed;
        guessed_ = guessed_ && !(typed && format_ == LevelFormat::Mesh);
        return typed ? std::clamp(parseNumber(typed->text).value_or(value), field.range.min, field.range.max)
                     : value;
    };
    options_.scale = static_cast<Metres>(number(scaleFieldFor(format_), options_.scaleFor(format_)));
    if (format_ == LevelFormat::Mesh) {
        const Field field = wordField("up", "y", upAxisNames, "The axis of the file that points up");
        const std::string shown(upAxisNames[static_cast<std::size_t>(options_.up.value_or(UpAxis::Y))]);
        if (const std::optional<Node> chosen = ui::control(activeControl_, field, shown, false)) {
            options_.up = chosen->text == "z" ? UpAxis::Z : UpAxis::Y;
            stale_ = true;
            guessed_ = false;
        }
        holdsKeys_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    }
    options_.soldiers = static_cast<int>(number(
        wholeField("soldiers", 0, {0, 1000}, "Add two opposing squads of this many, to a map that has none"),
        options_.soldiers));
}

void ImportDialog::drawPreview() const {
    const Box box = ui::claim(
        std::round(ImGui::GetContentRegionAvail().y * (format_ == LevelFormat::Tiled ? 0.7F : 0.84F)));
    if (trial_.picture) {
        trial_.picture->draw(*ImGui::GetWindowDrawList(), box);
    } else {
        ui::fill(box, colour::beyondMap, 4);
        ui::textIn(box, 0.5F, {trial_.error.empty() ? "Reading…" : "No level yet", colour::muted});
    }
    ui::row({trial_.summary, colour::text, Font::Bold},
            {work_.valid() ? "Updating…" : "", colour::muted, Font::Small});
    ImGui::BeginChild("messages");
    if (guessed_) {
        ui::paragraph({format_ == LevelFormat::Mesh
                           ? "The scale and the up axis are a guess from the mesh's shape."
                           : "As it is, the map gives nothing to fight in, so the kinds in blue are a guess.",
                       colour::blue, Font::Small});
    }
    if (!trial_.error.empty()) {
        ui::paragraph({trial_.error, colour::red, Font::Small});
    }
    for (const std::string& warning : trial_.warnings) {
        ui::paragraph(
            {warning, trial_.remedy && trial_.picture ? colour::yellow : colour::muted, Font::Small});
    }
    ImGui::EndChild();
}

bool ImportDialog::draw() {
    const bool wasOpen = open_;
    if (!beginDialog("import", "Import " + path_.filename().string(), importDialogWidth, open_)) {
        return false;
    }
    // Escape and Enter belong to a list that is open or a number that is being typed.
    const bool activeControl = std::exchange(holdsKeys_, false) || ImGui::IsAnyItemActive();
    open_ = open_ || (wasOpen && activeControl);
    const float height = std::min(px(560), ImGui::GetIO().DisplaySize.y * 0.92F - px(130));
    const bool named = format_ == LevelFormat::Tiled;
    const float left =
        std::min(px(named ? importTableWidth : importFieldsWidth), ImGui::GetContentRegionAvail().x / 2);
    ImGui::BeginChild("choices", {left, height});
    if (named) {
        ui::row({"Your names", colour::muted, Font::Small}, {"Our kinds", colour::muted, Font::Small});
        drawNames({0, -2 * ImGui::GetFrameHeightWithSpacing() - px(4)});
    }
    drawNumbers();
    ImGui::EndChild();
    ImGui::SameLine(0, px(16));
    ImGui::BeginChild("preview", {0, height});
    drawPreview();
    ImGui::EndChild();
    update();

    ui::gap(4);
    const bool entered = !activeControl && !ImGui::IsWindowAppearing() && gui::pressed(ImGuiKey_Enter);
    ImGui::BeginDisabled(!ready());
    const bool accepted =
        (ui::button("Import…", "Choose where to save the map", 110, true) || entered) && ready();
    ImGui::EndDisabled();
    ImGui::SameLine();
    open_ = !ui::button("Cancel", "", 90) && open_ && !accepted;
    if (trial_.remedy) {
        ImGui::SameLine();
        if (ui::button("Suggest",
                       named ? "Choose kinds that give a level"
                             : "Take the scale and the up axis that look right",
                       90)) {
            takeSuggestion();
            update();
        }
    }
    endDialog(open_);
    return accepted;
}

std::string ImportDialog::title() const {
    return open_ ? " - Import" + (ready() ? ": " + trial_.summary : "") : "";
}

Imported ImportDialog::write(const std::filesystem::path& output) const {
    if (isImportable(output)) {
        throw InputError(Place::startOf(output.string()), "a map's name must end in .yaml");
    }
    const FileGuard guard;
    ImportOptions options = options_;
    options.output = output;
    Imported imported = importLevel(path_, options);
    writeImported(imported, output);
    return imported;
}

} // namespace sandtable
