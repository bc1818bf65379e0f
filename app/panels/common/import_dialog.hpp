#pragma once

#include "app/panels/common/controls.hpp"
#include "app/view/miniature.hpp"
#include "engine/importer/importer.hpp"

#include <future>
#include <utility>

namespace sandtable {

/// Shows what another program's level would become, while the user chooses how it is to be read.
class ImportDialog {
public:
    /// If the file is the one that was last shown, the choices stay.
    void show(const std::filesystem::path& path);
    void close() { open_ = false; }
    /// True on the frame that the user accepts the import.
    bool draw();
    /// Converts the file as the user chose, and writes the map. Throws `InputError`.
    Imported write(const std::filesystem::path& output) const;

    bool open() const { return open_; }
    bool busy() const { return open_ && work_.valid(); }
    /// What it adds to the window's title.
    std::string title() const;
    const std::filesystem::path& path() const { return path_; }
    /// The user's text that has come on show since the last call, for the fonts to cover.
    std::string takeNewText() { return std::exchange(newText_, {}); }

private:
    /// What one set of options gives.
    struct Trial {
        std::optional<std::vector<NameSeen>> names; ///< Only the first trial of a file reads them.
        std::optional<Miniature> picture;
        std::string summary;
        std::string error;
        std::vector<std::string> warnings;
        std::optional<ImportOptions> remedy;
    };

    static Trial attempt(const std::filesystem::path& path, const ImportOptions& options, bool first);
    void listChoicesFirst();
    void takeSuggestion();
    void update();
    /// Whether the choices on show give a level.
    bool ready() const { return !work_.valid() && trial_.picture && trial_.error.empty(); }
    void drawNames(Vec2 size);
    void drawName(const NameSeen& seen);
    void drawNumbers();
    void drawPreview() const;

    std::filesystem::path path_;
    LevelFormat format_ = LevelFormat::Tiled;
    ImportOptions options_;
    std::vector<NameSeen> names_;
    Trial trial_;
    std::future<Trial> work_;
    bool open_ = false;
    bool stale_ = false;     ///< The options have changed since the last trial began.
    bool first_ = false;     ///< No trial of this file has ended yet.
    bool guessed_ = false;   ///< The choices are the importer's suggestion, untouched.
    bool holdsKeys_ = false; ///< A list of kinds was open on the last frame.
    ActiveControl activeControl_;
    std::string newText_;
};

} // namespace sandtable
