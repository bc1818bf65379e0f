#include "app/session/words.hpp"

#include "engine/content/io/text.hpp"

#include "engine/content/io/files.hpp"
#include "engine/replay/capture_map.hpp"
#include <fmt/core.h>
#include <fmt/format.h>

namespace sandtable::words {
namespace {

template <class Enum>
std::string_view pick(Enum value, std::initializer_list<std::string_view> names) {
    return names.begin()[static_cast<std::size_t>(value)];
}

/// The thing that a decision chose or rejected, and the verb for choosing it.
struct Naming {
    const Roster& roster;

    using Phrase = std::pair<std::string_view, std::string>;
    Phrase operator()(SoldierId id) const { return {"Targets", soldier(roster, id)}; }
    Phrase operator()(CoverId id) const {
        return {"Took", id ? fmt::format("cover {}", id.value) : "open ground"};
    }
    Phrase operator()(ai::WeaponMode option) const {
        return {"Chose", weapon(roster.level().map.rules, option)};
    }
    Phrase operator()(ai::Action action) const { return {"Chose to", std::string(nameOf(action))}; }
    Phrase operator()(ai::Role role) const {
        return {"Sent as", role == ai::Role::Custom ? "a custom role" : std::string(nameOf(role))};
    }
    Phrase operator()(ai::Alertness alertness) const { return {"Now", std::string(nameOf(alertness))}; }
    Phrase operator()(ai::Confidence confidence) const { return {"Now", std::string(nameOf(confidence))}; }
    Phrase operator()(ai::SquadState squadState) const { return {"Squad:", asTitle(nameOf(squadState))}; }
};

/// What a squad is doing, where its state would not say. Empty otherwise.
std::string_view specialDuty(const ai::SquadSnapshot& squad) {
    constexpr auto duties =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"swarm", "Swarming"},
                                                                      {"flee", "Fleeing"},
                                                                      {"hit_and_run", "Slipping away"},
                                                                      {"give_ground", "Giving ground"},
                                                                      {"fall_back", "Falling back"},
                                                                      {"take_shelter", "Sheltering"},
                                                                      {"garrison", "Garrisoned"},
                                                                      {"clear_rooms", "Clearing rooms"}});
    for (const ai::ManoeuvreReport& report : squad.manoeuvres) {
        const auto* duty = std::ranges::find(duties, report.name, [](const auto& row) { return row.first; });
        if (duty != duties.end() && report.state == ai::ManoeuvreState::Running &&
            (squad.state >= ai::SquadState::FormUp || report.name == "fall_back")) {
            return duty->second;
        }
    }
    if (squad.state == ai::SquadState::Hold && squad.leader) {
        return squad.destination ? "Waiting" : "Following";
    }
    return squad.state == ai::SquadState::Hold && squad.holdsFire == ai::Reason::LyingInWait ? "Lying in wait"
                                                                                             : "";
}

std::string_view movingWord(ai::Role role) {
    switch (role) {
    case ai::Role::Marcher: return "marching";
    case ai::Role::Bounder: return "bounding";
    case ai::Role::Flanker: return "flanking";
    case ai::Role::Rusher: return "rushing";
    case ai::Role::Withdrawer: return "falling back";
    case ai::Role::Companion: return "following";
    case ai::Role::Swarmer: return "swarming";
    default: return "moving";
    }
}

} // namespace

std::string subject(const Roster& roster, const ai::Subject& chosen) {
    return std::visit(Naming{roster}, chosen).second;
}

std::string clock(Tick tick) {
    const int tenths = tick / (ticksPerSecond / 10);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string soldier(const Roster& roster, SoldierId id) {
    // Another game's ids may leave no room for a label.
    const std::uint32_t number = roster.level().map.shown(id).value;
    return number > 99'999 ? fmt::format("#{}", number)
                           : fmt::format("{} {}", roster.kitOf(id).label, number);
}
std::string role(const ai::SoldierSnapshot& mind) {
    return mind.customRole.empty() ? std::string(nameOf(mind.role)) : labelFrom(mind.customRole, "custom");
}
std::string team(const Level& level, TeamId id) {
    return asTitle(level.map.teams[id.index()]);
}
std::string weapon(const Rules& rules, ai::WeaponMode option) {
    if (!option.weapon) {
        return "Unarmed";
    }
    const std::string& label = rules.weapon(option.weapon).label;
    return option.mode && !rules.mode(option).name.empty() ? label + ", " + rules.mode(option).name : label;
}

std::string ammunition(const Rules& rules, ai::WeaponMode hand, std::span<const ai::CarriedWeapon> weapons) {
    if (!hand.weapon || rules.mode(hand).cost == 0) {
        return hand.weapon ? "needs no ammunition" : "unarmed";
    }
    const FeedDef& feed = rules.weapon(hand.weapon).feeds[rules.mode(hand).feed];
    const auto held = std::find_if(weapons.begin(), weapons.end(),
                                   [&](const ai::CarriedWeapon& w) { return w.id == hand.weapon; });
    const ai::Ammo ammo = held != weapons.end() ? held->ammoFor(rules.mode(hand)) : ai::Ammo{};
    const int clips = (ammo.spare + feed.magazine - 1) / feed.magazine;
    return fmt::format("{} / {} rounds, {}", ammo.rounds, feed.magazine,
                       feed.reloadKind == ai::ReloadKind::Clip && clips > 0
                           ? fmt::format("{} clip{}", clips, clips == 1 ? "" : "s")
                           : fmt::format("{} spare", ammo.spare));
}

std::string grounds(const ai::WeaponRating& rating) {
    return rating.veto != ai::Reason::None ? fmt::format("vetoed: {}", describe(rating.veto))
                                           : terms(rating.terms);
}

std::string state(const MapSquad& squad, std::optional<ai::SquadState> state) {
    if (state) {
        return asTitle(ai::nameOf(*state));
    }
    return squad.control == ai::Control::Squad
               ? "Unknown"
               : asTitle(ai::controlNames[static_cast<std::size_t>(squad.control)]);
}

std::string squadStatus(const MapSquad& origin, const ai::SquadSnapshot& squad) {
    if (const std::string_view duty = specialDuty(squad); !duty.empty()) {
        return std::string(duty);
    }
    const std::string doing =
        squad.state ? std::string(pick(*squad.state, {"Advancing", "Holding", "Searching", "Regrouping",
                                                      "Patrolling", "Investigating", "Forming up", "Fighting",
                                                      "Pressing", "Retreating", "Last stand"}))
                    : state(origin, std::nullopt);
    return squad.confidence == ai::Confidence::Neutral
               ? doing
               : fmt::format("{}, {}", doing, ai::nameOf(squad.confidence));
}

std::string_view activity(const ai::SoldierSnapshot& mind) {
    if (mind.notMoving == ai::Reason::HostControl) {
        return "as believed";
    }
    if (mind.notMoving == ai::Reason::HumanControl || mind.alertness != ai::Alertness::Alert) {
        return mind.alertness != ai::Alertness::Alert ? nameOf(mind.alertness) : "you";
    }
    const bool shooting = mind.action == ai::Action::Aim || mind.action == ai::Action::Fire ||
                          mind.action == ai::Action::Suppress;
    if (mind.action == ai::Action::Move || (shooting && !mind.path.empty())) {
        return movingWord(mind.role);
    }
    if ((shooting || mind.action == ai::Action::Hide) &&
        (mind.role == ai::Role::Coverer || mind.role == ai::Role::Fortified)) {
        return mind.role == ai::Role::Coverer ? "covering" : "fortified";
    }
    // A burst and the pause after it read as one activity, or the list would flicker.
    if (mind.notFiring == ai::Reason::BurstPause) {
        return "firing";
    }
    return pick(mind.action, {"watching", "moving", "in cover", "aiming", "firing", "firing", "reloading",
                              "throwing", "dodging", "pinned", "scanning", "fetching", "wounded", "busy",
                              "opening", "breaching", "climbing", "vaulting", "queueing"});
}

std::string doing(const Roster& roster, const ai::SoldierSnapshot& mind) {
    if (mind.notMoving == ai::Reason::HumanControl) {
        return "Driven by the player";
    }
    if (mind.notMoving == ai::Reason::HostControl) {
        return "Not the AI's; drawn where it believes he is";
    }
    const std::string target = mind.target ? soldier(roster, mind.target) : "the enemy";
    const std::string place = mind.cover ? fmt::format("cover {}", mind.cover.value) : "open ground";
    switch (mind.action) {
    case ai::Action::Watch: return "Keeping watch from " + place;
    case ai::Action::Move:
        return mind.role == ai::Role::Marcher
                   ? "Marching"
                   : fmt::format("{} to {}", asTitle(movingWord(mind.role)), place);
    case ai::Action::Hide: return "Sheltering behind " + place;
    case ai::Action::Aim:
        return (mind.notFiring == ai::Reason::BurstPause ? "Firing at " : "Aiming at ") + target;
    case ai::Action::Fire: return "Firing at " + target;
    case ai::Action::Suppress: return "Suppressing " + target;
    case ai::Action::Reload: return "Reloading";
    case ai::Action::Throw: return "Lobbing at " + target;
    case ai::Action::Scan: return "Scanning through his scope";
    case ai::Action::Fetch: return "Fetching a weapon or ammunition";
    case ai::Action::Open: return "Opening a door";
    case ai::Action::Breach: return "Breaching a door";
    case ai::Action::Climb: return "Climbing";
    case ai::Action::Vault: return "Vaulting";
    case ai::Action::Queue: return "Waiting his turn";
    case ai::Action::Recover: return "Getting over a wound behind " + place;
    case ai::Action::Custom: return "Busy with an action of the game's own";
    case ai::Action::Dodge: return "Dodging a grenade";
    case ai::Action::Pinned: return "Pinned down behind " + place;
    }
    return {};
}

std::string_view callout(const Faction& faction, ai::Callout callout) {
    const auto own = std::ranges::find(faction.callouts, callout, &ai::CalloutWords::callout);
    return own != faction.callouts.end() ? own->words
                                         : pick(callout, {"",
                                                          "Contact!",
                                                          "Reloading!",
                                                          "Frag out!",
                                                          "Grenade!",
                                                          "I'm flanked!",
                                                          "Pinned down!",
                                                          "Man down!",
                                                          "Moving!",
                                                          "Covering!",
                                                          "Push them!",
                                                          "Fall back!",
                                                          "Hold here!",
                                                          "Find them!",
                                                          "Going round!",
                                                          "On our flank!",
                                                          "I'm hit!",
                                                          "Form up!",
                                                          "Joining you!",
                                                          "What was that?",
                                                          "Alarm!",
                                                          "Nothing there.",
                                                          "Stack up!",
                                                          "Going in!",
                                                          "Room clear!",
                                                          "Watch that door!",
                                                          "Smoke out!",
                                                          "Sniper! Take cover!",
                                                          "They have seen me!",
                                                          "Split up!",
                                                          "Nobody here.",
                                                          "Open fire!",
                                                          "With you.",
                                                          "Holding here.",
                                                          "Give ground!",
                                                          "Scatter!",
                                                          "Run!"});
}

std::string winners(const Level& level, TeamId winner) {
    const std::vector<TeamId> side = level.map.teamsOn(winner);
    if (side.size() > 2) {
        return team(level, winner) + " and its allies win";
    }
    return side.size() == 2 ? fmt::format("{} and {} win", team(level, side[0]), team(level, side[1]))
                            : team(level, winner) + " wins";
}

std::string result(const Level& level, const Result& result) {
    if (!result.winner) {
        return result.outcome == Outcome::Timeout
                   ? "Time ran out"
                   : (result.outcome == Outcome::Objective ? "A draw" : "Nobody is left");
    }
    if (result.outcome == Outcome::Objective) {
        return winners(level, result.winner) + " by the objective";
    }
    return fmt::format("{}: the enemy is {}", winners(level, result.winner),
                       sandtable::nameOf(result.outcome));
}

std::string decision(const Roster& roster, const ai::Decision& decision) {
    const Naming::Phrase phrase = std::visit(Naming{roster}, decision.choice.subject);
    const std::string head = fmt::format("{} {}", phrase.first, phrase.second);
    if (decision.reason != ai::Reason::BestScore) {
        return fmt::format("{}{} {}", head, decision.soldier ? ":" : ",", describe(decision.reason));
    }
    return decision.runnerUp ? fmt::format("{}: {:.2f} against {:.2f}", head, decision.choice.score,
                                           decision.runnerUp->score)
                             : head;
}

std::string change(const Roster& roster, const Change::What& what) {
    const auto who = [&](SoldierId id) {
        return id.index() < roster.size() ? soldier(roster, id) : "nobody";
    };
    if (const auto* move = std::get_if<MoveSoldier>(&what)) {
        return "Moved " + who(move->soldier);
    }
    if (const auto* spawn = std::get_if<SpawnSoldier>(&what)) {
        return "Added a " + validUtf8(spawn->archetype);
    }
    if (const auto* removal = std::get_if<RemoveSoldier>(&what)) {
        return "Removed " + who(removal->soldier);
    }
    if (const auto* order = std::get_if<OrderSquad>(&what)) {
        if (order->zone.index() < roster.level().map.zones.size()) {
            return fmt::format("Sent squad {} to {}", order->squad.value,
                               roster.level().map.zones[order->zone.index()].name);
        }
        return fmt::format("Sent squad {} to [{:.0f}, {:.0f}]", order->squad.value, order->goal.x,
                           order->goal.y);
    }
    if (const auto* control = std::get_if<TakeControl>(&what)) {
        return control->soldier ? "Took control of " + who(control->soldier) : "Handed control back";
    }
    if (const auto* options = std::get_if<SetPlayOptions>(&what)) {
        const LinkSettings& link = options->link;
        return fmt::format("Playing {} {}, with {:.0f} ms latency and {:.0f}% loss",
                           options->invulnerable ? "invulnerable" : "mortal",
                           link.remote ? "as a remote client" : "on the server", link.latency * 1000,
                           link.loss * 100);
    }
    if (const auto* order = std::get_if<OrderCompanions>(&what)) {
        return order->place
                   ? fmt::format("Sent the companions to [{:.0f}, {:.0f}]", order->place->x, order->place->y)
                   : (order->wait ? "Told the companions to hold" : "Told the companions to follow");
    }
    if (std::holds_alternative<PressButtons>(what)) {
        return "Pressed buttons";
    }
    const auto& rule = std::get<SetRule>(what);
    return validUtf8(fmt::format("Set {} to {}", fmt::join(rule.path, "."),
                                 rule.value.empty() ? "its stock value" : rule.value));
}

std::string spotScore(const ai::SpotRating& rating) {
    return rating.veto == ai::Reason::None ? fmt::format("{:.2f} ({})", rating.score, terms(rating.terms))
                                           : fmt::format("vetoed: {}", describe(rating.veto));
}

std::string obstacle(const Obstacle& obstacle) {
    std::string kind(obstacleKindNames[static_cast<std::size_t>(obstacle.kind)]);
    kind += obstacle.kind == ObstacleKind::Low || obstacle.kind == ObstacleKind::Thin ? " wall" : "";
    return obstacle.name.empty() ? "a " + kind : fmt::format("the {} {}", kind, inQuotes(obstacle.name));
}

std::string condition(const Obstacle& obstacle, const BarrierFrame& barrier) {
    std::string text = words::obstacle(obstacle);
    text[0] = obstacle.name.empty() ? 'A' : 'T';
    const bool door = obstacle.kind == ObstacleKind::Door;
    if (barrier.state == BarrierState::Destroyed) {
        return text + (door ? ", breached" : ", destroyed");
    }
    text += door ? fmt::format(", {}", nameOf(barrier.state)) : "";
    text += obstacle.vault ? ", which can be vaulted" : "";
    return obstacle.health > 0 ? fmt::format("{}; health {:.0f} of {:g}", text,
                                             obstacle.health * (1 - barrier.damage), obstacle.health)
                               : text;
}

std::string event(const Roster& roster, const Event& event) {
    const Map& map = roster.level().map;
    const std::string who = event.agent ? soldier(roster, event.agent) + ": " : "A trigger: ";
    if (event.obstacle.index() >= map.obstacles.size()) {
        return who + std::string(nameOf(event.type));
    }
    const Obstacle& thing = map.obstacle(event.obstacle);
    std::string_view verb = "destroyed";
    if (event.type == EventType::Door) {
        verb = event.forced ? "breached" : pick(event.state, {"opened", "closed", "locked", "destroyed"});
    } else if (event.type == EventType::Vault) {
        verb = "vaulted";
    } else if (event.type == EventType::Climb) {
        verb = thing.kind == ObstacleKind::Drop ? "went down" : "climbed";
    }
    return fmt::format("{}{} {}", who, verb, obstacle(thing));
}

std::string objective(const Level& level, const MapObjective& aim) {
    return fmt::format("{} {} for {:g} s", aim.kind == MapObjective::Kind::Capture ? "Capture" : "Hold",
                       level.map.zones[aim.zone.index()].name, aim.seconds);
}

std::string terms(const ai::Terms& terms) {
    std::string text;
    for (const ai::Term& term : terms) {
        if (std::abs(term.value) >= 0.005F) {
            text += fmt::format("{}{} {:.2f}", text.empty() ? "" : ", ", describe(term.id).name, term.value);
        }
    }
    return text;
}

std::string decisionDetail(const Roster& roster, const ai::Decision& decision) {
    const auto option = [&](std::string_view label, const ai::Option& o) {
        const std::string name = fmt::format("\n{}: {}", label, subject(roster, o.subject));
        return o.terms.empty() ? name : fmt::format("{}, {:.2f} ({})", name, o.score, terms(o.terms));
    };
    std::string text = fmt::format("Why: {}{}", describe(decision.reason), option("Choice", decision.choice));
    if (decision.runnerUp) {
        text += option("Runner-up", *decision.runnerUp);
    }
    for (const ai::Veto& veto : decision.vetoes) {
        text += fmt::format("\nNot {}: {}", subject(roster, veto.subject), describe(veto.reason));
    }
    return text;
}

} // namespace sandtable::words
