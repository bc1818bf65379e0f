#include "app/session/explanation.hpp"

#include "app/session/behaviour_words.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"

#include "engine/content/io/files.hpp"
#include <fmt/core.h>

namespace sandtable {

std::string_view describe(SightResult result) {
    constexpr std::array<std::string_view, 5> phrases{"in view", "too far to see",
                                                      "outside his field of view", "line of sight blocked",
                                                      "nearer enemies have all his attention"};
    return phrases[static_cast<std::size_t>(result)];
}

std::vector<Answer> answersAbout(const Roster& roster, const Frame& frame, SoldierId id) {
    const ai::SoldierSnapshot* mind = frame.mind(id);
    if (mind == nullptr) {
        return {{"Doing", frame.soldier(id) != nullptr && !frame.soldier(id)->removed
                              ? "Nothing: he is dead"
                              : "Nothing: he is not in the fight"}};
    }
    const auto why = [](ai::Reason reason) {
        return reason == ai::Reason::None ? "yes" : fmt::format("no: {}", describe(reason));
    };
    std::vector<Answer> answers{
        {"Doing",
         words::doing(roster, *mind) + (mind->role == ai::Role::Idle ? "" : ", as " + words::role(*mind))},
        {"Firing", why(mind->notFiring)},
        {"Moving", why(mind->notMoving)}};
    if (const ai::SquadSnapshot& squad = *frame.squad(mind->squad); squad.state) {
        answers.push_back(
            {"Squad", fmt::format("{}{}{}", nameOf(*squad.state),
                                  squad.reason != ai::Reason::None ? ": " : "", describe(squad.reason))});
    }
    for (const SightCheck& check : frame.soldier(id)->sight) {
        const auto belief = std::find_if(mind->beliefs.begin(), mind->beliefs.end(),
                                         [&](const ai::Belief& b) { return b.id == check.enemy; });
        std::string text = fmt::format("{:.0f} m, {}", check.distance, describe(check.result));
        if (check.result != SightResult::Seen) {
            text += belief != mind->beliefs.end() ? fmt::format("; {}", nameOf(belief->source)) : "; unknown";
        }
        answers.push_back({words::soldier(roster, check.enemy), text});
    }
    if (frame.soldier(id)->sight.empty()) {
        answers.push_back({"Sight", roster.level().map.host ? "the game reports no enemy in his view"
                                                            : "no enemy was near enough at his last look"});
    }
    return answers;
}

std::vector<Answer> behaviourOf(const Frame& frame, const ai::SoldierSnapshot& mind) {
    constexpr std::size_t mostCandidates = 4;
    std::vector<Answer> answers;
    for (const words::ActionLine& line : words::actionLines(frame, mind)) {
        answers.push_back(
            {line.state == ai::ActionState::Running ? "Action" : "  " + std::string(nameOf(line.state)),
             fmt::format("{} ({}): {}", line.name, line.channels, line.why)});
    }
    for (const ai::ManoeuvreReport& report : frame.squad(mind.squad)->manoeuvres) {
        const bool his = std::ranges::count(report.soldiers, mind.id) > 0;
        answers.push_back({his ? "His manoeuvre" : "Manoeuvre",
                           fmt::format("{}, {}", report.name, words::manoeuvreStatus(report)) +
                               (report.terms.empty() ? ""
                                                     : fmt::format("; {:.2f} ({})", report.score,
                                                                   words::manoeuvreTerms(report)))});
    }
    for (const ai::PositionSearch* search : words::positionSearchesFor(frame, mind)) {
        for (const ai::SpotRating& rating :
             std::span(search->candidates).first(std::min(search->candidates.size(), mostCandidates))) {
            answers.push_back({fmt::format("{} {:.0f},{:.0f}", asTitle(nameOf(search->purpose)),
                                           rating.spot.hide.x, rating.spot.hide.y),
                               words::spotScore(rating)});
        }
    }
    return answers;
}

std::vector<Answer> scoresOf(const Roster& roster, const ai::SoldierSnapshot& mind) {
    constexpr std::size_t mostSpots = 4;
    std::vector<Answer> answers{{"Confidence", fmt::format("{}, {:.2f} ({})", nameOf(mind.confidence),
                                                           mind.odds.value, words::terms(mind.odds.terms))}};
    if (mind.alertness != ai::Alertness::Alert) {
        answers.push_back(
            {"Alertness", fmt::format("{}, suspicion {:.2f}", nameOf(mind.alertness), mind.suspicion)});
    }
    for (const ai::Terms* terms : {&mind.odds.playerTerms, &mind.reactions}) {
        if (!words::terms(*terms).empty()) {
            answers.push_back({"Player", words::terms(*terms)});
        }
    }
    if (!mind.weapons.grounds.empty()) {
        answers.push_back({"Weapon path", validUtf8(mind.weapons.grounds)});
    }
    for (const ai::WeaponRating& rating : mind.weapons.options) {
        answers.push_back(
            {"Weapon", fmt::format("{}: {:.2f} ({})", words::weapon(roster.level().map.rules, rating.option),
                                   rating.score, words::grounds(rating))});
    }
    if (mind.aim.active) {
        answers.push_back({"Aim error", fmt::format("{:.1f} degrees, fires below {:.1f} ({})", mind.aim.error,
                                                    mind.aim.firesBelow, words::terms(mind.aim.terms))});
    }
    for (const ai::SpotRating& rating : std::span(mind.spots).first(std::min(mind.spots.size(), mostSpots))) {
        answers.push_back({rating.spot.id
                               ? fmt::format("Cover {}", rating.spot.id.value)
                               : fmt::format("Open {:.0f},{:.0f}", rating.spot.hide.x, rating.spot.hide.y),
                           words::spotScore(rating)});
    }
    return answers;
}

TuningLayer settingsOf(const Roster& roster, const Frame& frame, SoldierId id) {
    const ai::SoldierSnapshot* mind = frame.mind(id);
    return stacked(roster.rules().mapTuning,
                   roster.tuningOf(id, mind != nullptr ? frame.squad(mind->squad)->faction : FactionId{}));
}

} // namespace sandtable
