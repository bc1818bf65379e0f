#include "engine/combat/impact.hpp"

#include "engine/combat/damage.hpp"

namespace sandtable {
namespace {

constexpr Metres headHeight = 0.25F;
constexpr Metres headRadius = 0.12F;
constexpr float legShare = 0.45F; // of his height

std::optional<Impact> impactOn(const Combatant& soldier, Vec3 from, Vec3 to) {
    const Vec2 line = to.xy() - from.xy();
    const float squared = dot(line, line);
    float nearest = squared > 0 ? dot(soldier.position() - from.xy(), line) / squared : 1;
    if (const Metres rise = to.z - from.z; rise * rise > squared / 4) {
        // A steep line can strike his head or legs, and pass his axis above or below him.
        const float feet = (soldier.body.position.z + 0.01F - from.z) / rise;
        const float head = feet + (soldier.height() - 0.02F) / rise;
        nearest = std::clamp(nearest, std::min(feet, head), std::max(feet, head));
    }
    const Vec3 at = mix(from, to, ai::clamp01(nearest));
    const Metres aside = distance(at.xy(), soldier.position());
    const Metres up = at.z - soldier.body.position.z;
    if (nearest <= 0 || aside > physique.radius || up < 0 || up > soldier.height()) {
        return std::nullopt;
    }
    ai::BodyPart part = up < soldier.height() * legShare ? ai::BodyPart::Legs : ai::BodyPart::Torso;
    part = up > soldier.height() - headHeight && aside <= headRadius ? ai::BodyPart::Head : part;
    return Impact{soldier.id, std::min(nearest, 1.0F), part};
}

/// Whether a line that passes a soldier, as seen from above, does so on his own storey.
bool passesLevel(const Terrain& terrain, const Combatant& soldier, Vec3 from, Vec3 to, Metres radius) {
    const Vec3 line = to - from;
    const Vec3 chest = soldier.body.position.raised(soldier.height() * 0.7F);
    const Vec3 nearest =
        mix(from, to, ai::clamp01(dot(chest - from, line) / std::max(dot(line, line), 1e-6F)) * 0.999F);
    return std::abs(nearest.z - soldier.nearestTo(nearest.z).z) <= radius &&
           !terrain.triangles().blocks({chest.xy(), nearest.z}, chest);
}

template <class Visit>
void forEachBystander(const Battlefield& field, SoldierId shooter, Vec3 from, Vec3 to, Metres margin,
                      Visit visit) {
    const Vec2 way = unit(to.xy() - from.xy());
    field.crowd.forEachCellNear(from.xy(), to.xy(), margin, [&](std::size_t cell) {
        for (const Presence& presence : field.crowd.in(cell)) {
            if (std::abs(cross(way, presence.position - from.xy())) <= margin && presence.id != shooter &&
                field.soldier(presence.id).alive()) {
                visit(presence.id);
            }
        }
    });
}

} // namespace

Impacts impactsAlong(const Battlefield& field, SoldierId shooter, Vec3 from, Vec3 to, Seconds duration) {
    Impacts found;
    forEachBystander(field, shooter, from, to, 3 * physique.radius, [&](SoldierId id) {
        const Combatant& other = field.soldier(id);
        if (const std::optional<Impact> impact =
                impactOn(other, from.moved(other.body.velocity * duration), to)) {
            found.addSorted(*impact,
                            [](const Impact& a, const Impact& b) { return a.fraction < b.fraction; });
        }
    });
    return found;
}

void strike(Battlefield& field, const Round& round, const Impact& impact, float share) {
    const ModeDef& mode = field.rules.mode(round.weapon);
    const ai::BodyPart part = mode.hitZones ? impact.part : ai::BodyPart::Torso;
    float damage = mode.damage;
    if (mode.damageRandom > 0) {
        damage += mode.damageRandom * field.soldier(round.shooter).random.uniform();
    }
    addWound(field, {round, impact.victim, damage * share, part}, field.soldier(round.shooter).position());
}

void suppressAlong(Battlefield& field, const Round& round, Vec3 from, Vec3 to) {
    const Metres radius = field.mechanics().nearMiss;
    const ModeDef& mode = field.rules.mode(round.weapon);
    forEachBystander(field, round.shooter, from, to, radius + physique.radius, [&](SoldierId id) {
        Combatant& other = field.soldier(id);
        const Vec2 nearest = closestOnSegment(other.position(), from.xy(), to.xy());
        const Metres miss = std::max(distance(nearest, other.position()) - physique.radius, 0.0F);
        // A projectile counts on the one tick on which it passes him.
        const bool passing = !mode.flies() || (nearest != from.xy() && distance(nearest, to.xy()) > 1e-3F);
        if (other.side != field.soldier(round.shooter).side && miss <= radius && passing &&
            (!field.terrain.layered() || passesLevel(field.terrain, other, from, to, radius))) {
            suppress(other, radius > 0 ? mode.suppression * (1 - 0.6F * miss / radius) : 0);
            if (other.shotAtBy.empty() || other.shotAtBy.back().shooter != round.shooter) {
                other.shotAtBy.push_back({round.shooter, mode.tracer});
            }
        }
    });
}

} // namespace sandtable
