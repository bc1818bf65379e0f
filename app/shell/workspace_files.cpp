#include "app/shell/workspace.hpp"
#include "engine/replay/moment.hpp"

#include "app/panels/common/widgets.hpp"
#include "engine/content/io/folders.hpp"
#include <fmt/core.h>

namespace sandtable {

void Workspace::open(const std::filesystem::path& path, const OpenOptions& opening,
                     std::optional<Map> parsed) {
    if (unsaved_ || edited()) {
        unlessItLosesEdits(
            [this, path, opening] { unlessItLosesWork([this, path, opening] { load(path, opening); }); });
    } else {
        load(path, opening, std::move(parsed));
    }
}

void Workspace::load(const std::filesystem::path& path, const OpenOptions& opening,
                     std::optional<Map> parsed) {

    if (!parsed && isImportable(path)) {
        importDialog_.show(path);
        return;
    }
    loader_.emplace(path, opening.overrides, std::move(parsed));
    opening_ = opening;
    newText_ += path.string();
}

void Workspace::takeLoaded() {
    // The wait lets a small map appear with no empty frame before it.
    std::optional<Loader::Outcome> outcome =
        loader_ ? loader_->take(std::chrono::milliseconds(path_.empty() ? 100 : 0)) : std::nullopt;
    if (!outcome) {
        return;
    }
    const std::filesystem::path path = loader_->path();
    loader_.reset();
    if (!outcome->level) {
        receipt_.clear();
        notify("Cannot open " + path.filename().string(), outcome->error);
        newText_ += outcome->error;
        if (outcome->mendable && path != path_) {
            notice_.title = "Cannot play " + path.filename().string();
            try {
                edit(Document::open(path));
            } catch (const InputError& error) {
                notice_.text = error.what();
            }
        }
        return;
    }
    if (path != path_) {
        lab_.clear();
    }
    if (opening_.tour) {
        tour_.start();
        panelState_.page = Page::Inspect;
        mode_ = Mode::Watch;
    } else if (path != path_ && tour_.running()) {
        runWelcomeCommand(Command::EndTour);
    }
    const bool edits = (editing() || opening_.editing) && !outcome->replay;
    if (editorMode_ && (edited() || editorMode_->editor().document().path() != path ||
                        editorMode_->editor().document().changedOnDisk())) {
        editorMode_.reset();
    }
    mode_ = editing() || outcome->level->map.host ? Mode::Watch : mode_;
    outcome->replay ? show(std::move(*outcome->replay), path, opening_)
                    : show(outcome->level, path, opening_);
    played_ = editorMode_ ? editorMode_->editor().document().text() : "";
    layout_.noteRecent(path);
    if (edits) {
        runMapCommand(Command::ShowEditor);
    }
}

void Workspace::runFileCommand(Command command) {
    switch (command) {
    case Command::Open:
        fileCommand_ = command;
        fileDialog_.show(usualFolder());
        break;
    case Command::Import:
        fileCommand_ = Command::Open;
        fileDialog_.show(usualFolder(), true);
        break;
    case Command::Reload:
        if (std::error_code ignored; std::filesystem::exists(path_, ignored)) {
            open(path_, {session_.seed(), session_.paused(), std::nullopt,
                         session_.level().map.shown(session_.selected()), false, overrides_});
        }
        break;
    case Command::Record:
        session_.branch().recordingToFile() ? session_.branch().stopRecording() : askWhereToWrite(command);
        break;
    case Command::SaveReplay:
    case Command::ExportPng:
    case Command::ExportGif:
    case Command::ExportRulebook:
    case Command::ExportMap: askWhereToWrite(command); break;
    case Command::Quit:
        autosave();
        // Asking twice is answer enough, and leaves the autosave in place.
        quitting_ = std::exchange(askedToQuit_, true) && !question_.answers.empty();
        fileDialog_ = {};
        gallery_ = {};
        importDialog_.close();
        notice_.open = false;
        keysOpen_ = false;
        unlessItLosesEdits([this] {
            unlessItLosesWork([this] {
                quitting_ = true;
                if (autosave_) {
                    autosave_->discard();
                }
            });
        });
        break;
    default: runMapCommand(command); break;
    }
}

std::filesystem::path Workspace::usualFolder() const {
    if (!lastFolder_.empty()) {
        return lastFolder_;
    }
    std::error_code ignored;
    std::filesystem::path beside = std::filesystem::absolute(path_, ignored).parent_path();
    if (std::filesystem::is_regular_file(path_, ignored) && !isInstalled(path_) &&
        !std::filesystem::equivalent(beside, dataFolder() / "maps", ignored)) {
        return beside;
    }
    std::filesystem::create_directories(userFolder(), ignored);
    return userFolder();
}

void Workspace::askWhereToWrite(Command command) {
    const std::string stem = path_.stem().string();
    const std::string moment = fmt::format("{}-{:.0f}s", stem, secondsAt(session_.tick()));
    const bool branch = session_.branch().original() != nullptr;
    std::string name = fmt::format("{}-{}.replay", stem, branch ? "branch" : std::to_string(session_.seed()));
    if (command == Command::ExportPng || command == Command::ExportGif) {
        name = moment + (command == Command::ExportPng ? ".png" : ".gif");
    } else if (command == Command::ExportMap) {
        name = moment + ".yaml";
    } else if (command == Command::ExportRulebook) {
        name = stem + ".rules";
    } else if (session_.level().map.host) {
        name = stem + ".capture";
    }
    std::string title = command == Command::Record ? "Record, from the start, to" : infoOf(command).label;
    fileCommand_ = command;
    fileDialog_.showSave(title.substr(0, title.find("…")), usualFolder() / name);
}

void Workspace::write(Command command, const std::filesystem::path& path) {
    try {
        if (session_.branch().recordingTo(path)) {
            throw InputError(
                Place::startOf(path.string()),
                "the fight is being recorded to this file; stop that first, or choose another name");
        }
        if (command == Command::SaveMapAs) {
            saveMapTo(path);
            return;
        }
        if (command == Command::Record) {
            session_.branch().startRecording(path);
        } else if (command == Command::Import) {
            load(path, {}, importDialog_.write(path).map);
        } else if (command == Command::SaveReport) {
            writeFile(path, htmlOf(lab_.outcome()->results));
        } else if (command == Command::SaveReplay) {
            saveReplay(path, session_.recording());
        } else if (command == Command::ExportMap) {
            exportMoment(session_.recording(), session_.tick(), path);
        } else if (command == Command::ExportRulebook) {
            const Rules rules =
                editing()
                    ? readMap(editorMode_->editor().document().root(), editorMode_->editor().assets()).rules
                    : session_.recording().rosterAt(session_.tick()).rules();
            writeFile(path, ai::writeRulebook(rules.rulebook()));
        } else if (command == Command::ExportPng) {
            writeFile(path, encodePng(paintMap({session_, scenery_}, camera_, layout_.layers, 8192)));
        } else {
            gifExport_.emplace(path, session_, camera_);
        }
        if (command == Command::Record || command == Command::SaveReplay) {
            unsaved_ = false;
        }
        if (command != Command::Record) {
            receipt_ = "wrote " + path.filename().string();
        }
        lastFolder_ = path.parent_path();
    } catch (const InputError& error) {
        fileDialog_.refuse(error.what());
    }
}

void Workspace::drawImport() {
    if (importDialog_.draw()) {
        fileCommand_ = Command::Import;
        fileDialog_.showSave("Save the imported map as",
                             std::filesystem::path(importDialog_.path()).replace_extension(".yaml"));
    }
}

void Workspace::film() {
    try {
        if (gifExport_ && gifExport_->work(session_, scenery_, layout_.layers)) {
            gifExport_.reset();
        }
    } catch (const InputError& error) {
        gifExport_.reset();
        notify("Cannot write the GIF", error.what());
    }
}

void Workspace::setBookmarks(std::vector<Bookmark> bookmarks) {
    std::stable_sort(bookmarks.begin(), bookmarks.end(),
                     [](const Bookmark& a, const Bookmark& b) { return a.tick < b.tick; });
    for (const Bookmark& mark : bookmarks) {
        newText_ += mark.note;
    }
    session_.branch().bookmarks() = std::move(bookmarks);
    unsaved_ = !session_.branch().recordingToFile();
    if (replayIsWhole_ && session_.branch().fight() == nullptr) {
        write(Command::SaveReplay, path_);
    } else if (unsaved_) {
        receipt_ = "Ctrl+S saves bookmarks";
    }
}

void Workspace::unlessItLosesWork(const std::function<void()>& action) {
    if (!unsaved_) {
        action();
        return;
    }
    question_ = {"Save a replay of this fight?",
                 "It has changes or bookmarks that are in no replay yet.",
                 {{"Save…", [this] { askWhereToWrite(Command::SaveReplay); }}, {"Discard", [this, action] {
                                                                                    unsaved_ = false;
                                                                                    action();
                                                                                }}}};
    const bool kept =
        panelState_.savedRules &&
        sameContent(session_.recording().rosterAt(session_.tick()).settings(), *panelState_.savedRules);
    if (!kept && !liveRules().empty()) {
        question_.text += " The values that you have tuned go with it, unless you save them into the map.";
        question_.answers.push_back({"Save values", [this, action] { saveRules(action); }});
    }
}

void Workspace::branchOff(const std::optional<Change::What>& change) {
    const Recording& recording = session_.recording();
    const Tick tick = session_.tick();
    if (const auto* rule = change ? std::get_if<SetRule>(&*change) : nullptr) {
        try {
            Roster(recording.rosterAt(tick)).revise(*rule);
        } catch (const InputError& error) {
            notify("That value does not work", error.diagnostics()[0].message);
            return;
        }
    }
    const auto go = [this, change] {
        session_.branchOff(change);
        const auto* control = change ? std::get_if<TakeControl>(&*change) : nullptr;
        const auto* recruit = change ? std::get_if<SpawnSoldier>(&*change) : nullptr;
        const auto* options = change ? std::get_if<SetPlayOptions>(&*change) : nullptr;
        const bool dropsIn = recruit != nullptr && recruit->player;
        playOptions_ = options != nullptr ? *options : playOptions_;
        // A game is played to be played again, so losing one is not asked about.
        unsaved_ = unsaved_ || (change && control == nullptr && options == nullptr && !dropsIn &&
                                !session_.branch().recordingToFile());
        if (dropsIn || (control != nullptr && control->soldier)) {
            startPlaying();
        } else if (!change) {
            session_.play(false);
        }
    };
    // Only one original is kept, so going back within a branch rewrites it.
    const bool rewrites =
        session_.branch().original() != nullptr &&
        ((change && !recording.changes().empty() && recording.changes().back().tick >= tick) ||
         (!recording.bookmarks.empty() && recording.bookmarks.back().tick > tick));
    rewrites ? unlessItLosesWork(go) : go();
}

bool Workspace::reloadIfChanged() {
    if (loader_ || (dialogOpen() && !notice_.open) || !watch_.changed()) {
        return false;
    }
    if (refreshEditor()) {
        return true;
    }
    if (unsaved_ || session_.branch().recordingToFile()) {
        receipt_ = "changed on disk; F5 reloads";
        return true;
    }
    notice_.open = false; // If it told of an error in the file, that may be mended now.
    // A paused moment is one that the user is studying, so the new version opens at the same one.
    open(path_, {session_.seed(), session_.paused(),
                 session_.paused() ? std::optional(session_.tick()) : std::nullopt, session_.selected(),
                 false, overrides_});
    receipt_ = "reloaded";
    return true;
}

std::string Workspace::close() {
    session_.branch().stopRecording();
    return session_.branch().takeTrouble();
}

} // namespace sandtable
