#include "engine/script/selectors.hpp"

#include "engine/script/script_selector.hpp"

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
        auto scripted = std::make_unique<ScriptSelector>(std::get<Script>(method), rules_,
                                                         ai::Random(seed_, firstScriptStream + id.value));
        sound_.push_back(scripted.get());
        selector = std::move(scripted);
    } else if (!selector) {
        selector = std::make_unique<ai::VotingSelector>(std::get<ai::VoteTable>(method), rules_.catalogue());
    }
    return selector.get();
}

void Selectors::takeErrors(std::vector<std::string>& errors) {
    std::erase_if(sound_, [&](const ScriptSelector* script) {
        if (script->error()) {
            errors.push_back(script->error()->text() + "; choosing weapons by fitness instead");
        }
        return script->error().has_value();
    });
}

std::vector<Diagnostic> scriptErrors(const Rules& rules) {
    std::vector<Diagnostic> errors;
    for (const SelectorDef& selector : rules.selectors) {
        if (const auto* script = std::get_if<Script>(&selector.method)) {
            const ScriptSelector loaded(*script, rules, {0, 0});
            if (loaded.error()) {
                errors.push_back(*loaded.error());
            }
        }
    }
    return errors;
}

} // namespace sandtable
