#include "app/shell/exporter.hpp"

#include "app/share/page.hpp"
#include "engine/replay/moment.hpp"
#include <fmt/core.h>

namespace sandtable {

bool Exporter::run(Command command) {
    const std::string stem = app_.file.path.stem().string();
    std::string name = fmt::format("{}-{:.0f}s", stem, secondsAt(view_.session().tick()));
    switch (command) {
    case Command::ExportPng: name += ".png"; break;
    case Command::ExportGif: name += ".gif"; break;
    case Command::ExportPage: name += ".html"; break;
    case Command::ExportMap: name += ".yaml"; break;
    case Command::ExportRulebook: name = stem + ".rules"; break;
    default: return false;
    }
    prompt_.askToSave(dialogTitle(command), prompt_.usualFolder() / name,
                      [this, command](const std::filesystem::path& path) { write(command, path); });
    return true;
}

void Exporter::write(Command command, const std::filesystem::path& path) {
    if (command == Command::ExportMap) {
        exportMoment(view_.session().recording(), view_.session().tick(), path);
    } else if (command == Command::ExportRulebook) {
        const Rules rules = app_.editing()
                                ? readMap(editing_.editorMode()->editor().document().root(),
                                          editing_.editorMode()->editor().assets())
                                      .rules
                                : view_.session().recording().rosterAt(view_.session().tick()).rules();
        writeFile(path, ai::writeRulebook(rules.rulebook()));
    } else if (command == Command::ExportPage) {
        // A fight that is too large is cut to the stretch round the moment on show. A bookmark there is the
        // note.
        const Session& session = view_.session();
        const Recording& recording = session.recording();
        const Tick longest = longestPage(recording.roster().size());
        const Tick first =
            std::max(std::min(session.tick() - longest / 2, recording.last() - longest), recording.first());
        const Tick last = std::min(first + longest, recording.last());
        const auto mark = std::ranges::find(recording.bookmarks, session.tick(), &Bookmark::tick);
        writeFile(path, pageOf(recording, {first, last, session.tick(), session.selected(),
                                           mark != recording.bookmarks.end() ? mark->note : ""}));
        if (last - first < recording.last() - recording.first()) {
            app_.messages.notify("The page holds part of the fight",
                                 fmt::format("The whole is too large, so it runs from {:.0f} to {:.0f} s. "
                                             "For another stretch, go to a moment in it and share again.",
                                             secondsAt(first), secondsAt(last)));
        }
    } else if (command == Command::ExportPng) {
        Scene scene(view_.session(), view_.scenery());
        scene.storey = view_.panels().storey.shown();
        writeFile(path, encodePng(paintMap(scene, view_.camera(), app_.layout.layers, 8192)));
    } else {
        gifExport_.emplace(path, view_.session(), view_.camera(), view_.panels().storey);
    }
    prompt_.noteWritten(path);
}

void Exporter::work() {
    try {
        if (gifExport_ && gifExport_->work(view_.session(), view_.scenery(), app_.layout.layers)) {
            gifExport_.reset();
        }
    } catch (const InputError& error) {
        gifExport_.reset();
        app_.messages.notify("Cannot write the GIF", error.what());
    }
}

} // namespace sandtable
