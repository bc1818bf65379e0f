#include "app/shell/workspace.hpp"
#include "engine/replay/moment.hpp"

#include "app/panels/widgets.hpp"
#include "engine/content/import.hpp"
#include <fmt/core.h>

namespace sandtable {

void Workspace::askWhereToWrite(Command command) {
    const std::string stem = path_.stem().string();
    const std::string moment = fmt::format("{}-{:.0f}s", stem, secondsAt(session_.tick()));
    const bool branch = session_.take().original() != nullptr;
    std::string name = fmt::format("{}-{}.replay", stem, branch ? "branch" : std::to_string(session_.seed()));
    if (command == Command::ExportPng || command == Command::ExportGif) {
        name = moment + (command == Command::ExportPng ? ".png" : ".gif");
    } else if (command == Command::ExportMap) {
        name = moment + ".yaml";
    }
    std::string title = command == Command::Record ? "Record, from the start, to" : infoOf(command).label;
    fileCommand_ = command;
    fileDialog_.showSave(title.substr(0, title.find("…")), lastFolder_ / name);
}

void Workspace::write(Command command, const std::filesystem::path& path) {
    try {
        if (session_.take().recordingTo(path)) {
            throw InputError(
                Place::startOf(path.string()),
                "the fight is being recorded to this file; stop that first, or choose another name");
        }
        if (command == Command::Record) {
            session_.take().startRecording(path);
        } else if (command == Command::Import) {
            importTo(path);
        } else if (command == Command::SaveReplay) {
            saveReplay(path, session_.recording());
        } else if (command == Command::ExportMap) {
            exportMoment(session_.recording(), session_.tick(), path);
        } else if (command == Command::ExportPng) {
            writeFile(path, encodePng(paintMap({session_, scenery_}, camera_, layout_.layers, 8192)));
        } else {
            filming_.emplace(path, session_, camera_);
        }
        if (command == Command::Record || command == Command::SaveReplay) {
            unsaved_ = false;
        }
        if (command != Command::Record) {
            receipt_ = "wrote " + path.filename().string();
        }
        lastFolder_ = path.parent_path();
    } catch (const InputError& error) {
        notify("Cannot write " + path.filename().string(), error.what());
    }
}

void Workspace::importTo(const std::filesystem::path& path) {
    if (isImportable(path)) {
        throw InputError(Place::startOf(path.string()), "a map's name must end in .yaml");
    }
    const Imported imported = importLevel(importing_, {});
    Map map = readMap(parseYaml(imported.text, Place::startOf(path.string())), loadStockAssets());
    writeFile(path, imported.text);
    open(path, {}, std::move(map));
    std::string skipped;
    for (const Diagnostic& each :
         std::span(imported.skipped).first(std::min<std::size_t>(imported.skipped.size(), 200))) {
        skipped += each.message + "\n";
    }
    if (!skipped.empty()) {
        notify(fmt::format("Imported, with {} things left out", imported.skipped.size()), skipped);
    }
}

void Workspace::film() {
    try {
        if (filming_ && filming_->work(session_, scenery_, layout_.layers)) {
            filming_.reset();
        }
    } catch (const InputError& error) {
        filming_.reset();
        notify("Cannot write the GIF", error.what());
    }
}

void Workspace::setBookmarks(std::vector<Bookmark> bookmarks) {
    std::stable_sort(bookmarks.begin(), bookmarks.end(),
                     [](const Bookmark& a, const Bookmark& b) { return a.tick < b.tick; });
    for (const Bookmark& mark : bookmarks) {
        newText_ += mark.note;
    }
    session_.take().bookmarks() = std::move(bookmarks);
    unsaved_ = !session_.take().recordingToFile();
    if (replayIsWhole_ && session_.take().fight() == nullptr) {
        write(Command::SaveReplay, path_);
    } else if (unsaved_) {
        receipt_ = "Ctrl+S saves bookmarks";
    }
}

void Workspace::unlessItLosesWork(std::function<void()> action) {
    if (unsaved_) {
        doomed_ = std::move(action);
    } else {
        action();
    }
}

void Workspace::branch(const std::optional<Change::What>& change) {
    const Recording& recording = session_.recording();
    const Tick tick = session_.tick();
    const auto go = [this, change] {
        session_.branch(change);
        unsaved_ = unsaved_ || (change && !session_.take().recordingToFile());
        if (!change) {
            session_.play(false);
        }
    };
    // Only one original is kept, so going back within a branch rewrites it.
    const bool rewrites =
        session_.take().original() != nullptr &&
        ((change && !recording.changes().empty() && recording.changes().back().tick >= tick) ||
         (!recording.bookmarks.empty() && recording.bookmarks.back().tick > tick));
    rewrites ? unlessItLosesWork(go) : go();
}

void Workspace::askAboutLostWork() {
    bool asking = doomed_ != nullptr;
    if (!beginDialog("discard", "Discard unsaved changes and bookmarks?", 520, asking)) {
        return;
    }
    ui::paragraph({"This would lose changes or bookmarks that are in no replay yet."});
    ui::gap(8);
    const bool discard =
        ui::button("Discard", "", 90, true) ||
        (!ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false));
    ImGui::SameLine();
    const bool save = ui::button("Save first…", "", 110);
    ImGui::SameLine();
    asking = !ui::button("Cancel", "", 90) && asking && !discard && !save;
    endDialog(asking);
    const std::function<void()> action = asking ? nullptr : std::exchange(doomed_, nullptr);
    if (discard && action) {
        unsaved_ = false;
        action();
    } else if (save) {
        askWhereToWrite(Command::SaveReplay);
    }
}

bool Workspace::reloadIfChanged() {
    if (loader_ || (dialogOpen() && !notice_.open) || !watch_.changed()) {
        return false;
    }
    if (unsaved_ || session_.take().recordingToFile()) {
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
    session_.take().stopRecording();
    return session_.take().takeTrouble();
}

} // namespace sandtable
