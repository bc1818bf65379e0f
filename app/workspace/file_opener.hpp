#pragma once

#include "app/panels/common/gallery.hpp"
#include "app/panels/common/import_dialog.hpp"
#include "app/session/loader.hpp"
#include "app/workspace/lab_mode.hpp"
#include "app/workspace/tour_guide.hpp"

namespace sandtable {

/// Opens, imports and reloads files in the background, and puts each on show once it is ready.
class FileOpener {
public:
    FileOpener(AppState& app, FightView& view, FilePrompt& prompt, FightChanges& changes, MapEditing& editing,
               LabPanel& lab, TourGuide& guide)
        : app_(app), view_(view), prompt_(prompt), changes_(changes), editing_(editing), lab_(lab),
          guide_(guide) {}

    /// Runs a command that opens a file. False for any other.
    bool run(Command command);
    /// Starts loading a file. The open one stays until the new one is ready, and for good if that fails.
    void open(const std::filesystem::path& path, const OpenOptions& opening,
              std::optional<Map> parsed = std::nullopt);
    /// Loads the map again if it, its scripts or the assets have changed. True if there is anything new to
    /// show.
    bool reloadIfChanged();
    /// Puts a file on show if it has finished loading.
    void takeLoaded();
    void cancel() { loader_.reset(); }
    /// Null unless a file is loading.
    const Loader* loader() const { return loader_ ? &*loader_ : nullptr; }

    void drawDialogs();
    void closeDialogs();
    bool dialogOpen() const { return gallery_.open() || importDialog_.open(); }
    bool busy() const { return loader_ || importDialog_.busy(); }
    /// What the dialog on show adds to the window's title.
    std::string title() const { return (gallery_.open() ? " - Shipped maps" : "") + importDialog_.title(); }
    std::string takeNewText() { return importDialog_.takeNewText(); }

private:
    void load(const std::filesystem::path& path, const OpenOptions& opening,
              std::optional<Map> parsed = std::nullopt);

    AppState& app_;
    FightView& view_;
    FilePrompt& prompt_;
    FightChanges& changes_;
    MapEditing& editing_;
    LabPanel& lab_;
    TourGuide& guide_;
    std::optional<Loader> loader_;
    OpenOptions opening_; ///< How to show the file that is loading.
    Gallery gallery_;
    ImportDialog importDialog_;
};

} // namespace sandtable
