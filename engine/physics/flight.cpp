#include "engine/physics/flight.hpp"

namespace sandtable {
namespace {

/// Share of its speed along a surface that a projectile keeps on striking it.
constexpr float skid = 0.35F;
constexpr float restingSpeed = 0.6F; // m/s
constexpr Metres standOff = 0.03F;
/// Below this it has dropped into a pit for good.
constexpr Metres lostBelow = -1.5F;

struct Projectile {
    Vec3 position;
    Vec3 velocity;
    bool resting = false;

    void rebound(Vec3 normal, float bounce) {
        const Vec3 into = normal * dot(velocity, normal);
        velocity = (velocity - into) * skid - into * bounce;
    }

    void step(const Terrain& terrain, const WeaponDef& weapon) {
        Vec3 next = position + velocity * tickLength;
        next.z -= weapon.gravity * tickLength * tickLength / 2;
        velocity.z -= weapon.gravity * tickLength;
        if (const RayHit wall = terrain.cast(position, next, Medium::Solid); wall.hit()) {
            const Vec3 rest = mix(position, next, wall.fraction) + wall.normal * standOff;
            next = terrain.clear(position, rest, Medium::Solid) ? rest : position;
            rebound(wall.normal, weapon.bounce);
        }
        const Metres floor = terrain.floorUnder({next.xy(), std::max(position.z, next.z)});
        if (position.z < 0 && floor >= 0) {
            next = {position.xy(), next.z}; // It has struck the side of a pit.
            velocity = {0, 0, velocity.z};
        } else if (next.z <= floor) {
            const float reached = position.z > floor ? (position.z - floor) / (position.z - next.z) : 1;
            const Vec2 landing = mix(position.xy(), next.xy(), reached);
            next = {terrain.floorUnder({landing, position.z}) == floor ? landing : next.xy(),
                    floor + standOff / 3};
            rebound({0, 0, 1}, weapon.bounce);
            resting = length(velocity) < restingSpeed;
        }
        position = next;
        resting = resting || position.z < lostBelow;
    }
};

} // namespace

Vec3 fly(const Terrain& terrain, const WeaponDef& weapon, Vec3 from, Vec3 velocity, std::vector<Vec3>* path) {
    Projectile projectile{from, velocity};
    if (path != nullptr) {
        path->assign(1, from);
    }
    for (Tick left = tickAt(weapon.fuse); left > 0 && (path != nullptr || !projectile.resting); --left) {
        if (!projectile.resting) {
            projectile.step(terrain, weapon);
        }
        if (path != nullptr) {
            path->push_back(projectile.position);
        }
    }
    return projectile.position;
}

} // namespace sandtable
