#include "engine/fight/referee.hpp"

#include <bit>

#include <sandtable/core/inspection.hpp>

namespace sandtable {
namespace {

class Hasher {
public:
    explicit Hasher(std::uint64_t start) : state_(start) {}

    void add(std::uint32_t high, std::uint32_t low) {
        state_ = (state_ ^ (std::uint64_t{high} << 32U | low)) * 0x9e3779b97f4a7c15;
        state_ ^= state_ >> 29U;
    }
    void add(float a, float b) { add(std::bit_cast<std::uint32_t>(a), std::bit_cast<std::uint32_t>(b)); }
    std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_;
};

/// Among the sides that pass the test: none, the only one, or nothing if there are several.
template <class Test>
std::optional<TeamId> soleSide(const Battlefield& field, Test stillIn) {
    TeamId found;
    for (const Combatant& soldier : field.soldiers) {
        if (soldier.side && soldier.side != found && stillIn(soldier)) {
            if (found) {
                return std::nullopt;
            }
            found = soldier.side;
        }
    }
    return found;
}

} // namespace

void tally(const Battlefield& field, std::vector<TeamTally>& teams) {
    for (const Event& event : field.events) {
        if (!event.agent) {
            continue;
        }
        const Combatant& agent = field.soldier(event.agent);
        TeamTally& team = teams[agent.team.index()];
        team.shots += event.type == EventType::Shot ? 1 : 0;
        team.throws += event.type == EventType::Throw ? 1 : 0;
        team.grenades +=
            event.type == EventType::Explosion && field.rules.mode(event.weapon).grenade() ? 1 : 0;
        team.alive -= event.type == EventType::Death ? 1 : 0;
        if (event.type == EventType::Hit) {
            const bool friendly = !agent.hostileTo(field.soldier(event.other));
            (friendly ? team.friendlyDamage : team.damage) += event.damage;
            team.hits += event.scores ? 1 : 0;
        }
    }
}

std::uint64_t chainHash(std::uint64_t previous, const Battlefield& field) {
    Hasher hash(previous);
    hash.add(static_cast<std::uint32_t>(field.tick), static_cast<std::uint32_t>(field.events.size()));
    for (const Combatant& soldier : field.soldiers) {
        if (!soldier.alive()) {
            continue;
        }
        const ai::Body& body = soldier.body;
        hash.add(body.position.x, body.position.y);
        hash.add(body.facing, body.health);
        hash.add(body.suppression, soldier.arms.recoil());
        hash.add(body.weapon.value, static_cast<std::uint32_t>(body.stance) << 8U |
                                        static_cast<std::uint32_t>(soldier.arms.status().state));
        for (const ai::CarriedWeapon& weapon : soldier.arms.inventory().carried()) {
            hash.add(static_cast<std::uint32_t>(weapon.ammo[0].rounds),
                     static_cast<std::uint32_t>(weapon.ammo[0].spare + weapon.ammo[1].total()));
        }
    }
    for (const Projectile& projectile : field.projectiles) {
        hash.add(projectile.position().x, projectile.position().y);
    }
    for (const BarrierStatus& barrier : field.barriers) {
        hash.add(barrier.id.value << 2U | static_cast<std::uint32_t>(barrier.state),
                 std::bit_cast<std::uint32_t>(barrier.damage));
    }
    return hash.value();
}

std::optional<Result> verdict(const Battlefield& field, const ai::Director& director,
                              std::span<const TeamTally> teams,
                              const std::function<bool(const Combatant&)>& expected) {
    const auto first = std::ranges::find_if(teams, [](const TeamTally& team) { return bool(team.side); });
    if (std::none_of(first, teams.end(),
                     [&](const TeamTally& team) { return team.side && team.side != first->side; })) {
        return std::nullopt;
    }
    if (const std::optional<TeamId> last = soleSide(field, [&](const Combatant& soldier) {
            return soldier.alive() || (soldier.waiting && expected(soldier));
        })) {
        return Result{Outcome::Eliminated, *last};
    }
    const std::optional<TeamId> standing = soleSide(field, [&](const Combatant& soldier) {
        return soldier.alive() ? timeInFlight(director, soldier.id).value_or(0) < field.mechanics().routTime
                               : soldier.waiting && expected(soldier);
    });
    return standing && *standing ? std::optional(Result{Outcome::Routed, *standing}) : std::nullopt;
}

} // namespace sandtable
