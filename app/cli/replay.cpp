#include "app/cli/documents.hpp"
#include "app/session/branch.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"
#include "engine/fight/json_writer.hpp"
#include "engine/fight/trace.hpp"

#include <fmt/core.h>
#include <sandtable/core/capture_format.hpp>

namespace sandtable::cli {
namespace {

/// All but a player's buttons, which change on most ticks.
std::vector<Change> notableChanges(const Recording& recording) {
    std::vector<Change> changes;
    std::copy_if(recording.changes().begin(), recording.changes().end(), std::back_inserter(changes),
                 [](const Change& change) { return !std::holds_alternative<PressButtons>(change.what); });
    return changes;
}

std::string infoJson(const Replay& replay) {
    const Recording& recording = replay.recording;
    const Map& map = recording.level().map;
    const std::optional<Result>& result = recording.history().result();
    JsonWriter json;
    json.beginObject()
        .key("version")
        .integer(map.host ? ai::captureVersion : replayVersion)
        .key("capture")
        .boolean(map.host != nullptr)
        .key("map")
        .text(map.name)
        .key("seed")
        .integer(recording.options().seed)
        .key("build")
        .text(recording.build());
    map.host ? json.key("origin").point(map.host->origin.xy()) : json.key("origin").null();
    json.key("first_tick")
        .integer(recording.first())
        .key("ticks")
        .integer(recording.last())
        .key("seconds")
        .number(secondsAt(recording.last()));
    json.key("hash")
        .hash(recording.history().hashAt(recording.last()).value_or(0))
        .key("soldiers")
        .integer(recording.roster().size());
    result ? json.key("outcome").text(nameOf(result->outcome)) : json.key("outcome").null();
    result && result->winner ? json.key("winner").text(map.teams[result->winner.index()])
                             : json.key("winner").null();
    json.key("winners").beginArray();
    for (const TeamId team : map.teamsOn(result ? result->winner : TeamId{})) {
        json.text(map.teams[team.index()]);
    }
    json.endArray()
        .key("complete")
        .boolean(replay.damage.empty())
        .key("decisions")
        .integer(recording.history().decisions().size())
        .key("commands")
        .beginArray();
    for (const Change& change : notableChanges(recording)) {
        json.beginObject()
            .key("tick")
            .integer(change.tick)
            .key("text")
            .text(words::change(recording.roster(), change.what))
            .endObject();
    }
    json.endArray().key("bookmarks").beginArray();
    for (const Bookmark& mark : recording.bookmarks) {
        json.beginObject().key("tick").integer(mark.tick).key("note").text(mark.note).endObject();
    }
    return json.endArray().endObject().str();
}

std::string infoText(const Recording& recording) {
    const std::optional<Result>& result = recording.history().result();
    std::string text =
        fmt::format("{}, seed {}, {} soldiers\n{} to {} ({} ticks). {}.\nRecorded by build {}{}",
                    recording.level().map.name, recording.options().seed, recording.roster().size(),
                    words::clock(recording.first()), words::clock(recording.last()), recording.last(),
                    result ? words::result(recording.level(), *result) : "The fight was still on",
                    recording.build(), recording.build() == buildId() ? ", which is this one" : "");
    if (const Map& map = recording.level().map; map.host) {
        text = fmt::format("{}, {} soldiers, {} long\n{}", map.name, recording.roster().size(),
                           words::clock(recording.last()), map.description);
    }
    for (const Change& change : notableChanges(recording)) {
        text += fmt::format("\n{}  {}", words::clock(std::min(change.tick, recording.last())),
                            words::change(recording.roster(), change.what));
    }
    for (const Bookmark& mark : recording.bookmarks) {
        text += fmt::format("\n{}  Bookmark {}", words::clock(mark.tick), JsonWriter().text(mark.note).str());
    }
    return text;
}

Exit verify(const Replay& replay, bool asJson, std::ostream& out) {
    const Recording& recording = replay.recording;
    if (recording.level().map.host) {
        throw UsageError(
            "a capture is of another game's fight, so Sandtable cannot run it again to verify it");
    }
    Rerun rerun(recording, {recording.options().seed, recording.options().timeLimit});
    while (!rerun.difference() && rerun.fight().tick() < recording.last()) {
        rerun.step(recording);
    }
    const std::optional<Tick> difference = rerun.difference();
    const bool ok = !difference && replay.damage.empty();
    if (asJson) {
        JsonWriter json;
        json.beginObject()
            .key("ok")
            .boolean(ok)
            .key("complete")
            .boolean(replay.damage.empty())
            .key("ticks")
            .integer(recording.last())
            .key("first_difference");
        out << (difference ? json.integer(*difference) : json.null()).endObject().str() << '\n';
    } else {
        out << (difference ? cannotReproduce(recording, *difference)
                           : fmt::format("This build reproduces all {} ticks{}.", recording.last(),
                                         ok ? "" : " that are left of the damaged file"))
            << '\n';
    }
    return ok ? Exit::Done : Exit::Failed;
}

void writeTrace(const Recording& recording, Tick every, std::ostream& out) {
    Trace trace(recording.level().map, every);
    for (Tick tick = recording.first(); tick <= recording.last() && out; ++tick) {
        recording.tidy();
        const Frame& frame = recording.at(tick);
        trace.addEvents(tick, frame.events);
        if (trace.due(tick) || tick == recording.last()) {
            out << trace.line(frame);
        }
    }
}

} // namespace

Exit replay(const ReplayOptions& options, Streams io) {
    constexpr std::array<std::string_view, 3> actions{"info", "verify", "trace"};
    if (std::find(actions.begin(), actions.end(), options.action) == actions.end()) {
        throw UsageError(fmt::format("unknown action {}; {}", inQuotes(options.action),
                                     suggestion(options.action, actions)));
    }
    const Replay opened = openReplay(options.file, io.err);
    if (options.action == "verify") {
        return verify(opened, options.json, io.out);
    }
    if (options.action == "trace") {
        writeTrace(opened.recording, options.every, io.out);
    } else {
        io.out << (options.json ? infoJson(opened) : infoText(opened.recording)) << '\n';
    }
    return Exit::Done;
}

} // namespace sandtable::cli
