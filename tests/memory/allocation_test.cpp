// A program of its own, since it replaces the allocator.

#include "engine/content/io/files.hpp"
#include "engine/fight/fight.hpp"
#include "tests/support/fields.hpp"
#include "tests/support/scenes.hpp"

#include <cstdlib>
#include <gtest/gtest.h>

namespace {

const sandtable::Stopwatch* watched = nullptr;
int allocationsInTheAi = 0;
int allocationsElsewhere = 0;

} // namespace

void* operator new(std::size_t size) {
    using sandtable::System;
    if (watched != nullptr) {
        const bool inTheAi = watched->running() >= System::Beliefs && watched->running() <= System::Routes;
        ++(inTheAi ? allocationsInTheAi : allocationsElsewhere);
    }
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace sandtable::test {
namespace {

/// Every step after the first two seconds counts as steady, unless squads merge or split on it.
void expectSteadySteps(const std::string& map, double seconds, Measures& seen) {
    SCOPED_TRACE(map.substr(0, 200));
    Fight fight(std::make_shared<const Level>(readMap(parseYaml(map, {}), loadStockAssets())),
                {1, tickAt(seconds)});
    allocationsElsewhere = 0;
    while (!fight.over()) {
        allocationsInTheAi = 0;
        watched = &fight.stopwatch();
        fight.step();
        watched = nullptr;
        const bool regrouped =
            std::ranges::any_of(fight.events(), [](const Event& event) { return bool(event.joined); });
        if (fight.tick() > 2 * ticksPerSecond && !regrouped) {
            ASSERT_EQ(allocationsInTheAi, 0) << "at tick " << fight.tick();
        }
    }
    EXPECT_GT(fight.summary().teams[0].shots + fight.summary().teams[0].throws, 0);
    EXPECT_GT(allocationsElsewhere, 0) << "nothing is being counted";
    for (const Measures& measures : fight.summary().measures) {
        seen += measures;
    }
}

TEST(Allocation, NoneInASteadyStepOfTheAi) {
    Measures seen;
    for (const std::string& map : {scene::skirmish, scene::assault, scene::lopsided, scene::guardPost,
                                   scene::threeTeams, scene::grenadePractice}) {
        expectSteadySteps(map, 60, seen);
    }
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        expectSteadySteps(coverField(seed), 300, seen);
        expectSteadySteps(randomField(seed), 300, seen);
    }
    expectSteadySteps(crowdedField(120, 110, 200), 30, seen);
    EXPECT_GT(seen.presses, 0);
    EXPECT_GT(seen.flanks, 0);
    EXPECT_GT(seen.retreats, 0);
}

} // namespace
} // namespace sandtable::test
