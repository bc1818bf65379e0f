#pragma once

#include "app/shell/gif_export.hpp"
#include "app/workspace/map_editing.hpp"

namespace sandtable {

/// Writes what is on show as a picture, a GIF, a web page, a map or a rulebook.
class Exporter {
public:
    Exporter(AppState& app, FightView& view, FilePrompt& prompt, const MapEditing& editing)
        : app_(app), view_(view), prompt_(prompt), editing_(editing) {}

    /// Runs one of the export commands. False for any other.
    bool run(Command command);
    /// Adds a picture to the GIF that is being made, if there is one. Call within a Dear ImGui frame.
    void work();
    void cancel() { gifExport_.reset(); }
    /// Runs from 0 to 1 while a GIF is being made.
    std::optional<float> progress() const {
        return gifExport_ ? std::optional(gifExport_->progress()) : std::nullopt;
    }

private:
    /// Throws `InputError`.
    void write(Command command, const std::filesystem::path& path);

    AppState& app_;
    FightView& view_;
    FilePrompt& prompt_;
    const MapEditing& editing_;
    std::optional<GifExport> gifExport_;
};

} // namespace sandtable
