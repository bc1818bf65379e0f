#include "engine/blunders/where.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

using Datum = Condition::Datum;

/// One soldier at one moment.
struct Agent final : Condition::Subject {
    Agent(const Level& level, const Frame& now, const ai::SoldierSnapshot& own)
        : map(level.map), frame(now), mind(own), soldier(*now.soldier(own.id)), squad(*now.squad(own.squad)) {
    }

    Datum valueOf(std::size_t name) override;

    template <class Id>
    Datum idOf(Id id) const {
        return id ? Datum(static_cast<double>(map.shown(id).value)) : Datum();
    }

    ai::Ammo ammo() const {
        return soldier.arms.hand.weapon ? soldier.inHand().ammoFor(map.rules.mode(soldier.arms.hand))
                                        : ai::Ammo{};
    }

    const Map& map;
    const Frame& frame;
    const ai::SoldierSnapshot& mind;
    const SoldierFrame& soldier;
    const ai::SquadSnapshot& squad;
    std::vector<std::string_view> words;
};

template <class Number>
Datum figure(Number number) {
    return static_cast<double>(number);
}

struct WhereName {
    std::string_view name;
    Datum (*value)(Agent&);
};

// The names are those of a trace, where it has them. What a trace has as null is nil.
constexpr auto whereNames = std::to_array<WhereName>({
    {"t", [](Agent& a) { return figure(secondsAt(a.frame.tick)); }},
    {"time", [](Agent& a) { return figure(secondsAt(a.frame.tick)); }},
    {"tick", [](Agent& a) { return figure(a.frame.tick); }},
    {"agent.id", [](Agent& a) { return a.idOf(a.soldier.id); }},
    {"agent.team", [](Agent& a) { return Datum(std::string_view(a.map.teams[a.soldier.team.index()])); }},
    {"agent.squad", [](Agent& a) { return a.idOf(a.mind.squad); }},
    {"agent.x", [](Agent& a) { return figure(a.soldier.body.position.x); }},
    {"agent.y", [](Agent& a) { return figure(a.soldier.body.position.y); }},
    {"agent.z", [](Agent& a) { return figure(a.soldier.body.position.z); }},
    {"agent.storey", [](Agent& a) { return figure(a.map.storeyAt(a.soldier.body.position.z)); }},
    {"agent.speed", [](Agent& a) { return figure(length(a.soldier.body.velocity)); }},
    {"agent.facing", [](Agent& a) { return figure(a.soldier.body.facing); }},
    {"agent.stance", [](Agent& a) { return Datum(nameOf(a.soldier.body.stance)); }},
    {"agent.health", [](Agent& a) { return figure(a.soldier.body.health); }},
    {"agent.suppression", [](Agent& a) { return figure(a.soldier.body.suppression); }},
    {"agent.role", [](Agent& a) { return Datum(nameOf(a.mind.role)); }},
    {"agent.action", [](Agent& a) { return Datum(nameOf(a.mind.action)); }},
    {"agent.confidence", [](Agent& a) { return Datum(nameOf(a.mind.confidence)); }},
    {"agent.alertness", [](Agent& a) { return Datum(nameOf(a.mind.alertness)); }},
    {"agent.in_contact", [](Agent& a) { return Datum(a.mind.inContact); }},
    {"agent.target", [](Agent& a) { return a.idOf(a.mind.target); }},
    {"agent.covering", [](Agent& a) { return a.idOf(a.mind.covering); }},
    {"agent.cover", [](Agent& a) { return a.mind.cover ? figure(a.mind.cover.value) : Datum(); }},
    {"agent.lane", [](Agent& a) { return a.mind.lane ? figure(*a.mind.lane) : Datum(); }},
    {"agent.weapon", [](Agent& a) {
         const WeaponId weapon = a.soldier.arms.hand.weapon;
         return weapon ? Datum(std::string_view(a.map.rules.weapon(weapon).name)) : Datum();
     }},
    {"agent.weapon_state", [](Agent& a) { return Datum(nameOf(a.soldier.arms.state)); }},
    {"agent.rounds", [](Agent& a) { return figure(a.ammo().rounds); }},
    {"agent.spare", [](Agent& a) { return figure(a.ammo().spare); }},
    {"agent.aim_error", [](Agent& a) { return figure(a.mind.aim.error); }},
    {"squad.id", [](Agent& a) { return a.idOf(a.squad.id); }},
    {"squad.name", [](Agent& a) {
         const std::size_t index = a.squad.id.index();
         return index < a.map.squads.size() ? Datum(std::string_view(a.map.squads[index].name)) : Datum();
     }},
    {"squad.team", [](Agent& a) { return Datum(std::string_view(a.map.teams[a.squad.team.index()])); }},
    {"squad.size", [](Agent& a) { return figure(a.squad.members.size()); }},
    {"squad.state", [](Agent& a) { return a.squad.state ? Datum(nameOf(*a.squad.state)) : Datum(); }},
    {"squad.reason", [](Agent& a) { return Datum(describe(a.squad.reason)); }},
    {"squad.confidence", [](Agent& a) { return Datum(nameOf(a.squad.confidence)); }},
    {"squad.manoeuvres", [](Agent& a) {
         a.words.clear();
         for (const ai::ManoeuvreReport& manoeuvre : a.squad.manoeuvres) {
             if (manoeuvre.state == ai::ManoeuvreState::Running) {
                 a.words.emplace_back(manoeuvre.name);
             }
         }
         return Datum(std::span<const std::string_view>(a.words));
     }},
});

Datum Agent::valueOf(std::size_t name) {
    return whereNames[name].value(*this);
}

std::span<const std::string_view> allWhereNames() {
    static const std::vector<std::string_view> names = namesOf(whereNames);
    return names;
}

} // namespace

WhereWatch::WhereWatch(const Level& level, std::string_view expression)
    : level_(level), condition_(expression, "--where", allWhereNames()) {}

void WhereWatch::watch(const Frame& frame, std::vector<Match>& matches) {
    held_.resize(
        std::max(held_.size(), frame.soldiers.empty() ? 0 : std::size_t{frame.soldiers.back().id.value}));
    for (const SoldierFrame& soldier : frame.soldiers) {
        bool holds = false;
        if (const ai::SoldierSnapshot* mind = frame.mind(soldier.id)) {
            Agent agent(level_, frame, *mind);
            try {
                holds = condition_.holds(agent);
            } catch (const InputError& error) {
                const Diagnostic& fault = error.diagnostics()[0];
                throw InputError(fault.place,
                                 fmt::format("{} (for soldier {} at {:.1f} s)", fault.message,
                                             level_.map.shown(soldier.id).value, secondsAt(frame.tick)));
            }
        }
        if (holds && !held_[soldier.id.index()]) {
            matches.push_back({frame.tick, soldier.id, soldier.body.position});
        }
        held_[soldier.id.index()] = holds;
    }
}

} // namespace sandtable
