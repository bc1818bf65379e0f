#include "engine/lab/tune/tune.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/many_fights.hpp"
#include "app/editor/document.hpp"
#include "app/editor/map_files.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include "engine/fight/json_writer.hpp"
#include "engine/lab/findings.hpp"
#include <fmt/format.h>

namespace sandtable::cli {

namespace {

FreeKey freeKeyIn(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    const auto range = equals != std::string::npos
                           ? pairIn<double>(std::string_view(text).substr(equals + 1), "..")
                           : std::nullopt;
    if (!range || !std::isfinite(range->second - range->first)) {
        throw UsageError(
            fmt::format("--free must be like squads.alpha.courage=0.5..2, the lower first, but it is {}",
                        inQuotes(text)));
    }
    return {text.substr(0, equals), {range->first, range->second}};
}

void writeTrial(JsonWriter& json, const Tuned& tuned, const TuneTrial& trial) {
    json.key("met").boolean(trial.met).key("values").beginObject();
    for (std::size_t i = 0; i < tuned.dials.size(); ++i) {
        json.key(tuned.dials[i].free.key).number(trial.values[i], 9);
    }
    json.endObject()
        .key("first_seed")
        .integer(trial.seeds.first)
        .key("last_seed")
        .integer(trial.seeds.last)
        .key("measures")
        .beginArray();
    for (std::size_t i = 0; i < tuned.wishes.size(); ++i) {
        const Estimate& found = trial.measures[i];
        json.beginObject()
            .key("name")
            .text(describe(tuned.wishes[i].query, tuned.plan.study))
            .key("value")
            .number(found.value, 6);
        json.key("low").number(found.low, 6).key("high").number(found.high, 6).endObject();
    }
    json.endArray();
}

std::string tunedJson(const Tuned& tuned, std::size_t fights) {
    JsonWriter json;
    json.beginObject();
    tuned.answer ? writeTrial(json, tuned, *tuned.answer)
                 : void(json.key("met").boolean(false).key("values").beginObject().endObject());
    json.key("confirmed").boolean(tuned.confirmed).key("fights").integer(fights).key("keys").beginArray();
    for (std::size_t i = 0; i < tuned.dials.size(); ++i) {
        const std::optional<TuneTrial>& back = tuned.without[i];
        json.beginObject()
            .key("key")
            .text(tuned.dials[i].free.key)
            .key("was")
            .number(tuned.dials[i].present.value_or(std::nan("")), 9);
        json.key("matters").boolean(back && !back->met).endObject();
    }
    json.endArray().key("trials").beginArray();
    for (const TuneTrial& trial : tuned.trials) {
        writeTrial(json.beginObject(), tuned, trial);
        json.endObject();
    }
    return json.endArray().endObject().str();
}

/// The map's own text, with only the values that have changed.
std::string tunedText(Document map, const Tuned& tuned, const std::filesystem::path& output) {
    Node root = map.root();
    applyOverrides(root, tuned.changes());
    rebaseFiles(root, folderOfMap(map.path()), folderOfMap(output));
    map.change(root);
    return map.bytes();
}

} // namespace

Exit tune(const TuneOptions& options, Streams io) {
    TuneGoal goal{{}, options.fights, tickAt(options.input.seconds), options.input.jobs};
    std::ranges::transform(options.free, std::back_inserter(goal.keys), freeKeyIn);
    // The output is opened before the map is read, since it may be the map itself.
    std::optional<OutputFile> file;
    if (options.output) {
        file.emplace(*options.output);
    }
    const Node map = mapFor(options.input);
    const std::optional<Document> document =
        file ? std::optional(Document::open(options.input.map)) : std::nullopt;
    LabProgress progress;
    Tuned tuned;
    runWithProgress(progress, io, [&] { tuned = sandtable::tune(map, loadStockAssets(), goal, progress); });
    io.out << (options.json ? tunedJson(tuned, progress.done)
                            : fmt::format("{}\nThat took {} fights.", fmt::join(conclusionOf(tuned), "\n"),
                                          progress.done.load()))
           << '\n';
    std::error_code ignored;
    const bool inPlace = file && std::filesystem::equivalent(*options.output, options.input.map, ignored);
    if (inPlace && (!(tuned.met() && tuned.confirmed) || document->changedOnDisk())) {
        io.err << "sandtable: the map is left as it is, since it has changed meanwhile or the values are not "
                  "confirmed\n";
    } else if (file && document && tuned.answer) {
        file->write(tunedText(*document, tuned, *options.output));
        file->commit();
    }
    if (!tuned.confirmed) {
        return Exit::Interrupted;
    }
    return tuned.met() ? Exit::Done : Exit::Failed;
}

} // namespace sandtable::cli
