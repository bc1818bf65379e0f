#include "host/checks.hpp"

#include "rulebook/entries.hpp"
#include "rulebook/wording.hpp"

#include "rulebook/overrides.hpp"
#include <sandtable/core/geometry.hpp>
#include <set>

namespace sandtable::ai {
namespace {

bool sound(const Body& body) {
    return usable(magnitude(body.position) + magnitude({body.velocity, body.facing}) +
                  magnitude({body.health, body.armour, body.suppression}) + std::abs(body.armourGap)) &&
           body.armour >= 0 && body.stance <= Stance::Crouch;
}

const char* faultIn(const CarriedWeapon& weapon, std::size_t weapons) {
    constexpr unsigned mostRounds = 500'000'000; // A negative count wraps round to more.
    if (weapon.id.index() >= weapons) {
        return "a weapon that he carries or sees has no id, or is not in Setup::weapons";
    }
    unsigned most = 0;
    for (const Ammo ammo : weapon.ammo) {
        most = std::max({most, static_cast<unsigned>(ammo.rounds), static_cast<unsigned>(ammo.spare)});
    }
    return most <= mostRounds ? nullptr : "a count of ammunition must be from 0 to 500,000,000";
}

const char* faultIn(const Sighting& sighting) {
    if (!sighting.id) {
        return "a sighting has no id";
    }
    return sound(sighting.body) && usable(sighting.visibility)
               ? nullptr
               : "a sighting has a number that is not finite, or is out of range";
}

const char* faultIn(const Sound& heard) {
    return usable(magnitude(heard.position) + heard.uncertainty) && heard.uncertainty >= 0
               ? nullptr
               : "a sound has a number that is not finite, or is out of range";
}

const char* faultIn(const Belief& belief) {
    if (!belief.id) {
        return "a belief has no id";
    }
    const bool credible = belief.source <= BeliefSource::Told && belief.uncertainty >= 0 && belief.age >= 0 &&
                          belief.armour >= 0 &&
                          usable(magnitude(belief.position) + belief.uncertainty + belief.age +
                                 std::abs(belief.health) + belief.armour);
    return credible ? nullptr : "a belief has a number that is not finite, or is out of range";
}

/// Leaves `fault` alone if it is set already.
template <class Items, class FaultOf>
void findFault(const char*& fault, const Items& items, FaultOf faultOf) {
    for (auto item = items.begin(); fault == nullptr && item != items.end(); ++item) {
        fault = faultOf(*item);
    }
}

bool sound(const std::vector<Vec2>& polygon) {
    return polygon.size() >= 3 && allUsable(polygon);
}

constexpr const char* unsoundBody = "his body has a number that is not finite, or is out of range";

} // namespace

Status checkTuning(Tuning tuning) {
    if (tuning.panickedBelow > tuning.worriedBelow || tuning.confidentAbove > tuning.heroicAbove) {
        return {"tuning: it needs panicked_below <= worried_below and confident_above <= heroic_above"};
    }
    return within("tuning", checkEntries(entriesOf(tuning)));
}

Status checkWeapons(std::span<const WeaponFacts> weapons) {
    for (std::size_t i = 0; i < weapons.size(); ++i) {
        if (const Status status = checkWeapon(weapons[i]); !status) {
            return within("weapon " + std::to_string(i + 1), status);
        }
    }
    return {};
}

Status checkPhysique(const Physique& physique) {
    const bool sound = physique.radius > 0 && usable(physique.radius) && physique.eyeDrop >= 0 &&
                       physique.eyeDrop < physique.crouching && physique.crouching <= physique.standing &&
                       usable(physique.standing);
    return {sound ? "" : "the physique needs a radius above 0, and 0 <= eyeDrop < crouching <= standing"};
}

Status checkTeams(std::span<const TeamDef> teams) {
    std::set<TeamId> neutral;
    for (const TeamDef& team : teams) {
        if (team.neutral) {
            neutral.insert(team.id);
        }
    }
    for (const TeamDef& team : teams) {
        const auto unfit = [&](TeamId ally) {
            return !ally || neutral.contains(ally) || neutral.contains(team.id);
        };
        if (!team.id || std::ranges::any_of(team.allies, unfit)) {
            return {"team " + std::to_string(team.id.value) +
                    ": every id must be above 0, and a neutral team is nobody's ally"};
        }
    }
    return {};
}

Status checkBudget(std::optional<Budget> budget) {
    const bool sound = !budget || (std::min(budget->rays, budget->routes) >= 1 &&
                                   std::max(budget->rays, budget->routes) <= Budget::most);
    return {sound ? "" : "a budget needs from 1 to 100,000 rays a step, and likewise routes"};
}

Status checkSetup(const Setup& setup) {
    for (std::size_t i = 0; i < setup.zones.size(); ++i) {
        const Zone& zone = setup.zones[i];
        if (!sound(zone.outline) || (zone.kind == ZoneKind::Fortification && !sound(zone.killZone)) ||
            zone.kind > ZoneKind::Fortification || !usable(Vec2{zone.binding, zone.ground.value_or(0)}) ||
            zone.binding < 0 || !usable(zone.tolerance) || zone.tolerance < 0) {
            return {"zone " + std::to_string(i + 1) +
                    ": its outline, and a fortification's kill zone, need three finite corners or more, and "
                    "its binding and tolerance must be at least 0"};
        }
    }
    Status status = checkPhysique(setup.physique);
    status = status ? checkTeams(setup.teams) : status;
    status = status ? checkBudget(setup.budget) : status;
    status = status ? checkTuning(setup.tuning) : status;
    return status ? checkWeapons(setup.weapons) : status;
}

Status checkSquad(const SquadDef& squad, const Setup& setup) {
    if (!squad.id || !squad.team) {
        return {"its id and its team must each be above 0"};
    }
    if (squad.control > Control::Civilian || squad.alertness > Alertness::Alert ||
        squad.fire > FireDiscipline::Ambush) {
        return {"its control, its alertness or its fire is no value of its enum"};
    }
    if (squad.faction.value > setup.factions.size() || squad.follows.squad == squad.id) {
        return {squad.follows.squad == squad.id ? "it follows itself"
                                                : "its faction is not in Setup::factions"};
    }
    if (!std::all_of(squad.zones.begin(), squad.zones.end(),
                     [&](ZoneId id) { return id.index() < setup.zones.size(); })) {
        return {"it has a zone that is not in Setup::zones"};
    }
    if (!usable(squad.goal.value_or(Vec3{})) || !allUsable(squad.patrol) || !allUsable(squad.waypoints)) {
        return {"its goal, patrol or waypoints are not finite"};
    }
    Status status = checkRange("courage", squad.courage, 0, largestNumber);
    status = status ? checkOverrides(squad.tuning) : status;
    for (const Rating& rating : squad.ratings) {
        status = status ? checkRange("strength", rating.strength, 0, largestNumber) : status;
    }
    return status;
}

Status checkSoldier(const SoldierDef& soldier) {
    if (!soldier.id || soldier.specialty > Specialty::Rusher) {
        return {"his id must be above 0, and his specialty a value of its enum"};
    }
    Status status = checkRange("skill", soldier.skill, 0, 1);
    if (const std::optional<BodyDef>& body = soldier.body) {
        status = status ? checkPhysique(body->physique) : status;
        status = status ? checkRange("walk speed", body->walkSpeed, 0.1F, 100) : status;
        status = status ? checkRange("sprint speed", body->sprintSpeed, body->walkSpeed, 100) : status;
        status = status ? checkRange("turn rate", body->turnRate, 1, 100'000) : status;
    }
    return status ? checkOverrides(soldier.tuning) : status;
}

Status checkOutlines(std::span<const Outline> outlines) {
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        if (!sound(outlines[i].corners) || !usable(Vec2{outlines[i].height, outlines[i].ground}) ||
            outlines[i].height < 0) {
            return {"obstacle " + std::to_string(i + 1) +
                    ": it needs three finite corners or more, and a height of at least 0"};
        }
    }
    return {};
}

Status checkStep(Seconds dt, std::size_t inputs, std::size_t outputs) {
    if (outputs < inputs) {
        return {"there are " + std::to_string(inputs) + " soldiers, but room for the results of only " +
                std::to_string(outputs)};
    }
    return checkRange("dt", dt, 0, longestStep);
}

const char* faultIn(const Senses& senses, std::span<const WeaponFacts> weapons) {
    if (!sound(senses.body) || !usable(Vec2{senses.recoil, senses.damage}) ||
        senses.weaponState > WeaponState::PuttingDown) {
        return unsoundBody;
    }
    if (senses.weapons.size() > maxCarriedWeapons) {
        return "he carries more than maxCarriedWeapons";
    }
    if (const WeaponId held = senses.body.weapon;
        held && (held.index() >= weapons.size() || senses.mode.value > weapons[held.index()].modes.size())) {
        return held.index() >= weapons.size() ? "the weapon in his hand is not in Setup::weapons"
                                              : "the weapon in his hand has no such mode";
    }
    const char* fault = nullptr;
    findFault(fault, senses.weapons, [&](const CarriedWeapon& w) { return faultIn(w, weapons.size()); });
    findFault(fault, senses.sightings, [](const Sighting& s) { return faultIn(s); });
    findFault(fault, senses.sounds, [](const Sound& s) { return faultIn(s); });
    findFault(fault, senses.hazards, [](const Hazard& h) {
        return usable(h.position) && usable(h.radius) ? nullptr : "a hazard is not finite";
    });
    findFault(fault, senses.loot, [](const Loot& l) {
        return usable(l.position) ? nullptr : "the place of some loot is not finite";
    });
    findFault(fault, senses.loot,
              [&](const Loot& l) { return l.weapon.id ? faultIn(l.weapon, weapons.size()) : nullptr; });
    return fault;
}

const char* faultIn(const Report& report) {
    if (!sound(report.body)) {
        return unsoundBody;
    }
    if (!usable(Vec2{report.strength, report.range}) || report.strength < 0 || report.range < 0) {
        return "his strength or his range is negative or not finite";
    }
    const char* fault = nullptr;
    findFault(fault, report.beliefs, [](const Belief& b) { return faultIn(b); });
    return fault;
}

std::string nameOf(SoldierId id) {
    return "soldier " + std::to_string(id.value);
}

std::string nameOf(SquadId id) {
    return "squad " + std::to_string(id.value);
}

} // namespace sandtable::ai
