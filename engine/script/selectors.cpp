#include "engine/script/selectors.hpp"

namespace sandtable {
namespace {

/// Keeps the scripts' random streams apart from the AI's and the engine's.
constexpr std::uint64_t firstScriptStream = std::uint64_t{3} << 32U;

} // namespace

Selectors::Selectors(const Rules& rules, std::uint64_t seed)
    : rules_(rules), seed_(seed), selectors_(rules.selectors.size()) {}

ai::WeaponSelector* Selectors::get(SelectorId id) {
    if (!id) {
        return nullptr;
    }
    std::unique_ptr<ai::WeaponSelector>& selector = selectors_[id.index()];
    const auto& method = rules_.selectors[id.index()].method;
    if (!selector && std::holds_alternative<Script>(method)) {
        selector = std::make_unique<ScriptSelector>(std::get<Script>(method), rules_,
                                                    ai::Random(seed_, firstScriptStream + id.value));
        sound_.push_back(id);
    } else if (!selector && std::holds_alternative<TreeFile>(method)) {
        selector = std::make_unique<ai::TreeSelector>(std::get<TreeFile>(method).tree, rules_.catalogue());
    } else if (!selector) {
        selector = std::make_unique<ai::VotingSelector>(std::get<ai::VoteTable>(method), rules_.catalogue());
    }
    return selector.get();
}

void Selectors::weaponsChanged() {
    for (std::size_t i = 0; i < selectors_.size(); ++i) {
        const auto* table = std::get_if<ai::VoteTable>(&rules_.selectors[i].method);
        if (selectors_[i] && table != nullptr) {
            static_cast<ai::VotingSelector&>(*selectors_[i]) = {*table, rules_.catalogue()};
        } else if (ScriptSelector* script = scriptSelector(SelectorId::fromIndex(i))) {
            script->weaponsChanged();
        }
    }
}

void Selectors::takeErrors(std::vector<std::string>& errors) {
    std::erase_if(sound_, [&](SelectorId id) {
        const std::optional<Diagnostic>& error = scriptSelector(id)->error();
        if (error) {
            errors.push_back(error->text() + "; choosing weapons by fitness instead");
        }
        return error.has_value();
    });
}

ScriptSelector* Selectors::scriptSelector(SelectorId id) {
    return std::holds_alternative<Script>(rules_.selectors[id.index()].method)
               ? static_cast<ScriptSelector*>(selectors_[id.index()].get())
               : nullptr;
}

std::optional<SavedSelectors> Selectors::save() {
    SavedSelectors saved{{}, sound_};
    for (std::size_t i = 0; i < selectors_.size(); ++i) {
        if (ScriptSelector* selector = scriptSelector(SelectorId::fromIndex(i))) {
            std::optional<SavedScript> script = selector->save();
            if (!script) {
                return std::nullopt;
            }
            saved.scripts.push_back({SelectorId::fromIndex(i), std::move(*script)});
        }
    }
    return saved;
}

void Selectors::load(const SavedSelectors& saved) {
    for (const auto& [id, script] : saved.scripts) {
        selectors_[id.index()] = std::make_unique<ScriptSelector>(
            std::get<Script>(rules_.selectors[id.index()].method), rules_, script);
    }
    sound_ = saved.sound;
}

namespace {

/// Has it score each weapon against a target near and far.
void tryOut(ai::WeaponSelector& selector, const Rules& rules) {
    const std::vector<ai::WeaponFacts> catalogue = rules.catalogue();
    std::vector<ai::WeaponRating> ratings;
    for (std::size_t i = 0; i < 2 * catalogue.size(); ++i) {
        const ai::CarriedWeapon weapon = rules.weapons[i / 2].fresh(WeaponId::fromIndex(i / 2));
        const ai::Belief target{{2}, {i % 2 == 0 ? 8.0F : 40.0F, 0, 0}};
        rateWeapons({catalogue,
                     {&weapon, 1},
                     {.distance = target.position.x, .lobChance = 1},
                     {1},
                     {},
                     ai::Confidence::Neutral,
                     target.id,
                     {&target, 1}},
                    &selector, ratings);
    }
}

} // namespace

std::vector<Diagnostic> scriptErrors(const Rules& rules) {
    std::vector<Diagnostic> errors;
    for (const SelectorDef& selector : rules.selectors) {
        if (const auto* script = std::get_if<Script>(&selector.method)) {
            ScriptSelector loaded(*script, rules, {0, 0});
            tryOut(loaded, rules);
            if (loaded.error()) {
                errors.push_back(*loaded.error());
            }
        }
    }
    return errors;
}

} // namespace sandtable
