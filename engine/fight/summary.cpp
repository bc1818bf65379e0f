#include "engine/fight/summary.hpp"

#include "engine/fight/json_writer.hpp"

namespace sandtable {

namespace {

void writeMeasures(JsonWriter& json, const Measures& measures) {
    json.key("cover_changes")
        .number(measures.coverChanges.value(), 3)
        .key("contact_minutes")
        .number(measures.coverChanges.whole, 3);
    json.key("in_lane").number(measures.inLane.value(), 4).key("apart").number(measures.apart.value(), 4);
    json.key("jitter").number(measures.jitter.value(), 3).key("presses").integer(measures.presses);
    json.key("retreats").integer(measures.retreats).key("flanks").integer(measures.flanks);
    json.key("state_changes")
        .number(measures.undone.whole)
        .key("undone_changes")
        .number(measures.undone.part);
}

} // namespace

std::string_view nameOf(Outcome outcome) {
    constexpr std::array<std::string_view, 4> names{"eliminated", "routed", "timeout", "objective"};
    return static_cast<std::size_t>(outcome) < names.size() ? names[static_cast<std::size_t>(outcome)]
                                                            : "unknown";
}

std::string summaryJson(const Summary& summary, std::span<const std::string> teams) {
    const Result result = summary.result.value_or(Result{});
    JsonWriter json;
    json.beginObject().key("seed").integer(summary.seed).key("ticks").integer(summary.ticks);
    json.key("seconds").number(secondsAt(summary.ticks)).key("agent_ticks").integer(summary.agentTicks);
    json.key("outcome").text(nameOf(result.outcome)).key("winner");
    result.winner ? json.text(teams[result.winner.index()]) : json.null();
    json.key("winners").beginArray();
    result.winner ? void(json.text(teams[result.winner.index()])) : void();
    for (std::size_t i = 0; result.winner && i < teams.size(); ++i) {
        i != result.winner.index() && summary.wonBy(TeamId::fromIndex(i)) ? void(json.text(teams[i]))
                                                                          : void();
    }
    json.endArray().key("hash").hash(summary.hash).key("script_errors").beginArray();
    for (const std::string& error : summary.scriptErrors) {
        json.text(error);
    }
    json.endArray().key("teams").beginObject();
    Measures all;
    Ratio friendly;
    int grenades = 0;
    for (std::size_t i = 0; i < summary.teams.size(); ++i) {
        const TeamTally& team = summary.teams[i];
        json.key(teams[i]).beginObject().key("start").integer(team.start).key("alive").integer(team.alive);
        json.key("shots")
            .integer(team.shots)
            .key("hits")
            .integer(team.hits)
            .key("throws")
            .integer(team.throws);
        json.key("damage").number(team.damage).key("friendly_damage").number(team.friendlyDamage);
        writeMeasures(json.key("measures").beginObject(), summary.measures[i]);
        json.endObject().endObject();
        all += summary.measures[i];
        friendly.add(team.friendlyDamage, team.damage + team.friendlyDamage);
        grenades += team.grenades;
    }
    writeMeasures(json.endObject().key("measures").beginObject(), all);
    json.key("grenades").integer(grenades).key("friendly_share").number(friendly.value(), 4);
    json.key("stuck").integer(summary.stuck).endObject();
    return json.endObject().str();
}

} // namespace sandtable
