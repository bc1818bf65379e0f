// What it costs only to walk: DetourCrowd, and Box2D as the floor.

#include "tests/bench/speed/measure.hpp"

#include "engine/combat/battlefield.hpp"
#include <DetourCrowd.h>
#include <box2d/box2d.h>

namespace sandtable::test {
namespace {

constexpr float walkingSpeed = 3.5F;

/// Agents that start where the soldiers do, and walk to their squads' goals and back.
class Crowd final : public Contender {
public:
    explicit Crowd(const Level& level) : level_(level), homeward_(level.spawns.size()) {
        // It only reads the mesh.
        crowd_.init(count(), physique.radius, const_cast<dtNavMesh*>(&level.navMesh.detourMesh()));
        // The "high" setting of Recast's own demo.
        dtObstacleAvoidanceParams avoidance = *crowd_.getObstacleAvoidanceParams(0);
        avoidance.velBias = 0.5F;
        avoidance.adaptiveDivs = 7;
        avoidance.adaptiveRings = 3;
        avoidance.adaptiveDepth = 3;
        crowd_.setObstacleAvoidanceParams(0, &avoidance);
        dtCrowdAgentParams agent{};
        agent.radius = physique.radius;
        agent.height = physique.standing;
        agent.maxAcceleration = 8;
        agent.maxSpeed = walkingSpeed;
        agent.collisionQueryRange = agent.radius * 12;
        agent.pathOptimizationRange = agent.radius * 30;
        agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS |
                            DT_CROWD_OPTIMIZE_TOPO;
        for (const Spawn& spawn : level.spawns) {
            send(crowd_.addAgent(std::array{spawn.ground.position.x, 0.1F, spawn.ground.position.y}.data(),
                                 &agent));
        }
        // Routes are found a few at a time, so it takes some seconds for all to get going.
        for (Tick tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            crowd_.update(tickLength, nullptr);
        }
    }

    void step() override {
        const double start = cpuTime();
        crowd_.update(tickLength, nullptr);
        charge(cpuTime() - start, count());
        for (int i = 0; i < count(); ++i) {
            const dtCrowdAgent& agent = *crowd_.getAgent(i);
            if (distance(Vec2{agent.npos[0], agent.npos[2]}, {agent.targetPos[0], agent.targetPos[2]}) < 3) {
                homeward_[i].flip();
                send(i);
            }
        }
    }

private:
    int count() const { return static_cast<int>(level_.spawns.size()); }

    void send(int agent) {
        const Spawn& spawn = level_.spawns[agent];
        const Vec2 goal =
            homeward_[agent] ? spawn.ground.position.xy() : level_.squad(spawn.squad).goal->xy();
        const NavPoint ground = *query_.nearest({goal, 0}, 10);
        crowd_.requestMoveTarget(agent, ground.polygon,
                                 std::array{ground.position.x, 0.1F, ground.position.y}.data());
    }

    const Level& level_;
    NavQuery query_{level_.navMesh};
    dtCrowd crowd_;
    std::vector<bool> homeward_;
};

/// Discs that walk in wide circles among the obstacles.
class Walkers final : public Contender {
public:
    explicit Walkers(const Level& level) {
        world_.SetContinuousPhysics(false);
        b2BodyDef def;
        b2Body* ground = nullptr;
        int edges = 0;
        for (const Edge& edge : level.terrain.edges()) {
            b2EdgeShape shape;
            shape.SetTwoSided({edge.from.x, edge.from.y},
                              {edge.from.x + edge.along.x, edge.from.y + edge.along.y});
            // A few to a body, since Box2D spends time on each body, and on each contact of the body that it
            // touches.
            ground = edges++ % 16 == 0 ? world_.CreateBody(&def) : ground;
            ground->CreateFixture(&shape, 0);
        }
        def.type = b2_dynamicBody;
        def.fixedRotation = true;
        b2CircleShape disc;
        disc.m_radius = physique.radius;
        for (const Spawn& spawn : level.spawns) {
            def.position = {spawn.ground.position.x, spawn.ground.position.y};
            bodies_.push_back(world_.CreateBody(&def));
            bodies_.back()->CreateFixture(&disc, 1)->SetFriction(0);
        }
    }

    void step() override {
        ++turn_;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const Vec2 velocity = ai::direction(static_cast<float>(i * 137) + turn_) * walkingSpeed;
            bodies_[i]->SetLinearVelocity({velocity.x, velocity.y});
        }
        const double start = cpuTime();
        world_.Step(tickLength, 4, 6);
        charge(cpuTime() - start, static_cast<double>(bodies_.size()));
    }

private:
    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
    Degrees turn_ = 0;
};

} // namespace

std::unique_ptr<Contender> detourCrowdOn(const Level& level) {
    return std::make_unique<Crowd>(level);
}

std::unique_ptr<Contender> box2dOn(const Level& level) {
    return std::make_unique<Walkers>(level);
}

} // namespace sandtable::test
