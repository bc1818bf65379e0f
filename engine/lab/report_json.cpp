#include "engine/fight/json_writer.hpp"
#include "engine/lab/report.hpp"

namespace sandtable {
namespace {

constexpr int jsonDecimals = 6;

JsonWriter& writeEstimate(JsonWriter& json, const Estimate& estimate) {
    return json.key("value")
        .number(estimate.value, jsonDecimals)
        .key("low")
        .number(estimate.low, jsonDecimals)
        .key("high")
        .number(estimate.high, jsonDecimals);
}

void writeMetrics(JsonWriter& json, std::span<const Run> runs, TeamId team) {
    for (std::size_t i = 0; i < metricNames.size(); ++i) {
        const auto metric = static_cast<Metric>(i);
        if (metric != Metric::WinRate && metric != Metric::StateShare && !(ofWholeFight(metric) && team)) {
            json.key(metricNames[i]).number(measure({metric, team}, runs), jsonDecimals);
        }
    }
    json.key("blunders_by_kind").beginObject();
    for (std::size_t i = 0; i < blunderKindNames.size(); ++i) {
        json.key(blunderKindNames[i])
            .number(measure({.metric = Metric::Blunders, .team = team, .kind = static_cast<BlunderKind>(i)},
                            runs),
                    jsonDecimals);
    }
    json.endObject().key("state_share").beginObject();
    for (std::size_t i = 0; i < squadStateCount; ++i) {
        json.key(nameOf(static_cast<ai::SquadState>(i)))
            .number(measure({Metric::StateShare, team, {}, static_cast<ai::SquadState>(i)}, runs),
                    jsonDecimals);
    }
    json.endObject();
}

void writeVariant(JsonWriter& json, const Results& results, std::size_t variant) {
    const std::span<const Run> runs = results.of(variant);
    json.beginObject().key("set").beginArray();
    for (const std::string& setting : results.study.variants[variant].settings) {
        json.text(setting);
    }
    json.endArray().key("runs").integer(runs.size());
    writeMetrics(json, runs, {});
    json.key("teams").beginObject();
    for (std::size_t i = 0; i < results.study.teams.size(); ++i) {
        json.key(results.study.teams[i]).beginObject().key("win_rate").beginObject();
        writeEstimate(json, winRate(runs, TeamId::fromIndex(i))).endObject();
        writeMetrics(json, runs, TeamId::fromIndex(i));
        json.endObject();
    }
    json.endObject().key("weapons").beginObject();
    for (const std::string& name : weaponsUsed(runs)) {
        json.key(name)
            .beginObject()
            .key("accuracy")
            .number(measure({Metric::Accuracy, {}, name}, runs), jsonDecimals);
        json.key("damage").number(measure({Metric::Damage, {}, name}, runs), jsonDecimals).endObject();
    }
    json.endObject().key("notable").beginArray();
    for (const NotableFight& notable : notablesOf(results, variant)) {
        json.beginObject()
            .key("kind")
            .text(notable.kind)
            .key("seed")
            .integer(notable.seed)
            .key("at")
            .number(secondsAt(notable.tick))
            .endObject();
    }
    json.endArray().endObject();
}

} // namespace

std::string jsonOf(const Results& results) {
    const Study& study = results.study;
    JsonWriter json;
    json.beginObject().key("runs").integer(results.runs.size()).key("variants").beginArray();
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        writeVariant(json, results, i);
    }
    json.endArray().key("differences").beginArray();
    for (const Difference& difference : differencesOf(results)) {
        json.beginObject()
            .key("variant")
            .integer(difference.variant + 1)
            .key("metric")
            .text(difference.team ? "win_rate" : "seconds")
            .key("team");
        difference.team ? json.text(study.teams[difference.team.index()]) : json.null();
        writeEstimate(json.key("pairs").integer(difference.pairs), difference.change)
            .key("within_noise")
            .boolean(!difference.real)
            .endObject();
    }
    json.endArray().key("expectations").beginArray();
    for (const Verdict& verdict : verdictsOf(results)) {
        json.beginObject()
            .key("variant")
            .integer(verdict.variant + 1)
            .key("of")
            .text(describe(verdict.expectation.query, study));
        json.key("value").number(verdict.value, jsonDecimals).key("met").boolean(verdict.met);
        if (!verdict.whyNoValue.empty()) {
            json.key("why_no_value").text(verdict.whyNoValue);
        }
        json.endObject();
    }
    json.endArray().key("results").beginArray();
    for (const Run& run : results.runs) {
        std::string summary = summaryJson(run.summary, study.teams);
        // With one variant, it is just what `sim` prints.
        json.raw(study.variants.size() > 1
                     ? summary.insert(1, "\"variant\": " + std::to_string(run.variant + 1) + ", ")
                     : summary);
    }
    return json.endArray().endObject().str();
}

} // namespace sandtable
