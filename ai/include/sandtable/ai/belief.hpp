#pragma once

#include <sandtable/ai/states.hpp>

namespace sandtable::ai {

/// What a soldier believes about one enemy.
struct Belief {
    SoldierId id{};
    Vec3 position{};
    Metres uncertainty = 0;
    Seconds age = 0;
    BeliefSource source = BeliefSource::Seen;
    bool inView = false;
    float health = 100;
    float armour = 0;
    TeamId team{};
};

} // namespace sandtable::ai
