#include "engine/physics/bodies.hpp"

#include <box2d/box2d.h>

#include <mutex>
#include <utility>

namespace sandtable {
namespace {

constexpr Metres patchSize = 4;
constexpr std::uint16_t obstacleBit = 1; // Box2D's default category
constexpr std::uint16_t soldierBit = 2;
constexpr int velocityIterations = 4;
constexpr int positionIterations = 6;

b2Vec2 toBox2d(Vec2 v) {
    return {v.x, v.y};
}

b2Body* addDisc(b2World& world, Vec2 position, Metres radius) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = toBox2d(position);
    def.fixedRotation = true;
    b2CircleShape circle;
    circle.m_radius = radius;
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.filter.categoryBits = soldierBit;
    fixture.filter.maskBits = obstacleBit | soldierBit;
    b2Body* body = world.CreateBody(&def);
    body->CreateFixture(&fixture);
    return body;
}

/// Box2D builds a global table on its first contact, which must not happen on two threads at once.
void warmUpBox2d() {
    b2World world({0, 0});
    addDisc(world, {0, 0}, 1);
    addDisc(world, {1, 0}, 1);
    world.Step(tickLength, 1, 1);
}

} // namespace

Bodies::Bodies(const Terrain& terrain, Metres radius)
    : terrain_(terrain), radius_(radius), world_(std::make_unique<b2World>(b2Vec2{0, 0})),
      patches_(terrain.size(), patchSize), patchLoaded_(patches_.cellCount()),
      edgeLoaded_(terrain.edges().size()) {
    static std::once_flag once;
    std::call_once(once, warmUpBox2d);
    // Nobody moves as far as his radius in a step, and continuous physics shares counters between worlds.
    world_->SetContinuousPhysics(false);
}

Bodies::~Bodies() = default;

void Bodies::add(SoldierId id, Vec2 position) {
    discs_.resize(std::max<std::size_t>(discs_.size(), id.value));
    discs_[id.index()] = {addDisc(*world_, position, radius_), position};
    loadEdgesNear(position);
}

void Bodies::remove(SoldierId id) {
    world_->DestroyBody(discs_[id.index()].body);
    discs_[id.index()].body = nullptr;
}

void Bodies::drive(SoldierId id, Vec2 velocity) {
    discs_[id.index()].body->SetLinearVelocity(toBox2d(velocity));
}

void Bodies::squeeze(SoldierId id, bool on) {
    Disc& disc = discs_[id.index()];
    if (std::exchange(disc.squeezing, on) != on) {
        b2Fixture& fixture = *disc.body->GetFixtureList();
        b2Filter filter = fixture.GetFilterData();
        filter.maskBits = on ? obstacleBit : obstacleBit | soldierBit;
        fixture.SetFilterData(filter);
    }
}

void Bodies::step() {
    world_->Step(tickLength, velocityIterations, positionIterations);
    for (Disc& disc : discs_) {
        if (disc.body == nullptr) {
            continue;
        }
        const Vec2 moved{disc.body->GetPosition().x, disc.body->GetPosition().y};
        if (moved == disc.position) {
            continue;
        }
        // A crowd can shove harder than the solver pushes back.
        const Vec2 beyond = moved + unit(moved - disc.position) * 0.02F;
        if (terrain_.clear({disc.position, 0}, {beyond, 0}, Medium::Walking)) {
            disc.position = moved;
            loadEdgesNear(moved);
        } else {
            disc.body->SetTransform(toBox2d(disc.position), 0);
        }
    }
}

void Bodies::loadEdgesNear(Vec2 position) {
    const std::size_t patch = patches_.cellAt(position);
    if (patchLoaded_[patch]) {
        return;
    }
    patchLoaded_[patch] = true;
    terrain_.edgesIn(around(position, patchSize + 1), found_);
    // Box2D searches all of a body's contacts for each new one, so no one body holds all the edges.
    b2Body* ground = nullptr;
    for (const std::uint32_t index : found_) {
        const Edge& edge = terrain_.edges()[index];
        if (!edgeLoaded_[index] && edge.blocksWalking() && length(edge.along) > 2 * b2_linearSlop) {
            b2EdgeShape shape;
            shape.SetTwoSided(toBox2d(edge.from), toBox2d(edge.from + edge.along));
            const b2BodyDef fixed;
            ground = ground != nullptr ? ground : world_->CreateBody(&fixed);
            ground->CreateFixture(&shape, 0);
        }
        edgeLoaded_[index] = true;
    }
}

} // namespace sandtable
