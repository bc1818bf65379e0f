#include "engine/physics/bodies.hpp"

#include <box2d/box2d.h>

#include <bit>
#include <mutex>
#include <utility>

namespace sandtable {
namespace {

/// A move that ends closer than this to a wall counts as going through it.
constexpr Metres wallClearance = 0.02F;
constexpr std::uint16_t obstacleBit = 1; // Box2D's default category
constexpr std::uint16_t soldierBit = 2;
constexpr int velocityIterations = 6;
constexpr int positionIterations = 6;

b2Vec2 toBox2d(Vec2 v) {
    return {v.x, v.y};
}

bool sameStorey(Metres a, Metres b) {
    return std::abs(a - b) < 1.5F;
}

/// Lets soldiers pass over and under each other. A disc's user data holds the bits of its height.
class StoreyFilter final : public b2ContactFilter {
public:
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        const auto heightOf = [](b2Fixture* disc) {
            return std::bit_cast<Metres>(static_cast<std::uint32_t>(disc->GetUserData().pointer));
        };
        return b2ContactFilter::ShouldCollide(a, b) && sameStorey(heightOf(a), heightOf(b));
    }
};

void addDisc(b2World& world, Vec3 position, Vec2 velocity, Metres radius, std::uint16_t collidesWith) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = toBox2d(position.xy());
    def.linearVelocity = toBox2d(velocity);
    def.fixedRotation = true;
    b2CircleShape circle;
    circle.m_radius = radius;
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.userData.pointer = std::bit_cast<std::uint32_t>(position.z);
    fixture.density = 1;
    fixture.friction = 0;
    fixture.filter.categoryBits = soldierBit;
    fixture.filter.maskBits = collidesWith;
    world.CreateBody(&def)->CreateFixture(&fixture);
}

/// Box2D builds a global table on its first contact, which must not happen on two threads at once.
void warmUpBox2d() {
    b2World world({0, 0});
    addDisc(world, {0, 0, 0}, {}, 1, soldierBit);
    addDisc(world, {1, 0, 0}, {}, 1, soldierBit);
    world.Step(tickLength, 1, 1);
}

} // namespace

Bodies::Bodies(const Terrain& terrain, Metres radius) : terrain_(&terrain), radius_(radius) {
    static std::once_flag once;
    std::call_once(once, warmUpBox2d);
}

void Bodies::add(SoldierId id, Vec3 position) {
    discs_.resize(std::max<std::size_t>(discs_.size(), id.value));
    discs_[id.index()] = {.position = position.xy(),
                          .velocity = {},
                          .height = terrain_->layered() ? position.z : 0,
                          .present = true};
}

void Bodies::squeeze(SoldierId id, bool on) {
    Disc& disc = discs_[id.index()];
    disc.atRest = std::exchange(disc.squeezing, on) == on && disc.atRest;
}

void Bodies::step() {
    findContacts();
    if (!touchingDiscs_.empty()) {
        solveContacts();
    }
    for (Disc& disc : discs_) {
        if (std::exchange(disc.touching, false)) {
            continue;
        }
        const Vec2 stride = disc.velocity * tickLength;
        // He is at least his radius from every wall, so a shorter stride cannot reach one.
        if (const Metres safe = radius_ - wallClearance; dot(stride, stride) < safe * safe) {
            disc.position += stride;
            disc.atRest = stride == Vec2{};
        } else {
            moveUnlessBlocked(disc, disc.position + stride);
        }
    }
}

void Bodies::findContacts() {
    if (std::exchange(gridSizedFor_, discs_.size()) != discs_.size()) {
        grid_ = {terrain_->size(), cellForCrowd(terrain_->size(), discs_.size())};
    }
    grid_.fill([&](auto put) {
        for (std::uint32_t i = 0; i < discs_.size(); ++i) {
            if (discs_[i].present) {
                put(grid_.cellAt(discs_[i].position), i);
            }
        }
    });
    touchingDiscs_.clear();
    touchedEdges_.clear();
    std::size_t searched = 0;
    for (std::uint32_t i = 0; i < discs_.size(); ++i) {
        if (const Disc& disc = discs_[i];
            disc.present && !disc.touching && (disc.velocity != Vec2{} || !disc.atRest)) {
            findContactsOf(i);
        }
        // A push passes on to whatever the pushed disc touches, even if that is at rest.
        for (; searched < touchingDiscs_.size(); ++searched) {
            if (touchingDiscs_[searched] != i) {
                findContactsOf(touchingDiscs_[searched]);
            }
        }
    }
    std::sort(touchedEdges_.begin(), touchedEdges_.end());
    touchedEdges_.erase(std::unique(touchedEdges_.begin(), touchedEdges_.end()), touchedEdges_.end());
}

void Bodies::findContactsOf(std::uint32_t index) {
    // Box2D acts only on what overlaps as a step begins, so nothing farther off matters.
    const Vec2 centre = discs_[index].position;
    const Metres toDisc = 2 * radius_;
    grid_.forEachIn(around(centre, toDisc), [&](std::uint32_t other) {
        if (const Vec2 offset = discs_[other].position - centre;
            dot(offset, offset) <= toDisc * toDisc && other != index &&
            sameStorey(discs_[index].height, discs_[other].height)) {
            markTouching(index);
            markTouching(other);
        }
    });
    if (terrain_->layered()) {
        return;
    }
    const Metres toEdge = radius_ + b2_polygonRadius;
    terrain_->forEachEdgeIn(around(centre, toEdge), [&](std::uint32_t edgeIndex) {
        const Edge& edge = terrain_->edges()[edgeIndex];
        if (edge.blocksWalking() &&
            distance(closestOnSegment(centre, edge.from, edge.from + edge.along), centre) <= toEdge) {
            markTouching(index);
            touchedEdges_.push_back(edgeIndex);
        }
    });
}

void Bodies::markTouching(std::uint32_t index) {
    if (!std::exchange(discs_[index].touching, true)) {
        touchingDiscs_.push_back(index);
    }
}

void Bodies::solveContacts() {
    StoreyFilter filter;
    b2World world({0, 0});
    world.SetContactFilter(&filter);
    // Continuous physics shares counters between worlds; `moveUnlessBlocked` does its job.
    world.SetContinuousPhysics(false);
    const b2BodyDef fixed;
    b2Body* walls = world.CreateBody(&fixed);
    for (const std::uint32_t index : touchedEdges_) {
        if (const Edge& edge = terrain_->edges()[index]; length(edge.along) > 2 * b2_linearSlop) {
            b2EdgeShape shape;
            shape.SetTwoSided(toBox2d(edge.from), toBox2d(edge.from + edge.along));
            walls->CreateFixture(&shape, 0);
        }
    }
    for (const std::uint32_t index : touchingDiscs_) {
        const Disc& disc = discs_[index];
        addDisc(world, {disc.position, disc.height}, disc.velocity, radius_,
                disc.squeezing ? obstacleBit : obstacleBit | soldierBit);
    }
    world.Step(tickLength, velocityIterations, positionIterations);
    // Box2D lists the newest body first.
    const b2Body* body = world.GetBodyList();
    for (auto index = touchingDiscs_.rbegin(); index != touchingDiscs_.rend(); ++index) {
        moveUnlessBlocked(discs_[*index], {body->GetPosition().x, body->GetPosition().y});
        body = body->GetNext();
    }
}

void Bodies::moveUnlessBlocked(Disc& disc, Vec2 to) const {
    disc.atRest = to == disc.position;
    // A crowd can shove harder than the solver pushes back.
    if (!disc.atRest &&
        (terrain_->layered() ||
         terrain_->clear({disc.position, 0}, {to + unit(to - disc.position) * wallClearance, 0},
                         Medium::Walking))) {
        disc.position = to;
    }
}

} // namespace sandtable
