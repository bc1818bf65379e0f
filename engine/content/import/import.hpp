#pragma once

#include "engine/content/import/kinds.hpp"
#include "engine/content/import/source_map.hpp"
#include "engine/content/map/map.hpp"

#include <filesystem>

namespace sandtable {

struct ImportOptions {
    Metres scale = 2;    ///< The width of one tile.
    int soldiers = 0;    ///< The size of each of two added squads; 0 adds none.
    std::string walls{}; ///< The layer of a Tiled map to make walls of; by default any called "walls" or
                         ///< "collision".
    std::vector<KindChoice> kinds{}; ///< Of two with one name, the later holds.
    std::filesystem::path output{}; ///< Where the map is to go, for the scripts beside it. By default that is
                                    ///< beside the input.
};

struct Imported {
    std::string text; ///< The YAML of a Sandtable map.
    std::vector<Diagnostic> skipped;
    SourceMap sources;
    Map map{}; ///< What `text` reads as.
};

/// A sound file that gives nothing to fight in, as it was asked to be read.
class NoLevelError : public InputError {
public:
    NoLevelError(const std::vector<Diagnostic>& diagnostics, std::vector<NameSeen> names,
                 std::vector<ImportOptions> remedies)
        : InputError(diagnostics),
          advice_(std::make_shared<const Advice>(Advice{std::move(names), std::move(remedies)})) {}

    std::span<const NameSeen> names() const { return advice_->names; }
    /// Options that have been tried, and give a level with soldiers. The likeliest is first.
    std::span<const ImportOptions> remedies() const { return advice_->remedies; }

private:
    struct Advice {
        std::vector<NameSeen> names;
        std::vector<ImportOptions> remedies;
    };

    std::shared_ptr<const Advice> advice_;
};

/// Whether the name is that of a Moving AI grid or a Tiled map.
bool isImportable(const std::filesystem::path& path);
/// Converts either. Throws `InputError`, which points into the file that was imported.
Imported importLevel(const std::filesystem::path& path, const ImportOptions& options);
/// The names in a Tiled map, by sort and then by use. A grid has none. Throws `InputError`.
std::vector<NameSeen> namesInLevel(const std::filesystem::path& path);

} // namespace sandtable
