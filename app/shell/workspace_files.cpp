#include "app/shell/workspace.hpp"
#include "engine/replay/moment.hpp"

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
    fileDialog_.showSave(title.substr(0, title.find("…")), name);
}

void Workspace::write(Command command, const std::filesystem::path& path) {
    try {
        if (command == Command::Record) {
            session_.take().startRecording(path);
        } else if (command == Command::SaveReplay) {
            saveReplay(path, session_.recording());
        } else if (command == Command::ExportMap) {
            exportMoment(session_.recording(), session_.tick(), path);
        } else if (command == Command::ExportPng) {
            writeFile(path, encodePng(paintMap({session_, scenery_}, camera_, layout_.layers, 8192)));
        } else {
            filming_.emplace(path, session_, camera_);
        }
    } catch (const InputError& error) {
        notify("Cannot write " + path.filename().string(), error.what());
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
    if (replayIsWhole_ && session_.take().fight() == nullptr) {
        write(Command::SaveReplay, path_);
    }
}

std::string Workspace::close() {
    session_.take().stopRecording();
    return session_.take().takeTrouble();
}

} // namespace sandtable
