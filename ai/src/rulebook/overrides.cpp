#include "rulebook/overrides.hpp"
#include "rulebook/wording.hpp"
#include <sandtable/core/alliances.hpp>

namespace sandtable::ai {

OwnTuning overridden(const Tuning& common, const OwnTuning& base, std::span<const TuningOverride> overrides) {
    if (overrides.empty()) {
        return base;
    }
    Tuning tuning = base ? *base : common;
    for (const TuningOverride& each : overrides) {
        [[maybe_unused]] const Status checked = tuning.set(each.key, each.value);
    }
    return std::make_shared<const Tuning>(tuning);
}

Status checkOverrides(std::span<const TuningOverride> overrides) {
    Tuning trial;
    for (const TuningOverride& each : overrides) {
        if (Status status = trial.set(each.key, each.value); !status) {
            return status;
        }
        if (tunesWholeFight(each.key)) {
            return {cited(each.key) + " holds for the whole fight, so it belongs in the common tuning"};
        }
    }
    return {};
}

FactionId factionNamed(std::span<const FactionDef> factions, std::string_view name) {
    const auto found = std::ranges::find(factions, name, &FactionDef::name);
    return found != factions.end() ? FactionId::fromIndex(static_cast<std::size_t>(found - factions.begin()))
                                   : FactionId{};
}

} // namespace sandtable::ai
