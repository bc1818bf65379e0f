#pragma once

#include "engine/content/import/import.hpp"
#include "engine/content/import/tiled/tiled_drawing.hpp"

namespace sandtable::tiled {

/// The tile and its tileset, and then the layer and its groups.
Lineage lineageOf(const TileUse& use, const Layer& layer);
/// Each name once, by sort, with the most used first; layers keep their order.
std::vector<NameSeen> namesIn(const Drawing& drawing);
/// Throws `InputError` if the options name something that the map does not have.
void checkNames(const Drawing& drawing, const ImportOptions& options);

/// What kind something is, and why.
struct Verdict {
    std::optional<ImportKind> kind;
    const Label* label = nullptr; ///< That gave the kind, or else the nearest class that is none of ours.
    bool chosen = false;          ///< The user gave the kind; it did not come from a name of ours.
    bool byLayer = false;
    bool guessed = false; ///< Its class is a part of a building, and nothing else gave it a kind.
};

/// Gives things their kinds by their names.
class KindChooser {
public:
    explicit KindChooser(const ImportOptions& options);

    /// The nearest name that has a kind decides, unless any is to be ignored. An object of an unknown class
    /// is something other than its layer, and takes only what the user has chosen for that.
    Verdict judge(const Lineage& lineage, const Layer& layer) const;

private:
    const ImportKind* chosenFor(const Label& label) const;
    const ImportKind* usualFor(const Label& label) const;
    /// A name such as "solid" goes to `solid`, which holds only if nothing else gives a kind.
    void judgeByOurNames(std::span<const Label> labels, bool ofLayer, Verdict& verdict,
                         std::optional<Verdict>& solid) const;

    std::map<std::string, ImportKind> choices_;
    std::string walls_;
};

} // namespace sandtable::tiled
