#include "engine/content/import/tiled/tiled_names.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <set>

namespace sandtable::tiled {
namespace {

constexpr ImportKind wallKind;

bool isLayer(NameSort sort) {
    return sort <= NameSort::Group;
}

bool isOneOf(std::string_view key, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), key) != words.end();
}

/// How games mark what cannot be walked through, without saying what it is.
bool marksSolid(const Label& label) {
    return (label.sort == NameSort::Class || label.sort == NameSort::Property) &&
           isOneOf(label.key, {"solid", "collides", "collide", "collidable", "collision", "blocked"});
}

/// Gives what has no kind that of its class, if that is a part of a building. A game's "drop" is loot, and
/// its "floor" is only paint unless it is upstairs.
Verdict guessAtBuilding(Verdict verdict, const Lineage& lineage) {
    const ImportKind* kind = verdict.label != nullptr ? importKindNamed(verdict.label->key) : nullptr;
    const Property* storey = propertyOf(lineage, "storey");
    const bool upstairs = storey != nullptr && parseNumber(storey->text).value_or(0) > 0;
    if (kind != nullptr && kind->isPartOfBuilding() && kind->name != "drop" &&
        (kind->name != "floor" || upstairs)) {
        verdict.kind = *kind;
        verdict.guessed = true;
    }
    return verdict;
}

/// Calls `visit(labels, uses)` for each layer, each object and each different tile of a layer.
template <class Visit>
void forEachNamed(const Drawing& drawing, Visit visit) {
    const auto gather = [&](Lineage lineage, const TileDef* tile, std::size_t uses) {
        for (const Collider& collider :
             tile != nullptr ? std::span(tile->colliders) : std::span<const Collider>()) {
            lineage.push_back(&collider.traits);
        }
        std::vector<const Label*> labels;
        for (const Traits* traits : lineage) {
            for (const Label& label : traits->labels) {
                labels.push_back(&label);
            }
        }
        visit(labels, uses);
    };
    for (const Layer& layer : drawing.layers) {
        gather(layer.lineage, nullptr, 0);
        for (const Object& object : layer.objects) {
            gather(object.lineage, object.tile.tile, 1);
        }
        for (std::size_t i = 1; i < layer.palette.size(); ++i) {
            gather(lineageOf(layer.palette[i], layer), layer.palette[i].tile, layer.counts[i]);
        }
    }
}

[[noreturn]] void failToFind(const std::string& complaint, const std::string& name,
                             const std::vector<NameSeen>& names, const Drawing& drawing) {
    std::vector<Diagnostic> diagnostics{drawing.traits.origin.error(
        fmt::format("{} {}; {}", complaint, inQuotes(name), suggestion(name, namesOf(names))))};
    diagnostics.insert(diagnostics.end(), drawing.warnings.begin(), drawing.warnings.end());
    throw NoLevelError(diagnostics, names, {});
}

} // namespace

Lineage lineageOf(const TileUse& use, const Layer& layer) {
    Lineage lineage{&use.tile->traits, &use.tileset->traits()};
    lineage.insert(lineage.end(), layer.lineage.begin(), layer.lineage.end());
    return lineage;
}

std::vector<NameSeen> namesIn(const Drawing& drawing) {
    std::vector<NameSeen> names;
    std::map<std::string_view, std::size_t> positions;
    forEachNamed(drawing, [&](const std::vector<const Label*>& labels, std::size_t uses) {
        std::set<std::size_t> counted;
        for (const Label* label : labels) {
            const std::size_t at = positions.try_emplace(label->key, names.size()).first->second;
            if (at == names.size()) {
                names.push_back({label->text, label->sort});
            }
            names[at].sort = std::min(names[at].sort, label->sort);
            names[at].uses += counted.insert(at).second ? uses : 0;
        }
    });
    std::stable_sort(names.begin(), names.end(), [](const NameSeen& a, const NameSeen& b) {
        return a.sort != b.sort ? a.sort < b.sort : !isLayer(a.sort) && a.uses > b.uses;
    });
    return names;
}

void checkNames(const Drawing& drawing, const ImportOptions& options) {
    std::vector<NameSeen> names = namesIn(drawing);
    const auto has = [&](const std::string& name) {
        const std::string key = foldCase(validUtf8(name));
        return std::any_of(names.begin(), names.end(),
                           [&](const NameSeen& each) { return foldCase(each.name) == key; });
    };
    for (const KindChoice& choice : options.kinds) {
        if (!has(choice.name)) {
            failToFind("--as: no layer, class or type in use is called", choice.name, names, drawing);
        }
    }
    std::erase_if(names, [](const NameSeen& each) { return !isLayer(each.sort); });
    if (!options.walls.empty() && !has(options.walls)) {
        failToFind("--walls: no layer is called", options.walls, names, drawing);
    }
}

KindChooser::KindChooser(const ImportOptions& options) : walls_(foldCase(validUtf8(options.walls))) {
    for (const KindChoice& choice : options.kinds) {
        choices_[foldCase(validUtf8(choice.name))] = choice.kind;
    }
}

const ImportKind* KindChooser::chosenFor(const Label& label) const {
    if (const auto found = choices_.find(label.key); found != choices_.end()) {
        return &found->second;
    }
    return isLayer(label.sort) && label.key == walls_ ? &wallKind : nullptr;
}

const ImportKind* KindChooser::usualFor(const Label& label) const {
    if (isLayer(label.sort)) {
        return walls_.empty() && isOneOf(label.key, {"wall", "walls", "collision", "collisions"}) ? &wallKind
                                                                                                  : nullptr;
    }
    if (label.sort != NameSort::Class && label.sort != NameSort::Property) {
        return nullptr;
    }

    const ImportKind* kind = importKindNamed(label.key);
    return kind != nullptr && !kind->isPartOfBuilding() &&
                   (label.sort == NameSort::Class || kind->role == ImportKind::Role::Obstacle)
               ? kind
               : nullptr;
}

Verdict KindChooser::judge(const Lineage& lineage, const Layer& layer) const {
    Verdict verdict;
    std::optional<Verdict> solid;
    for (std::size_t i = 0; i < lineage.size(); ++i) {
        const bool ofLayer = i + layer.lineage.size() >= lineage.size();
        const std::vector<Label>& labels = lineage[i]->labels;
        for (const Label& label : labels) {
            const ImportKind* kind = chosenFor(label);
            if (kind != nullptr && (*kind == ignoreKind || !verdict.kind)) {
                verdict = {*kind, &label, true, ofLayer};
            }
        }
        const bool setApart =
            ofLayer && verdict.label != nullptr && !verdict.byLayer && !layer.objects.empty();
        if (!setApart) {
            judgeByOurNames(labels, ofLayer, verdict, solid);
        }
    }
    return verdict.kind ? verdict : solid.value_or(guessAtBuilding(verdict, lineage));
}

void KindChooser::judgeByOurNames(std::span<const Label> labels, bool ofLayer, Verdict& verdict,
                                  std::optional<Verdict>& solid) const {
    for (const Label& label : labels) {
        if (verdict.kind) {
            return;
        }
        if (const ImportKind* kind = usualFor(label)) {
            verdict = {*kind, &label, false, ofLayer};
        } else if (marksSolid(label)) {
            solid = solid.value_or(Verdict{wallKind, &label, false, ofLayer});
        } else if (label.sort == NameSort::Class && verdict.label == nullptr) {
            verdict = {std::nullopt, &label, false, ofLayer};
        }
    }
}

} // namespace sandtable::tiled
