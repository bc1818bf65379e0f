#include "app/cli/documents.hpp"

#include <fmt/core.h>

namespace sandtable::cli {

Replay openReplay(const std::string& file, std::ostream& err) {
    Replay replay = loadReplay(file);
    if (!replay.damage.empty()) {
        err << Diagnostic{Place::startOf(file), replay.damage, Severity::Warning}.text() << '\n';
    }
    return replay;
}

std::variant<Map, Replay> openDocument(const ViewOptions& view, std::ostream& err) {
    const auto checkSoldier = [&](std::size_t soldiers) {
        if (view.select.value_or(0) > soldiers) {
            throw UsageError(
                fmt::format("there is no such soldier as {}; this fight has {}", *view.select, soldiers));
        }
    };
    if (isReplay(view.map)) {
        Replay replay = openReplay(view.map, err);
        if (!view.overrides.empty() ||
            (view.seed != ViewOptions().seed && view.seed != replay.recording.options().seed)) {
            throw UsageError("a replay is already recorded, so --seed and --set cannot change it");
        }
        const Map& map = replay.recording.level().map;
        if (!map.host) {
            checkSoldier(replay.recording.roster().size());
        } else if (view.select && !map.soldierShownAs({*view.select})) {
            const std::span<const SoldierId> ids = map.host->soldiers;
            throw UsageError(fmt::format("there is no such soldier as {}; this capture has {}", *view.select,
                                         ids.empty() ? "none"
                                                     : fmt::format("{}, with ids from {} to {}", ids.size(),
                                                                   ids.front().value, ids.back().value)));
        }
        return replay;
    }
    Map map = loadMap(view.map, view.overrides);
    std::size_t soldiers = 0;
    for (const MapSquad& squad : map.squads) {
        soldiers += squad.members.size();
    }
    checkSoldier(soldiers);
    return map;
}

} // namespace sandtable::cli
