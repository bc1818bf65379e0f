#include "engine/physics/bodies.hpp"

#include <box2d/box2d.h>

#include <mutex>
#include <utility>

namespace sandtable {
namespace {

/// Room for the shove that one disc may get from another within a step.
constexpr Metres contactMargin = 0.12F;
/// So that whatever brushes past a thing again and again does not come and go each time.
constexpr Tick lingering = ticksPerSecond / 2;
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

    b2Body* body = world.CreateBody(&def);
    body->CreateFixture(&fixture);
    return body;
}

void setSqueezing(b2Body& body, bool on) {
    b2Fixture& fixture = *body.GetFixtureList();
    b2Filter filter = fixture.GetFilterData();
    filter.maskBits = on ? obstacleBit : obstacleBit | soldierBit;
    fixture.SetFilterData(filter);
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
      edgeBodies_(terrain.edges().size()), edgeLastClose_(terrain.edges().size()) {
    static std::once_flag once;
    std::call_once(once, warmUpBox2d);
    // Nobody moves as far as his radius in a step, and continuous physics shares counters between worlds.
    world_->SetContinuousPhysics(false);
}

Bodies::~Bodies() = default;

void Bodies::add(SoldierId id, Vec2 position) {
    discs_.resize(std::max<std::size_t>(discs_.size(), id.value));
    discs_[id.index()] = {.position = position, .velocity = {}, .present = true};
}

void Bodies::remove(SoldierId id) {
    if (b2Body* body = std::exchange(discs_[id.index()], {}).body) {
        world_->DestroyBody(body);
    }
}

void Bodies::drive(SoldierId id, Vec2 velocity) {
    discs_[id.index()].velocity = velocity;
}

void Bodies::squeeze(SoldierId id, bool on) {
    Disc& disc = discs_[id.index()];
    if (std::exchange(disc.squeezing, on) != on && disc.body != nullptr) {
        setSqueezing(*disc.body, on);
    }
}

void Bodies::step() {
    ++steps_;
    findContacts();
    for (Disc& disc : discs_) {
        if (disc.body != nullptr && steps_ - disc.lastClose > lingering) {
            world_->DestroyBody(std::exchange(disc.body, nullptr));
        } else if (disc.body != nullptr) {
            disc.body->SetLinearVelocity(toBox2d(disc.velocity));
        }
    }
    std::erase_if(edgesInWorld_, [&](std::uint32_t index) {
        if (steps_ - edgeLastClose_[index] > lingering) {
            world_->DestroyBody(std::exchange(edgeBodies_[index], nullptr));
        }
        return edgeBodies_[index] == nullptr;
    });
    if (world_->GetBodyCount() > 0) {
        world_->Step(tickLength, velocityIterations, positionIterations);
    }
    for (Disc& disc : discs_) {
        if (disc.body != nullptr) {
            follow(disc);
        } else {
            disc.position += disc.velocity * tickLength;
        }
    }
}

void Bodies::findContacts() {
    if (std::exchange(gridSizedFor_, discs_.size()) != discs_.size()) {
        grid_ = {terrain_.size(), cellForCrowd(terrain_.size(), discs_.size())};
    }
    grid_.fill([&](auto put) {
        for (std::uint32_t i = 0; i < discs_.size(); ++i) {
            if (discs_[i].present) {
                put(grid_.cellAt(discs_[i].position), i);
            }
        }
    });
    for (Disc& disc : discs_) {
        if (disc.present && (disc.velocity != Vec2{} || disc.body != nullptr || disc.unchecked)) {
            findContactsOf(disc);
        }
    }
}

void Bodies::findContactsOf(Disc& disc) {
    disc.unchecked = false;
    // Of two that close in, the faster finds the other.
    const Metres stride = length(disc.velocity) * tickLength;
    const Metres toDisc = 2 * (radius_ + stride) + contactMargin;
    grid_.forEachIn(around(disc.position, toDisc), [&](std::uint32_t index) {
        Disc& other = discs_[index];
        if (dot(other.position - disc.position, other.position - disc.position) < toDisc * toDisc &&
            &other != &disc) {
            embody(disc);
            embody(other);
        }
    });
    const Metres toEdge = radius_ + stride + (disc.body != nullptr ? contactMargin : b2_polygonRadius);
    terrain_.forEachEdgeIn(around(disc.position, toEdge), [&](std::uint32_t index) {
        const Edge& edge = terrain_.edges()[index];
        if (edge.blocksWalking() &&
            distance(closestOnSegment(disc.position, edge.from, edge.from + edge.along), disc.position) <
                toEdge) {
            embody(disc);
            embodyEdge(index);
        }
    });
}

void Bodies::embody(Disc& disc) {
    disc.lastClose = steps_;
    if (disc.body == nullptr) {
        disc.body = addDisc(*world_, disc.position, radius_);
        setSqueezing(*disc.body, disc.squeezing);
    }
}

void Bodies::embodyEdge(std::uint32_t index) {
    const Edge& edge = terrain_.edges()[index];
    edgeLastClose_[index] = steps_;
    if (edgeBodies_[index] == nullptr && length(edge.along) > 2 * b2_linearSlop) {
        b2EdgeShape shape;
        shape.SetTwoSided(toBox2d(edge.from), toBox2d(edge.from + edge.along));
        const b2BodyDef fixed;
        edgeBodies_[index] = world_->CreateBody(&fixed);
        edgeBodies_[index]->CreateFixture(&shape, 0);
        edgesInWorld_.push_back(index);
    }
}

void Bodies::follow(Disc& disc) const {
    const Vec2 moved{disc.body->GetPosition().x, disc.body->GetPosition().y};
    if (moved == disc.position) {
        return;
    }
    // A crowd can shove harder than the solver pushes back.
    const Vec2 beyond = moved + unit(moved - disc.position) * 0.02F;
    if (terrain_.clear({disc.position, 0}, {beyond, 0}, Medium::Walking)) {
        disc.position = moved;
    } else {
        disc.body->SetTransform(toBox2d(disc.position), 0);
    }
}

} // namespace sandtable
