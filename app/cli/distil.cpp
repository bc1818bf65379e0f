#include "engine/lab/distil/distil.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/many_fights.hpp"
#include "engine/content/assets/tree_file.hpp"
#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/text.hpp"
#include "engine/fight/json_writer.hpp"
#include "engine/lab/report.hpp"
#include <fmt/core.h>

namespace sandtable::cli {

namespace {

bool withinNoise(const Distilled& found) {
    return found.change.low <= 0 && found.change.high >= 0;
}

std::string distilledJson(const Distilled& found) {
    JsonWriter json;
    json.beginObject()
        .key("agreement")
        .number(found.agreement.overall, 4)
        .key("agreement_on_switches")
        .number(found.agreement.onSwitches, 4);
    json.key("commonest")
        .text(found.commonest)
        .key("commonest_agreement")
        .number(found.ofCommonest.overall, 4);
    json.key("learnt_from")
        .integer(found.learntFrom)
        .key("tested_on")
        .integer(found.testedOn)
        .key("switches")
        .integer(found.agreement.switches);
    json.key("leaves")
        .integer(found.learnt.leaves)
        .key("depth")
        .integer(found.learnt.depth)
        .key("team")
        .text(found.team)
        .key("pairs")
        .integer(found.pairs);
    json.key("win_rate_with_teacher")
        .number(found.winsWithTeacher.value, 4)
        .key("win_rate_with_tree")
        .number(found.winsWithTree.value, 4);
    json.key("change_low").number(found.change.low, 4).key("change_high").number(found.change.high, 4);
    return json.key("within_noise").boolean(withinNoise(found)).endObject().str();
}

std::string distilledText(const Distilled& found, const std::string& file) {
    const std::string onSwitches =
        found.agreement.switches > 0 ? fmt::format("{:5.1f}%", 100 * found.agreement.onSwitches) : "     -";
    return fmt::format("{}: a tree of {} leaves, {} deep, learnt from {} choices.\n\n"
                       "Agreement with the teacher, in other fights:\n"
                       "  {:5.1f}%  on all {} choices\n"
                       "  {}  on the {} in which he chose another weapon than the one in hand\n"
                       "  {:5.1f}%  by always choosing the commonest, {}\n\n"
                       "Against the teacher, {} wins {} with the tree and {} with the teacher.\n"
                       "On {} pairs of fights that is {:+.1f} points ({:+.1f} to {:+.1f}), {}.",
                       file, found.learnt.leaves, found.learnt.depth, found.learntFrom,
                       100 * found.agreement.overall, found.testedOn, onSwitches, found.agreement.switches,
                       100 * found.ofCommonest.overall, found.commonest, found.team,
                       percentWithInterval(found.winsWithTree), percentWithInterval(found.winsWithTeacher),
                       found.pairs, 100 * found.change.value, 100 * found.change.low, 100 * found.change.high,
                       withinNoise(found) ? "within noise" : "a real difference");
}

} // namespace

Exit distil(const DistilOptions& options, Streams io) {
    if (!isTreeFile(options.output)) {
        throw UsageError(
            fmt::format("the output must be a .yaml file, but it is {}", inQuotes(options.output)));
    }
    Map map = readMap(mapFor(options.input), loadStockAssets());
    FileGuard::noteInput(options.selector);
    OutputFile file(options.output);
    const DistilGoal goal{options.selector, options.fights, options.leaves, tickAt(options.input.seconds),
                          options.input.jobs};
    LabProgress progress;
    std::optional<Distilled> found;
    runWithProgress(progress, io, [&] { found = sandtable::distil(std::move(map), goal, progress); });
    if (!found) {
        io.err << "sandtable: interrupted; nothing is written\n";
        return Exit::Interrupted;
    }
    file.write(found->text);
    file.commit();
    io.out << (options.json ? distilledJson(*found) : distilledText(*found, options.output)) << '\n';
    return Exit::Done;
}

} // namespace sandtable::cli
