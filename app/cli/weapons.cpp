#include "app/cli/commands.hpp"
#include "app/session/weapon_comparison.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map.hpp"
#include "engine/fight/json_writer.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sandtable::cli {
namespace {

constexpr std::array<Metres, 8> sampleDistances{1.5F, 5, 10, 20, 30, 50, 100, 200};

using Ratings = std::vector<ai::WeaponRating>;

/// What was asked, with every name resolved.
struct Question {
    Rules rules;
    std::vector<WeaponId> loadout;
    ai::WeaponSituation situation;
    std::vector<SelectorId> selectors; ///< The one that was named, or fitness and voting.
};

std::size_t positionOf(const std::string& name, std::span<const std::string_view> names,
                       std::string_view noun) {
    const std::optional<std::size_t> found = findName(name, names);
    if (!found) {
        throw UsageError(fmt::format("unknown {} {}; {}", noun, inQuotes(name), suggestion(name, names)));
    }
    return *found;
}

Question questionOf(const WeaponsOptions& options) {
    Node root = options.map.empty() ? parseYaml("size: [10, 10]", Place::startOf("sandtable"))
                                    : loadYaml(options.map);
    Question question{readMap(root, loadStockAssets()).rules, {}, {}, {}};
    Rules& rules = question.rules;
    for (std::size_t i = 0; i < (options.loadout.empty() ? rules.weapons.size() : options.loadout.size());
         ++i) {
        const WeaponId id = WeaponId::fromIndex(
            options.loadout.empty() ? i : positionOf(options.loadout[i], namesOf(rules.weapons), "weapon"));
        if (std::find(question.loadout.begin(), question.loadout.end(), id) == question.loadout.end()) {
            question.loadout.push_back(id);
        }
    }
    question.situation.distance = static_cast<Metres>(options.distance.value_or(question.situation.distance));
    question.situation.usage =
        static_cast<ai::Usage>(positionOf(options.usage, namesUpTo<ai::Usage>(ai::usageCount), "usage"));
    for (const std::string& name : options.features) {
        question.situation.set(
            static_cast<ai::Feature>(positionOf(name, namesUpTo<ai::Feature>(ai::featureCount), "feature")),
            true);
    }
    question.selectors = {{}, votingSelector(rules)};
    if (options.selector) {
        Report report;
        const Node name{Node::Kind::Scalar, Place::startOf("--selector"), *options.selector, {}, {}};
        question.selectors = {readSelector({&name, "selector", report}, rules, {})};
        report.throwIfAny();
    }
    return question;
}

Ratings ratingsAt(const Question& question, WeaponComparison& comparison, SelectorId selector,
                  Metres distance) {
    ai::WeaponSituation situation = question.situation;
    situation.distance = distance;
    return comparison.rate(question.loadout, situation, selector);
}

std::vector<Ratings> curvesOf(const Question& question, WeaponComparison& comparison, SelectorId selector) {
    std::vector<Ratings> columns;
    columns.reserve(sampleDistances.size());
    for (const Metres distance : sampleDistances) {
        columns.push_back(ratingsAt(question, comparison, selector, distance));
    }
    return columns;
}

std::string curveTable(const Question& question, WeaponComparison& comparison, SelectorId selector) {
    const std::vector<Ratings> columns = curvesOf(question, comparison, selector);
    std::string text = fmt::format("{:<22}", fmt::format("{}, {}", selectorName(question.rules, selector),
                                                         nameOf(question.situation.usage)));
    for (const Metres distance : sampleDistances) {
        text += fmt::format("{:>6g} m", distance);
    }
    for (std::size_t row = 0; row < question.loadout.size(); ++row) {
        text += fmt::format("\n{:<22}", question.rules.weapon(question.loadout[row]).name);
        for (const Ratings& column : columns) {
            text +=
                column[row].veto != ai::Reason::None
                    ? fmt::format("{:>8}", "-")
                    : fmt::format("{:>8}", fmt::format("{}{:.2f}", bestOf(column) == &column[row] ? "*" : "",
                                                       column[row].score));
        }
    }
    return text + "\n* is the choice, and - a veto. --distance gives the terms.\n";
}

std::string termTable(const Question& question, WeaponComparison& comparison, SelectorId selector) {
    Ratings ratings = ratingsAt(question, comparison, selector, question.situation.distance);
    std::stable_sort(ratings.begin(), ratings.end(),
                     [](const ai::WeaponRating& a, const ai::WeaponRating& b) {
                         return std::pair(a.veto == ai::Reason::None, a.score) >
                                std::pair(b.veto == ai::Reason::None, b.score);
                     });
    std::string text = fmt::format("{}, {} at {:g} m\n", selectorName(question.rules, selector),
                                   nameOf(question.situation.usage), question.situation.distance);
    for (const ai::WeaponRating& rating : ratings) {
        text += fmt::format("{:<22}{:<10}{:>6.2f}  {}\n", question.rules.weapon(rating.option.weapon).name,
                            question.rules.mode(rating.option).name, rating.score, words::grounds(rating));
    }
    return text;
}

void writeRating(JsonWriter& json, const Rules& rules, const ai::WeaponRating& rating) {
    json.key("name").text(rules.weapon(rating.option.weapon).name).key("mode");
    rules.mode(rating.option).name.empty() ? json.null() : json.text(rules.mode(rating.option).name);
    json.key("score").number(rating.score, 4).key("veto");
    rating.veto == ai::Reason::None ? json.null() : json.text(describe(rating.veto));
    json.key("terms").beginObject();
    for (const ai::Term& term : rating.terms) {
        json.key(describe(term.id).name).number(term.value, 4);
    }
    json.endObject();
}

std::string asJson(const Question& question, WeaponComparison& comparison) {
    const Rules& rules = question.rules;
    const SelectorId selector = question.selectors[0];
    const Metres distance = question.situation.distance;
    const Ratings ratings = ratingsAt(question, comparison, selector, distance);
    const Ratings fitness = ratingsAt(question, comparison, {}, distance);
    const Ratings voting = ratingsAt(question, comparison, votingSelector(rules), distance);
    const std::vector<Ratings> curves = curvesOf(question, comparison, selector);
    JsonWriter json;
    json.beginObject()
        .key("selector")
        .text(selectorName(rules, selector))
        .key("usage")
        .text(nameOf(question.situation.usage));
    json.key("distance").number(distance).key("choice");
    bestOf(ratings) != nullptr ? json.text(rules.weapon(bestOf(ratings)->option.weapon).name) : json.null();
    json.key("weapons").beginArray();
    for (std::size_t row = 0; row < ratings.size(); ++row) {
        writeRating(json.beginObject(), rules, ratings[row]);
        json.key("fitness")
            .number(fitness[row].score, 4)
            .key("voting")
            .number(voting[row].score, 4)
            .key("curve")
            .beginArray();
        for (std::size_t i = 0; i < curves.size(); ++i) {
            json.point({sampleDistances[i], curves[i][row].score}, 4);
        }
        json.endArray().endObject();
    }
    return json.endArray().endObject().str() + "\n";
}

} // namespace

Exit weapons(const WeaponsOptions& options, Streams io) {
    const Question question = questionOf(options);
    WeaponComparison comparison(question.rules);
    if (options.json) {
        io.out << asJson(question, comparison);
    }
    for (std::size_t i = 0; i < question.selectors.size() && !options.json; ++i) {
        io.out << (i > 0 ? "\n" : "")
               << (options.distance ? termTable : curveTable)(question, comparison, question.selectors[i]);
    }
    for (const std::string& error : comparison.errors()) {
        io.err << error << '\n';
    }
    return Exit::Done;
}

} // namespace sandtable::cli
