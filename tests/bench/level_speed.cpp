// Measures how long a large mesh takes to become a level, and what a tick costs in buildings.

#include "engine/content/io/folders.hpp"
#include "engine/fight/fight.hpp"
#include "tests/support/mesh_maker.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

#include <chrono>

namespace sandtable::test {
namespace {

template <class Work>
double millisecondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Rolling ground with crates and pillars on it. Four triangles in five are ground.
MeshMaker hillsOf(Metres side, int triangles) {
    const auto ground = [](float x, float y) {
        return Vec3{x, y, 4 + 2 * std::sin(x / 13) + 2 * std::cos(y / 17)};
    };
    const int cells = static_cast<int>(std::sqrt(triangles * 0.4));
    const Metres cell = side / static_cast<float>(cells);
    MeshMaker mesh;
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            const Vec2 a = Vec2{static_cast<float>(column), static_cast<float>(row)} * cell;
            const Vec2 b = Vec2{static_cast<float>(column + 1), static_cast<float>(row + 1)} * cell;
            mesh.quad(ground(a.x, a.y), ground(b.x, a.y), ground(b.x, b.y), ground(a.x, b.y));
        }
    }
    ai::Random random(1, 0);
    for (int i = 0; i < triangles / 60; ++i) {
        const Vec3 at = ground(random.between(2, side - 4), random.between(2, side - 4));
        mesh.block({at.xy(), at.xy() + Vec2{random.between(0.3F, 2), random.between(0.3F, 2)}}, 0,
                   at.z + (i % 2 == 0 ? 1.1F : 2.5F));
    }
    return mesh;
}

void timeMesh(Metres side, int triangles) {
    const MeshMaker mesh = hillsOf(side, triangles);
    const double ready = millisecondsFor([&] {
        Fight(std::make_shared<const Level>(mesh.mapWith(fmt::format(R"(size: [{0}, {0}]
obstacles: [{{kind: mesh, file: made.obj}}]
squads: [{{team: a, at: [10, 10], members: [{{count: 6}}]}}, {{team: b, at: [90, 90], members: [{{count: 6}}]}}])",
                                                                     side))),
              {})
            .step();
    });
    fmt::print("{} triangles over {} m: ready to fight in {:.2f} s\n", triangles, side, ready / 1000);
}

/// A fight repeats exactly, so each tick's cost is the least of three runs, which leaves out the machine's
/// hiccups.
void timeTicks(const std::string& name) {
    const auto level = std::make_shared<const Level>(loadMap(dataFolder() / "maps" / (name + ".yaml")));
    double total = 0;
    double worst = 0;
    double worstAfterChange = 0;
    std::uint64_t agentTicks = 0;
    int changes = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        std::array fights{Fight(level, {seed}), Fight(level, {seed}), Fight(level, {seed})};
        for (Tick changed = -ticksPerSecond; !fights[0].over();) {
            double least = 1e9;
            for (Fight& fight : fights) {
                least = std::min(least, millisecondsFor([&] { fight.step(); }));
            }
            for (const Event& event : fights[0].events()) {
                if (event.type == EventType::Door || event.type == EventType::Destroyed) {
                    changed = fights[0].tick();
                    ++changes;
                }
            }
            total += least;
            worst = std::max(worst, least);
            worstAfterChange =
                std::max(worstAfterChange, fights[0].tick() - changed < ticksPerSecond ? least : 0);
        }
        agentTicks += fights[0].summary().agentTicks;
    }
    fmt::print("{}: {:.2f} us a soldier-tick; worst tick {:.2f} ms; worst within 1 s of {} doors and falls "
               "{:.2f} ms\n",
               name, total * 1000 / static_cast<double>(agentTicks), worst, changes, worstAfterChange);
}

} // namespace
} // namespace sandtable::test

int main() { // NOLINT(bugprone-exception-escape)
    using namespace sandtable::test;
    for (const char* name : {"farmhouse", "townhouse", "compound", "bridge"}) {
        timeTicks(name);
    }
    timeMesh(120, 100'000);
    timeMesh(500, 100'000);
    timeMesh(500, 1'000'000);
}
