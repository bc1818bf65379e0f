#include "engine/content/import/tiled/tiled_advice.hpp"

#include "engine/content/import/ground_grid.hpp"
#include "engine/content/import/start_points.hpp"
#include "engine/content/import/tiled/tiled_attempt.hpp"
#include "engine/content/import/tiled/tiled_names.hpp"

namespace sandtable::tiled {
namespace {

constexpr std::size_t mostRemedies = 3;
constexpr int usualSoldiers = 6;
/// Of the map: a level with about this much that is not open ground is the likeliest to be what was drawn.
constexpr float likelyCover = 0.2F;

/// The kind that a name hints at. Null if it hints at none.
const ImportKind* hintedKind(const std::string& name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 17> hints{{{"wall", "wall"},
                                                                                   {"colli", "wall"},
                                                                                   {"solid", "wall"},
                                                                                   {"obstacle", "wall"},
                                                                                   {"brick", "wall"},
                                                                                   {"building", "wall"},
                                                                                   {"cliff", "wall"},
                                                                                   {"rock", "wall"},
                                                                                   {"tree", "wall"},
                                                                                   {"fence", "low"},
                                                                                   {"bush", "low"},
                                                                                   {"crate", "low"},
                                                                                   {"water", "water"},
                                                                                   {"pond", "water"},
                                                                                   {"river", "water"},
                                                                                   {"lake", "water"},
                                                                                   {"lava", "pit"}}};
    const std::string key = foldCase(name);
    for (const auto& hint : hints) {
        const std::size_t at = key.find(hint.first);
        // "Street" has no tree in it, but "OakTrees" has.
        if (at == 0 || (at < name.size() && (std::islower(static_cast<unsigned char>(name[at - 1])) == 0 ||
                                             std::isupper(static_cast<unsigned char>(name[at])) != 0))) {
            return importKindNamed(hint.second);
        }
    }
    return nullptr;
}

class Adviser {
public:
    Adviser(const Drawing& drawing, ImportOptions failed)
        : drawing_(drawing), base_(std::move(failed)), names_(namesIn(drawing)),
          // Each trial converts the whole map, so a large one gets fewer.
          trialsLeft_(std::clamp<std::size_t>(2'000'000 / (drawing.cellCount + 20 * drawing.objectCount + 1),
                                              8, 48)) {}

    std::vector<ImportOptions> run() {
        if (uncover()) {
            return {remedies_[0].options};
        }
        tryHints();
        const std::size_t hinted = remedies_.size();
        tryEach(NameSort::TileLayer, NameSort::Terrain);
        if (remedies_.empty()) {
            tryEach(NameSort::Tileset, NameSort::Tile);
        }
        if (remedies_.empty()) {
            tryOpenField();
        }
        std::stable_sort(remedies_.begin() + static_cast<std::ptrdiff_t>(hinted), remedies_.end(),
                         [](const Remedy& a, const Remedy& b) { return a.oddness < b.oddness; });
        std::vector<ImportOptions> best;
        for (const Remedy& remedy : std::span(remedies_).first(std::min(remedies_.size(), mostRemedies))) {
            best.push_back(remedy.options);
        }
        return best;
    }

private:
    struct Remedy {
        ImportOptions options;
        float oddness = 0;
    };

    /// Keeps the options if they give room to fight. Returns the name of whatever covers the map, if anything
    /// does.
    std::string attempt(ImportOptions options) {
        trialsLeft_ -= trialsLeft_ > 0 ? 1 : 0;
        try {
            const Attempt tried = attemptImport(drawing_, options);
            if (tried.outcome != Attempt::Outcome::Level) {
                return tried.outcome == Attempt::Outcome::Solid ? tried.coverHandle : "";
            }
            const TileGrid ground = groundGridOf(tried.imported.map, 1);
            const std::size_t room = largestArea(ground).size();
            const int wanted = options.soldiers > 0 ? options.soldiers : usualSoldiers;
            const int soldiers = std::min(wanted, static_cast<int>(room / 8)); // Four square metres each.
            options.soldiers = tried.imported.map.squads.empty() ? soldiers : 0;
            const auto open = static_cast<float>(
                std::min(room, static_cast<std::size_t>(
                                   std::count(ground.tiles.begin(), ground.tiles.end(), Tile::Ground))));
            if (soldiers > 0) {
                remedies_.push_back(
                    {options, std::abs(1 - open / static_cast<float>(ground.tiles.size()) - likelyCover)});
            }
        } catch (const InputError&) {
            // Options that meet an error are no advice.
        }
        return "";
    }

    /// Leaves out whatever covers the map. True if that is enough.
    bool uncover() {
        constexpr int mostCovers = 8;
        for (int i = 0; i < mostCovers; ++i) {
            const std::string cover = attempt(base_);
            if (cover.empty()) {
                break;
            }
            base_.kinds.push_back({cover, ignoreKind});
        }
        return !remedies_.empty();
    }

    void tryHints() {
        ImportOptions options = base_;
        for (const NameSeen& seen : names_) {
            const ImportKind* kind =
                seen.sort <= NameSort::Terrain && seen.uses > 0 ? hintedKind(seen.name) : nullptr;
            if (kind != nullptr) {
                options.kinds.push_back({seen.name, *kind});
            }
        }
        if (options.kinds.size() > base_.kinds.size()) {
            attempt(options);
        }
    }

    void tryEach(NameSort first, NameSort last) {
        for (const NameSeen& seen : names_) {
            const bool layer = seen.sort == NameSort::TileLayer && base_.walls.empty();
            if (seen.sort < first || seen.sort > last || seen.uses == 0 || trialsLeft_ == 0 ||
                (!layer && !remedies_.empty() && hintedKind(seen.name) != nullptr)) {
                continue;
            }
            ImportOptions options = base_;
            if (layer) {
                options.walls = seen.name;
            } else {
                options.kinds.push_back({seen.name, {}});
            }
            attempt(options);
        }
    }

    void tryOpenField() {
        ImportOptions options = base_;
        for (const NameSeen& seen : names_) {
            if (seen.sort <= NameSort::ObjectLayer && seen.uses > 0) {
                options.kinds.push_back({seen.name, ignoreKind});
            }
        }
        attempt(options);
    }

    const Drawing& drawing_;
    ImportOptions base_;
    std::vector<NameSeen> names_;
    std::size_t trialsLeft_;
    std::vector<Remedy> remedies_;
};

} // namespace

std::vector<ImportOptions> remediesFor(const Drawing& drawing, const ImportOptions& failed) {
    return Adviser(drawing, failed).run();
}

} // namespace sandtable::tiled
