#include "engine/replay/capture_survey.hpp"

#include "engine/content/io/text.hpp"
#include "engine/replay/capture_map.hpp"
#include "engine/replay/columns.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

template <class Ids, class Id>
Id rankOf(const Ids& sorted, Id id) {
    return Id::fromIndex(static_cast<std::size_t>(
        std::distance(sorted.begin(), std::lower_bound(sorted.begin(), sorted.end(), id))));
}

/// Teams are numbered in order too, but with none last.
TeamId teamAmong(const std::set<TeamId>& teams, TeamId id) {
    return {id ? rankOf(teams, id).value - 1 : static_cast<std::uint32_t>(teams.size())};
}

/// Moves every point, and renumbers every id.
struct Translator : ai::Bystander {
    struct Place {
        bool direction = false;
        float shift = 0;
    };

    const Map& map;
    const std::set<TeamId>& teams;
    Place at{};

    Place enter(std::string_view name) {
        const Vec3 origin = at.direction ? Vec3{} : map.host->origin;
        const std::size_t axis =
            name.size() == 1 ? std::string_view("xyz").find(name) : std::string_view::npos;
        return std::exchange(at, {name == "velocity" || name == "direction" || name == "facing",
                                  axis < 3 ? std::array{origin.x, origin.y, origin.z}[axis] : 0});
    }
    void leave(Place before) { at = before; }
    void real(float& value, double /*steps*/) const { value -= at.shift; }

    using Bystander::whole;
    void whole(SoldierId& id) const { id = id ? rankOf(map.host->soldiers, id) : id; }
    void whole(SquadId& id) const { id = id ? rankOf(map.host->squads, id) : id; }
    void whole(TeamId& id) const { id = teamAmong(teams, id); }
    void whole(WeaponId& id) const { id = id.value < map.rules.weapons.size() ? id : WeaponId{}; }
    static void whole(CoverId& id) { id.value &= INT32_MAX; }
};

/// All of a small level, and of a large one the part that was fought over.
Box groundShown(const Box& bounds, const Box& trodden) {
    constexpr Metres largestWhole = 500;
    constexpr Metres margin = 60;
    const Box all = bounds.including(trodden.min).including(trodden.max);
    const Vec2 size = all.size();
    if (std::min(size.x, size.y) >= 2 && std::max(size.x, size.y) <= largestWhole) {
        return all;
    }
    const Vec2 half{std::min(trodden.size().x / 2 + margin, largestMapSide / 2),
                    std::min(trodden.size().y / 2 + margin, largestMapSide / 2)};
    const Vec2 corner{std::floor(trodden.centre().x - half.x), std::floor(trodden.centre().y - half.y)};
    return {corner, corner + half * 2};
}

} // namespace

struct CaptureSurvey::Collector : ai::Bystander {
    CaptureSurvey& survey;

    using Bystander::whole;
    void whole(SoldierId& id) const {
        if (id) {
            survey.people_.try_emplace(id);
        }
    }
    void whole(SquadId& id) const {
        if (id) {
            survey.squads_.try_emplace(id);
        }
    }
    void whole(TeamId& id) const { survey.teams_.insert(id); }
};

void CaptureSurvey::note(ai::CapturedStep& step) {
    constexpr std::size_t mostTeams = 1000;
    Collector collector{{}, *this};
    Walker<Collector>{collector}("", step);
    for (const ai::CapturedSoldier& soldier : step.soldiers) {
        if (!soldier.id) {
            throw CorruptData("a soldier has no id");
        }
        Person& person = people_[soldier.id];
        person.first = person.first.value_or(soldier);
        person.health = std::max(person.health, soldier.body.health);
        const Vec3 at = soldier.body.position;
        person.highest = std::max(person.highest, at.z);
        lowest_ = trodden_ ? std::min(lowest_, at.z) : at.z;
        trodden_ = trodden_.value_or(around(at.xy(), 0)).including(at.xy());
    }
    for (const ai::SoldierSnapshot& mind : step.minds.soldiers) {
        if (mind.id && !people_[mind.id].squad) {
            people_[mind.id].squad = mind.squad;
        }
        for (const ai::Belief& belief : mind.beliefs) {
            if (belief.id) {
                people_[belief.id].team = belief.team;
                people_[belief.id].health = std::max(people_[belief.id].health, belief.health);
            }
        }
    }
    for (const ai::SquadSnapshot& squad : step.minds.squads) {
        if (squad.id) {
            squads_[squad.id] = squad.team;
        }
    }
    if (people_.size() > mostSoldiers || squads_.size() > mostSoldiers || teams_.size() > mostTeams) {
        throw CorruptData(
            fmt::format("it has more than {} soldiers or squads, or {} teams", mostSoldiers, mostTeams));
    }
}

void CaptureSurvey::enrol(Map& map, HostFight& host, std::span<const ai::TeamName> names) const {
    map.teams.resize(teams_.size(), "unknown");
    for (const TeamId team : teams_) {
        const auto named =
            std::find_if(names.begin(), names.end(), [&](const ai::TeamName& n) { return n.team == team; });
        if (team) {
            map.teams[teamAmong(teams_, team).index()] =
                named != names.end() ? labelFrom(named->name, "team") : fmt::format("team {}", team.value);
        }
    }
    const auto addSquad = [&](TeamId team, std::string name) {
        map.squads.emplace_back().team = teamAmong(teams_, team);
        map.squads.back().name = std::move(name);
        return SquadId::fromIndex(map.squads.size() - 1);
    };
    for (const auto& entry : squads_) {
        host.squads.push_back(entry.first);
        addSquad(entry.second, fmt::format("squad {}", entry.first.value));
    }
    std::map<TeamId, SquadId> outsiders;
    for (const auto& entry : people_) {
        const Person& person = entry.second;
        if (!person.squad && !outsiders.contains(person.team)) {
            outsiders[person.team] = addSquad(person.team, "others");
        }
        host.soldiers.push_back(entry.first);
        host.firstSquads.push_back(person.squad ? rankOf(host.squads, person.squad) : outsiders[person.team]);
        MapSquad& squad = map.squads[host.firstSquads.back().index()];
        const ai::CapturedSoldier first = person.first.value_or(ai::CapturedSoldier{});
        squad.control = first.control;
        // The plan goes up as far as any squad is placed, so this gives it every storey that was trodden.
        squad.at.z = std::max(squad.at.z, person.highest - host.origin.z);
        Member& member = squad.members.emplace_back();
        member.at = person.first ? first.body.position - host.origin
                                 : Vec3{trodden_.value_or(Box{}).centre() - host.origin.xy(), 0};
        member.kit.label = first.specialty != ai::Specialty::Line ? asTitle(nameOf(first.specialty))
                                                                  : (person.squad ? "Soldier" : "Enemy");
        member.kit.skill = first.skill;
        member.kit.health = person.health;
        member.kit.specialty = first.specialty;
    }
}

void CaptureSurvey::relate(Map& map, std::span<const ai::TeamDef> relations) const {
    const ai::Alliances theirs(relations);
    std::map<TeamId, std::size_t> sides;
    for (const TeamId team : theirs.empty() ? std::set<TeamId>() : teams_) {
        if (!team) {
            continue;
        }
        const TeamId id = teamAmong(teams_, team);
        const auto [side, first] = sides.emplace(theirs.sideOf(team), map.relations.size());
        map.relations.push_back({id, {}, theirs.neutral(team)});
        first || theirs.neutral(team) ? void() : map.relations[side->second].allies.push_back(id);
    }
    map.alliances = ai::Alliances(map.relations);
}

Map CaptureSurvey::mapFor(ai::CaptureHead head, const Place& place, std::string bytes) const {
    const Box ground = groundShown(head.bounds, trodden_.value_or(around(head.bounds.centre(), 1)));
    const CaptureStoreys storeys = storeysOf(head, lowest_);
    Map map = settingOf(head, ground, storeys, place);
    if (trodden_ && !(ground.contains(trodden_->min) && ground.contains(trodden_->max))) {
        map.description +=
            fmt::format(" The fight runs beyond the {:g} m of ground that can be shown.", largestMapSide);
    }
    const auto host = std::make_shared<HostFight>();
    host->origin = {ground.min, storeys.lowest};
    host->bytes = std::move(bytes);
    host->cover = std::move(head.cover);
    for (ai::CoverSlot& slot : host->cover) {
        slot.hide = slot.hide - host->origin;
        slot.fire = slot.fire - host->origin;
    }
    enrol(map, *host, head.def.teams);
    relate(map, head.relations);
    map.host = host;
    return map;
}

void CaptureSurvey::translate(ai::CapturedStep& step, const Map& map) const {
    Translator translator{{}, map, teams_};
    Walker<Translator>{translator}("", step);
}

bool CaptureSurvey::fits(const CaptureSurvey& earlier, const Map& map) const {
    const auto same = [&](const auto& now, const auto& before) {
        const Metres origin = map.host->origin.z;
        return now.first == before.first && now.second.squad == before.second.squad &&
               (!now.second.first ||
                map.storeyAt(now.second.highest - origin) == map.storeyAt(before.second.highest - origin));
    };
    const Box shown = Box{map.host->origin.xy(), map.host->origin.xy() + map.size}.grown(1);
    return std::ranges::equal(people_, earlier.people_, same) && squads_ == earlier.squads_ &&
           teams_ == earlier.teams_ &&
           (!trodden_ || (shown.contains(trodden_->min) && shown.contains(trodden_->max)));
}

} // namespace sandtable
