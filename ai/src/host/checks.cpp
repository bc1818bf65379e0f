#include "host/checks.hpp"

#include "rulebook/entries.hpp"
#include "rulebook/wording.hpp"

#include <sandtable/internal/geometry.hpp>

namespace sandtable::ai {
namespace {

/// One test of a sum is cheaper than one for each number, and a NaN spoils it as well.
float magnitude(Vec3 v) {
    return std::abs(v.x) + std::abs(v.y) + std::abs(v.z);
}

bool sound(const Body& body) {
    return usable(magnitude(body.position) + magnitude({body.velocity, body.facing}) +
                  magnitude({body.health, body.armour, body.suppression})) &&
           body.armour >= 0 && body.stance <= Stance::Crouch;
}

bool sound(const CarriedWeapon& weapon, std::size_t weapons) {
    constexpr unsigned mostRounds = 1U << 29U; // A negative count wraps round to more.
    return weapon.id.index() < weapons && std::all_of(weapon.ammo.begin(), weapon.ammo.end(), [](Ammo ammo) {
               return static_cast<unsigned>(ammo.rounds | ammo.spare) < mostRounds;
           });
}

bool sound(const std::vector<Vec2>& polygon) {
    return polygon.size() >= 3 && allUsable(polygon);
}

template <class Items, class Test>
bool every(const Items& items, Test test) {
    return std::all_of(items.begin(), items.end(), test);
}

constexpr const char* unsoundBody = "his body has a number that is not finite, or is out of range";

} // namespace

Status checkTuning(Tuning tuning) {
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

Status checkSetup(const Setup& setup) {
    for (std::size_t i = 0; i < setup.zones.size(); ++i) {
        const Zone& zone = setup.zones[i];
        if (!sound(zone.outline) || (!zone.killZone.empty() && !sound(zone.killZone)) ||
            zone.kind > ZoneKind::Fortification || !usable(zone.binding) || zone.binding < 0) {
            return {"zone " + std::to_string(i + 1) +
                    ": it needs outlines of three finite corners or more, and a binding of at least 0"};
        }
    }
    Status status = checkPhysique(setup.physique);
    status = status ? checkTuning(setup.tuning) : status;
    return status ? checkWeapons(setup.weapons) : status;
}

Status checkSquad(const SquadDef& squad, std::span<const Zone> zones) {
    if (!squad.id || !squad.team) {
        return {"its id and its team must each be above 0"};
    }
    if (squad.control > Control::Brawler || squad.alertness > Alertness::Alert) {
        return {"its control or its alertness is no value of its enum"};
    }
    if (!every(squad.zones, [&](ZoneId id) { return id.index() < zones.size(); })) {
        return {"it has a zone that is not in Setup::zones"};
    }
    if (!usable(squad.goal.value_or(Vec3{})) || !allUsable(squad.patrol) || !allUsable(squad.waypoints)) {
        return {"its goal, patrol or waypoints are not finite"};
    }
    Status status = checkRange("courage", squad.courage, 0, largestNumber);
    for (const Rating& rating : squad.ratings) {
        status = status ? checkRange("strength", rating.strength, 0, largestNumber) : status;
    }
    return status;
}

Status checkSoldier(const SoldierDef& soldier) {
    if (!soldier.id || soldier.specialty > Specialty::Rusher) {
        return {"his id must be above 0, and his specialty a value of its enum"};
    }
    return checkRange("skill", soldier.skill, 0, 1);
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
    return checkRange("dt", dt, 1e-4F, longestStep);
}

const char* faultIn(const Senses& senses, TeamId team, std::size_t weapons) {
    if (!sound(senses.body) || !usable(Vec2{senses.recoil, senses.damage}) ||
        senses.weaponState > WeaponState::PuttingDown) {
        return unsoundBody;
    }
    if (senses.weapons.size() > maxCarriedWeapons || senses.body.weapon.value > weapons ||
        !every(senses.weapons, [&](const CarriedWeapon& w) { return sound(w, weapons); })) {
        return "he has too many weapons, one that is not in Setup::weapons, or negative ammunition";
    }
    if (!every(senses.sightings, [&](const Sighting& s) {
            return s.id && s.team != team && sound(s.body) && usable(s.visibility);
        })) {
        return "he has a sighting that has no id, is of his own team, or is not finite";
    }
    if (!every(senses.sounds, [&](const Sound& s) {
            return s.id && s.team != team && usable(magnitude(s.position) + s.uncertainty) &&
                   s.uncertainty >= 0;
        })) {
        return "he has a sound that has no id, is of his own team, or is not finite";
    }
    if (!every(senses.hazards, [](const Hazard& h) { return usable(h.position) && usable(h.radius); }) ||
        !every(senses.loot, [&](const Loot& l) {
            return usable(l.position) && (!l.weapon.id || sound(l.weapon, weapons));
        })) {
        return "he has a hazard or loot that is not finite, or is an unknown weapon";
    }
    return nullptr;
}

const char* faultIn(const Report& report, TeamId team) {
    if (!sound(report.body)) {
        return unsoundBody;
    }
    if (!usable(Vec2{report.strength, report.range}) || report.strength < 0 || report.range < 0) {
        return "his strength or his range is negative or not finite";
    }
    const auto credible = [&](const Belief& b) {
        return b.id && b.team != team && b.source <= BeliefSource::Told && b.uncertainty >= 0 && b.age >= 0 &&
               b.armour >= 0 &&
               usable(magnitude(b.position) + b.uncertainty + b.age + std::abs(b.health) + b.armour);
    };
    return every(report.beliefs, credible)
               ? nullptr
               : "he has a belief that has no id, is of his own team, or is negative or not finite";
}

std::string nameOf(SoldierId id) {
    return "soldier " + std::to_string(id.value);
}

std::string nameOf(SquadId id) {
    return "squad " + std::to_string(id.value);
}

} // namespace sandtable::ai
