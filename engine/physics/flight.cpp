#include "engine/physics/flight.hpp"

namespace sandtable {
namespace {

/// Share of its speed along a surface that a projectile keeps on striking it.
constexpr float skid = 0.35F;
/// On a slope such as a stair it keeps this much, and so goes on down.
constexpr float roll = 0.9F;
/// The upward part of the normal of the steepest ground on which it can lie still, about 20 degrees.
constexpr float levelEnough = 0.94F;
constexpr float restingSpeed = 0.6F; // m/s
constexpr Metres standOff = 0.03F;
/// Below this it has dropped into a pit for good.
constexpr Metres lostBelow = -1.5F;

struct Projectile {
    Vec3 position;
    Vec3 velocity;
    bool resting = false;
    std::optional<Vec3> firstContact{};

    void rebound(Vec3 at, Vec3 normal, float bounce) {
        const Vec3 into = normal * dot(velocity, normal);
        const bool downhill = normal.z > 0 && normal.z < levelEnough && (velocity - into).z < 0;
        velocity = (velocity - into) * (downhill ? roll : skid) - into * bounce;
        firstContact = firstContact.value_or(at);
        resting = bounce <= 0 || (normal.z >= levelEnough && length(velocity) < restingSpeed);
    }

    void step(const Terrain& terrain, const ai::ModeFacts& mode) {
        Vec3 next = position + velocity * tickLength;
        next.z -= mode.gravity * tickLength * tickLength / 2;
        velocity.z -= mode.gravity * tickLength;
        if (const RayHit wall = terrain.castFaces(position, next, Medium::Solid); wall.hit()) {
            const Vec3 rest = mix(position, next, wall.fraction) + wall.normal * standOff;
            next = terrain.castFaces(position, rest, Medium::Solid).hit() ? position : rest;
            rebound(next, wall.normal, mode.bounce);
        }
        const Metres floor = terrain.floorUnder({next.xy(), std::max(position.z, next.z)});
        if (position.z < 0 && floor >= 0) {
            next = {position.xy(), next.z}; // It has struck the side of a pit.
            velocity = {0, 0, velocity.z};
            resting = mode.bounce <= 0;
        } else if (next.z <= floor) {
            const float reached = position.z > floor ? (position.z - floor) / (position.z - next.z) : 1;
            const Vec2 landing = mix(position.xy(), next.xy(), reached);
            next = {terrain.floorUnder({landing, position.z}) == floor ? landing : next.xy(),
                    floor + standOff / 3};
            rebound(next, {0, 0, 1}, mode.bounce);
        }
        position = next;
        resting = resting || position.z < lostBelow;
    }
};

} // namespace

ai::Flight fly(const Terrain& terrain, const ai::ModeFacts& mode, Vec3 from, Vec3 velocity,
               std::vector<Vec3>* path) {
    Projectile projectile{from, velocity};
    if (path != nullptr) {
        path->assign(1, from);
    }
    // One that bounces lies where it stops until its fuse runs out.
    const bool lingers = path != nullptr && mode.bounce > 0;
    for (Tick left = tickAt(mode.fuse); left > 0 && (lingers || !projectile.resting); --left) {
        if (!projectile.resting) {
            projectile.step(terrain, mode);
        }
        if (path != nullptr) {
            path->push_back(projectile.position);
        }
    }
    return {projectile.firstContact.value_or(projectile.position), projectile.position};
}

} // namespace sandtable
