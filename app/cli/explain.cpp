#include "app/cli/documents.hpp"
#include "app/session/behaviour_words.hpp"
#include "app/session/explanation.hpp"
#include "app/session/session.hpp"
#include "app/session/words.hpp"
#include "engine/fight/json_writer.hpp"

#include "engine/content/io/files.hpp"
#include <fmt/core.h>

namespace sandtable::cli {
namespace {

constexpr std::size_t mostDecisions = 10;

/// His own and his squad's, oldest first.
std::vector<Timestamped<ai::Decision>> latestDecisions(const Session& session, SoldierId id) {
    const FightHistory& history = session.recording().history();
    const ai::SoldierSnapshot* mind = session.frame().mind(id);
    const std::span<const Timestamped<ai::Decision>> past = upTo(history.decisions(), session.tick());
    std::vector<Timestamped<ai::Decision>> latest;
    for (auto entry = past.rbegin(); entry != past.rend() && latest.size() < mostDecisions; ++entry) {
        if (entry->value.soldier ? entry->value.soldier == id
                                 : mind != nullptr && entry->value.squad == mind->squad) {
            latest.insert(latest.begin(), *entry);
        }
    }
    return latest;
}

std::string asText(const Session& session, SoldierId id) {
    const Roster& roster = session.recording().roster();
    const ai::SoldierSnapshot* mind = session.frame().mind(id);
    std::string text = fmt::format("{} at {} (tick {})\n", words::soldier(roster, id),
                                   words::clock(session.tick()), session.tick());
    for (const std::vector<Answer>& answers :
         {answersAbout(roster, session.frame(), id),
          mind != nullptr ? behaviourOf(session.frame(), *mind) : std::vector<Answer>(),
          mind != nullptr ? scoresOf(roster, *mind) : std::vector<Answer>()}) {
        for (const Answer& answer : answers) {
            text += fmt::format("  {:<13} {}\n", answer.topic, answer.text);
        }
    }
    for (const TuningSetting& setting :
         settingsOf(session.recording().rosterAt(session.tick()), session.frame(), id)) {
        text += fmt::format("  {:<13} {} is {:g}, from {}\n", "Tuning", setting.key, setting.value,
                            setting.source);
    }
    text += "Latest decisions";
    for (const Timestamped<ai::Decision>& entry : latestDecisions(session, id)) {
        text += fmt::format("\n  {}  {}\n          ", words::clock(entry.tick),
                            words::decision(roster, entry.value));
        for (const char c : words::decisionDetail(roster, entry.value)) {
            text += c == '\n' ? "\n          " : std::string(1, c);
        }
    }
    return text;
}

void writeTerms(JsonWriter& json, const ai::Terms& terms) {
    json.key("terms").beginObject();
    for (const ai::Term& term : terms) {
        json.key(describe(term.id).name).number(term.value);
    }
    json.endObject();
}

void writeOption(JsonWriter& json, const Roster& roster, const ai::Option& option) {
    writeTerms(json.beginObject()
                   .key("name")
                   .text(words::subject(roster, option.subject))
                   .key("score")
                   .number(option.score),
               option.terms);
    json.endObject();
}

void writeDecision(JsonWriter& json, const Roster& roster, const Timestamped<ai::Decision>& entry) {
    const ai::Decision& decision = entry.value;
    json.beginObject()
        .key("tick")
        .integer(entry.tick)
        .key("kind")
        .text(decisionKinds[decision.choice.subject.index()])
        .key("text")
        .text(words::decision(roster, decision))
        .key("reason")
        .text(describe(decision.reason));
    writeOption(json.key("choice"), roster, decision.choice);
    json.key("runner_up");
    decision.runnerUp ? writeOption(json, roster, *decision.runnerUp) : void(json.null());
    json.key("vetoes").beginArray();
    for (const ai::Veto& veto : decision.vetoes) {
        json.beginObject()
            .key("name")
            .text(words::subject(roster, veto.subject))
            .key("reason")
            .text(describe(veto.reason))
            .endObject();
    }
    json.endArray().endObject();
}

void writeMind(JsonWriter& json, const Roster& roster, const SoldierFrame& soldier,
               const ai::SoldierSnapshot& mind) {
    json.key("role")
        .text(nameOf(mind.role))
        .key("action")
        .text(nameOf(mind.action))
        .key("target")
        .id(roster.level().map.shown(mind.target))
        .key("cover")
        .id(mind.cover);
    if (mind.role == ai::Role::Custom) {
        json.key("custom_role").text(words::role(mind));
    }
    for (const auto& why : {std::pair{"not_firing", mind.notFiring}, {"not_moving", mind.notMoving}}) {
        why.second == ai::Reason::None ? json.key(why.first).null()
                                       : json.key(why.first).text(describe(why.second));
    }
    json.key("sight").beginArray();
    for (const SightCheck& check : soldier.sight) {
        json.beginObject()
            .key("enemy")
            .id(roster.level().map.shown(check.enemy))
            .key("seen")
            .boolean(check.result == SightResult::Seen)
            .key("why")
            .text(describe(check.result))
            .key("distance")
            .number(check.distance)
            .endObject();
    }
    writeOption(json.endArray().key("confidence"), roster,
                {mind.confidence, mind.odds.value, mind.odds.terms});
    writeTerms(json.key("aim").beginObject().key("error").number(mind.aim.error), mind.aim.terms);
    json.endObject().key("weapon_path").text(validUtf8(mind.weapons.grounds)).key("weapons").beginArray();
    for (const ai::WeaponRating& rating : mind.weapons.options) {
        json.beginObject()
            .key("name")
            .text(words::subject(roster, rating.option))
            .key("score")
            .number(rating.score)
            .key("veto");
        writeTerms(rating.veto == ai::Reason::None ? json.null() : json.text(describe(rating.veto)),
                   rating.terms);
        json.endObject();
    }
    json.endArray();
}

void writeBehaviour(JsonWriter& json, const Map& map, const Frame& frame, const ai::SoldierSnapshot& mind) {
    json.key("actions").beginArray();
    for (const words::ActionLine& line : words::actionLines(frame, mind)) {
        json.beginObject().key("name").text(line.name).key("channels").text(line.channels);
        json.key("state").text(nameOf(line.state)).key("reason").text(line.why).endObject();
    }
    json.endArray().key("manoeuvres").beginArray();
    for (const ai::ManoeuvreReport& report : frame.squad(mind.squad)->manoeuvres) {
        json.beginObject().key("name").text(report.name).key("state").text(nameOf(report.state));
        json.key("reason").text(words::manoeuvreReason(report)).key("score").number(report.score);
        json.key("weight").number(report.weight).key("terms").beginObject();
        for (const ai::ManoeuvreReport::Part& term : report.terms) {
            json.key(term.name).number(term.value);
        }
        json.endObject().key("soldiers").beginArray();
        for (const SoldierId soldier : report.soldiers) {
            json.id(map.shown(soldier));
        }
        json.endArray().endObject();
    }
    json.endArray();
}

std::string asJson(const Session& session, SoldierId id) {
    const Roster& roster = session.recording().roster();
    const ai::SoldierSnapshot* mind = session.frame().mind(id);
    JsonWriter json;
    json.beginObject()
        .key("agent")
        .id(roster.level().map.shown(id))
        .key("tick")
        .integer(session.tick())
        .key("t")
        .number(secondsAt(session.tick()), 3)
        .key("alive")
        .boolean(mind != nullptr);
    if (mind != nullptr) {
        writeMind(json, roster, *session.frame().soldier(id), *mind);
        writeBehaviour(json, roster.level().map, session.frame(), *mind);
        json.key("tuning").beginArray();
        for (const TuningSetting& setting :
             settingsOf(session.recording().rosterAt(session.tick()), session.frame(), id)) {
            json.beginObject()
                .key("key")
                .text(setting.key)
                .key("value")
                .number(setting.value)
                .key("from")
                .text(setting.source)
                .endObject();
        }
        json.endArray();
    }
    json.key("decisions").beginArray();
    for (const Timestamped<ai::Decision>& entry : latestDecisions(session, id)) {
        writeDecision(json, roster, entry);
    }
    return json.endArray().endObject().str();
}

} // namespace

Exit explain(const ExplainOptions& options, Streams io) {
    std::variant<Map, Replay> document = openDocument(options.view, io.err);
    Session session =
        std::holds_alternative<Replay>(document)
            ? Session(std::move(std::get<Replay>(document).recording))
            : Session(std::make_shared<const Level>(std::get<Map>(std::move(document))), options.view.seed);
    const Tick wanted = tickAt(options.view.at.value_or(0));
    session.seek(wanted);
    session.catchUp();
    if (session.tick() < wanted) {
        io.err << fmt::format("There is nothing after {}, so that is the moment explained.\n",
                              words::clock(session.tick()));
    }
    io.out << (options.json ? asJson : asText)(
                  session, session.level().map.soldierShownAs({options.view.select.value_or(1)}))
           << '\n';
    return Exit::Done;
}

} // namespace sandtable::cli
