#pragma once

#include "engine/fight/frame.hpp"

namespace sandtable::test {

/// Drives the first living soldier over a slow, lossy link, and presses his buttons at random.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : random_(seed, 1) {}

    /// The changes to make after a frame.
    std::vector<Change::What> next(const Frame& frame) {
        if (!frame.player) {
            const auto living = std::ranges::find_if(frame.soldiers, &SoldierFrame::alive);
            return {SetPlayOptions{false, {true, random_.between(0.05F, 0.4F), 0.05F, 0.25F}},
                    TakeControl{living != frame.soldiers.end() ? living->id : SoldierId{}}};
        }
        if (!oneIn(5)) {
            return {};
        }
        ai::Intent intent;
        intent.heading = random_.between(-180, 180);
        intent.move = ai::direction(intent.heading);
        intent.trigger = oneIn(2);
        intent.reload = oneIn(10);
        intent.cycle = oneIn(8) ? 1 : 0;
        return {PressButtons{intent}};
    }

private:
    bool oneIn(std::uint64_t count) { return random_.next() % count == 0; }

    ai::Random random_;
};

} // namespace sandtable::test
