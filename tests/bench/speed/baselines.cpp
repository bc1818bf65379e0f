// What it costs only to walk: DetourCrowd, and Box2D as the floor.

#include "tests/bench/speed/measure.hpp"

#include "engine/combat/battlefield.hpp"
#include <DetourCrowd.h>
#include <box2d/box2d.h>

namespace sandtable::test {
namespace {

constexpr float walkingSpeed = 3.5F;

/// Agents that start where the soldiers do, and walk to their squads' goals and back.
class Crowd {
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
    }

    void update() { crowd_.update(tickLength, nullptr); }

    /// Turns back those who have arrived, and returns how many are moving.
    int tend() {
        int moving = 0;
        for (int i = 0; i < count(); ++i) {
            const dtCrowdAgent& agent = *crowd_.getAgent(i);
            moving += length(Vec2{agent.vel[0], agent.vel[2]}) > 0.5F ? 1 : 0;
            if (distance(Vec2{agent.npos[0], agent.npos[2]}, {agent.targetPos[0], agent.targetPos[2]}) < 3) {
                homeward_[i].flip();
                send(i);
            }
        }
        return moving;
    }

    int count() const { return static_cast<int>(level_.spawns.size()); }

private:
    void send(int agent) {
        const Spawn& spawn = level_.spawns[agent];
        const Vec2 goal = homeward_[agent] ? spawn.ground.position.xy() : *level_.squad(spawn.squad).goal;
        const NavPoint ground = *query_.nearest(goal, 10);
        crowd_.requestMoveTarget(agent, ground.polygon,
                                 std::array{ground.position.x, 0.1F, ground.position.y}.data());
    }

    const Level& level_;
    NavQuery query_{level_.navMesh};
    dtCrowd crowd_;
    std::vector<bool> homeward_;
};

b2Body* addWalker(b2World& world, Vec2 at) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = {at.x, at.y};
    def.fixedRotation = true;
    b2CircleShape disc;
    disc.m_radius = physique.radius;
    b2Body* body = world.CreateBody(&def);
    body->CreateFixture(&disc, 1)->SetFriction(0);
    return body;
}

} // namespace

double runCrowd(benchmark::State& state) {
    const LevelPtr level = fieldOf(200, static_cast<int>(state.range(0)));
    Crowd crowd(*level);
    for (Tick tick = 0; tick < 5 * ticksPerSecond; ++tick) {
        crowd.update();
    }
    double seconds = 0;
    double moving = 0;
    while (state.KeepRunning()) {
        const double start = cpuTime();
        crowd.update();
        seconds += cpuTime() - start;
        moving += crowd.tend();
    }
    const double updates = static_cast<double>(state.iterations()) * crowd.count();
    state.counters["moving"] = moving / updates;
    return reportCost(state, seconds, updates);
}

void runBodies(benchmark::State& state) {
    const LevelPtr level = fieldOf(200, static_cast<int>(state.range(0)));
    b2World world({0, 0});
    world.SetContinuousPhysics(false);
    const b2BodyDef fixed;

    for (const Edge& edge : level->terrain.edges()) {
        b2EdgeShape shape;
        shape.SetTwoSided({edge.from.x, edge.from.y},
                          {edge.from.x + edge.along.x, edge.from.y + edge.along.y});
        world.CreateBody(&fixed)->CreateFixture(&shape, 0);
    }
    std::vector<b2Body*> bodies;
    for (const Spawn& spawn : level->spawns) {
        bodies.push_back(addWalker(world, spawn.ground.position.xy()));
    }
    double seconds = 0;
    for (Tick tick = 0; state.KeepRunning(); ++tick) {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const Vec2 velocity = ai::direction(static_cast<float>(i * 137 + tick)) * walkingSpeed;
            bodies[i]->SetLinearVelocity({velocity.x, velocity.y});
        }
        const double start = cpuTime();
        world.Step(tickLength, 4, 6);
        seconds += cpuTime() - start;
    }
    reportCost(state, seconds, static_cast<double>(state.iterations() * bodies.size()));
}

} // namespace sandtable::test
