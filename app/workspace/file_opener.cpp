#include "app/workspace/file_opener.hpp"

#include <chrono>

namespace sandtable {

bool FileOpener::run(Command command) {
    const auto openPicked = [this](const std::filesystem::path& path) { open(path, {}); };
    switch (command) {
    case Command::Open: prompt_.askToOpen(openPicked); break;
    case Command::Import: prompt_.askToImport(openPicked); break;
    case Command::Reload:
        if (std::error_code ignored; std::filesystem::exists(app_.file.path, ignored)) {
            open(app_.file.path,
                 {view_.session().seed(), view_.session().paused(), std::nullopt,
                  view_.session().level().map.shown(view_.session().selected()), false, app_.file.overrides});
        }
        break;
    case Command::ShowGallery: gallery_.show(); break;
    case Command::StartTour:
        open(showcaseMap(), {.at = {}, .selected = {}, .inTheThickOfIt = true, .tour = true});
        break;
    default: return false;
    }
    return true;
}

void FileOpener::open(const std::filesystem::path& path, const OpenOptions& opening,
                      std::optional<Map> parsed) {
    if (changes_.unsaved() || editing_.edited()) {
        editing_.unlessItLosesEdits([this, path, opening] {
            changes_.unlessItLosesWork([this, path, opening] { load(path, opening); });
        });
    } else {
        load(path, opening, std::move(parsed));
    }
}

void FileOpener::load(const std::filesystem::path& path, const OpenOptions& opening,
                      std::optional<Map> parsed) {
    if (!parsed && isImportable(path)) {
        importDialog_.show(path);
        return;
    }
    loader_.emplace(path, opening.overrides, std::move(parsed));
    opening_ = opening;
    app_.messages.newText += path.string();
}

void FileOpener::takeLoaded() {
    // The wait lets a small map appear with no empty frame before it.
    std::optional<Loader::Outcome> outcome =
        loader_ ? loader_->take(std::chrono::milliseconds(app_.file.path.empty() ? 100 : 0)) : std::nullopt;
    if (!outcome) {
        return;
    }
    const std::filesystem::path path = loader_->path();
    loader_.reset();
    if (!outcome->level) {
        app_.messages.receipt.clear();
        app_.messages.notify("Cannot open " + path.filename().string(), outcome->error);
        app_.messages.newText += outcome->error;
        if (outcome->mendable && path != app_.file.path) {
            app_.messages.notice.title = "Cannot play " + path.filename().string();
            try {
                editing_.edit(Document::open(path));
            } catch (const InputError& error) {
                app_.messages.notice.text = error.what();
            }
        }
        return;
    }
    if (path != app_.file.path) {
        lab_.clear();
    }
    if (opening_.tour) {
        guide_.start();
    } else if (path != app_.file.path && guide_.tour().running()) {
        guide_.end();
    }
    const bool edits = (app_.editing() || opening_.editing) && !outcome->replay;
    editing_.fileLoaded(path);
    app_.mode = app_.editing() || outcome->level->map.host ? Mode::Watch : app_.mode;
    outcome->replay ? view_.show(std::move(*outcome->replay), path, opening_)
                    : view_.show(outcome->level, path, opening_);
    app_.layout.noteRecent(path);
    if (edits) {
        editing_.run(Command::ShowEditor);
    }
}

bool FileOpener::reloadIfChanged() {
    if (loader_ || !app_.file.watch.changed()) {
        return false;
    }
    if (editing_.refresh()) {
        return true;
    }
    if (changes_.unsaved() || view_.session().branch().recordingToFile()) {
        app_.messages.receipt = "changed on disk; F5 reloads";
        return true;
    }
    app_.messages.notice.open = false; // If it told of an error in the file, that may be mended now.
    // A paused moment is one that the user is studying, so the new version opens at the same one.
    open(app_.file.path, {view_.session().seed(), view_.session().paused(),
                          view_.session().paused() ? std::optional(view_.session().tick()) : std::nullopt,
                          view_.session().selected(), false, app_.file.overrides});
    app_.messages.receipt = "reloaded";
    return true;
}

void FileOpener::drawDialogs() {
    if (const std::optional<std::filesystem::path> picked = gallery_.draw()) {
        open(*picked, {});
    }
    if (importDialog_.draw()) {
        prompt_.askToSave("Save the imported map as",
                          std::filesystem::path(importDialog_.path()).replace_extension(".yaml"),
                          [this](const std::filesystem::path& path) {
                              load(path, {}, importDialog_.write(path).map);
                              prompt_.noteWritten(path);
                          });
    }
}

void FileOpener::closeDialogs() {
    gallery_ = {};
    importDialog_.close();
}

} // namespace sandtable
