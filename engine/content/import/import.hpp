#pragma once

#include "engine/content/import/kinds.hpp"
#include "engine/content/import/source_map.hpp"
#include "engine/content/map/map.hpp"

#include <filesystem>

namespace sandtable {

enum class LevelFormat : std::uint8_t { MovingAi, Tiled, Mesh, Tabletop };

/// By the file's name. One that is no other format's is taken for a Moving AI grid.
LevelFormat formatOf(const std::filesystem::path& path);

/// Whether the name is that of a level that can be imported.
bool isImportable(const std::filesystem::path& path);

/// Likewise, and cannot be that of a map of ours, which may be written as JSON or named anything else.
bool isForeignLevel(const std::filesystem::path& path);

constexpr Metres usualScale(LevelFormat format) {
    switch (format) {
    case LevelFormat::Mesh: return 1;
    case LevelFormat::Tabletop: return 1.5F; // Five feet.
    default: return 2;
    }
}

struct ImportOptions {
    std::optional<Metres> scale{}; ///< The length of a tile, a grid square or a unit of a mesh.
    int soldiers = 0;              ///< The size of each of two added squads; 0 adds none.
    std::string walls{}; ///< The layer of a Tiled map to make walls of; by default any called "walls" or
                         ///< "collision".
    std::vector<KindChoice> kinds{}; ///< Of two with one name, the later holds.
    std::filesystem::path output{}; ///< Where the map is to go, for the scripts beside it. By default that is
                                    ///< beside the input.
    std::optional<UpAxis> up{};     ///< Of a mesh.

    Metres scaleFor(LevelFormat format) const { return scale.value_or(usualScale(format)); }
    Metres tileWidth() const { return scaleFor(LevelFormat::Tiled); }
};

/// A file that a map names, and that is to be written with it.
struct ImportedFile {
    std::filesystem::path path;
    std::string bytes;
};

struct Imported {
    std::string text; ///< The YAML of a Sandtable map.
    std::vector<Diagnostic> skipped;
    SourceMap sources;
    Map map{}; ///< What `text` reads as.
    std::optional<ImportedFile> picture{};
    std::optional<ImportOptions> likelier{}; ///< If the scale or the up axis looks wrong.
    bool soldiersFit = false; ///< They have been placed on its navmesh, so that needs no check.
};

/// A sound file that gives nothing to fight in, as it was asked to be read.
class NoLevelError : public InputError {
public:
    NoLevelError(const std::vector<Diagnostic>& diagnostics, std::vector<NameSeen> names,
                 std::vector<ImportOptions> remedies)
        : InputError(diagnostics),
          advice_(std::make_shared<const Advice>(Advice{std::move(names), std::move(remedies)})) {}

    std::span<const NameSeen> names() const { return advice_->names; }
    /// Options that give a level with soldiers. The likeliest is first.
    std::span<const ImportOptions> remedies() const { return advice_->remedies; }

private:
    struct Advice {
        std::vector<NameSeen> names;
        std::vector<ImportOptions> remedies;
    };

    std::shared_ptr<const Advice> advice_;
};

} // namespace sandtable
