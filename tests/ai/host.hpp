#pragma once

#include "plain.hpp"

#include <sandtable/ai/director.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace sandtable::ai {

using testing::HasSubstr;

inline constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

/// Two soldiers of one squad, moved by a host with ten steps a second.
class Host : public testing::Test {
protected:
    static constexpr Seconds dt = 0.1F;

    void enlist(std::optional<Vec3> goal = std::nullopt, std::vector<ManoeuvreWeight> weights = {}) {
        ASSERT_TRUE(director.addSquad(
            {.id = {1}, .team = {1}, .goal = goal, .merges = true, .manoeuvres = std::move(weights)}));
        for (std::uint32_t i = 0; i < 2; ++i) {
            ASSERT_TRUE(director.addSoldier({{i + 1}, {1}}));
            senses[i].id = {i + 1};
            senses[i].body = {{20, 100 + 4 * static_cast<float>(i), 0}, {}, 0, Stance::Stand, 100, 0, 0, {1}};
            senses[i].weapons = rifle;
            senses[i].mode = {1};
        }
    }

    void run(Seconds duration) {
        for (long step = std::lround(duration / dt); step > 0; --step) {
            latest = director.step(dt, senses, intents);
            for (std::size_t i = 0; i < 2; ++i) {
                senses[i].body.position = senses[i].body.position.moved(intents[i].move * (3 * dt));
            }
        }
    }

    static Sighting enemyAt(std::uint32_t id, Vec2 position) {
        return {{id}, {2}, {{position, 0}, {}, 90, Stance::Stand, 100, 0, 0, {1}}, 1};
    }
    SoldierSnapshot soldier(std::size_t index) const { return director.snapshot().soldiers[index]; }

    Status latest;
    Plain world;
    Director director{world, plainSetup()};
    std::array<CarriedWeapon, 1> rifle{CarriedWeapon{{1}, {Ammo{30, 150}}}};
    std::array<Senses, 2> senses{};
    std::array<Intent, 2> intents{};
};

} // namespace sandtable::ai
