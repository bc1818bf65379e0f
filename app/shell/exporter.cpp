#include "app/shell/exporter.hpp"

#include "engine/replay/moment.hpp"
#include <fmt/core.h>

namespace sandtable {

bool Exporter::run(Command command) {
    const std::string stem = app_.file.path.stem().string();
    std::string name = fmt::format("{}-{:.0f}s", stem, secondsAt(view_.session().tick()));
    switch (command) {
    case Command::ExportPng: name += ".png"; break;
    case Command::ExportGif: name += ".gif"; break;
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
