// A program of its own, since it replaces the allocator.

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/fight/fight.hpp"
#include "tests/support/fields.hpp"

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
void expectSteadySteps(Map map, Tick limit) {
    SCOPED_TRACE(map.name);
    Fight fight(std::make_shared<const Level>(std::move(map)), {1, limit});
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
    EXPECT_GT(fight.summary().teams[0].shots, 0);
    EXPECT_GT(allocationsElsewhere, 0) << "nothing is being counted";
}

TEST(Allocation, NoneInASteadyStepOfTheAi) {
    for (const char* name : {"crossroads", "farmhouse", "street", "flank", "three_way", "retreat"}) {
        expectSteadySteps(loadMap(dataFolder() / "maps" / (std::string(name) + ".yaml")),
                          300 * ticksPerSecond);
    }
    expectSteadySteps(readMap(parseYaml(crowdedField(120, 110, 200), {}), loadStockAssets()),
                      30 * ticksPerSecond);
}

} // namespace
} // namespace sandtable::test
