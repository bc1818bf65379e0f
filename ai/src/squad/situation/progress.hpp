#pragma once

#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// Notices when a fight is going nowhere: nobody falls, and the party gets no nearer to the enemy.
class Progress {
public:
    /// Call on each thought, with whether the party is in a fight that it is free to carry to the enemy.
    void think(const Context& ctx, const Party& party, bool attacking) {
        constexpr Metres leastGain = 4;
        const Threat* threat = attacking ? party.nearestThreat(party.middle()) : nullptr;
        const Metres range = threat != nullptr ? separation(threat->position(), party.middle()) : 0;
        if (threat == nullptr || nearest_ == 0 || range < nearest_ - leastGain) {
            nearest_ = range;
            made_ = ctx.now;
        }
        if (!party.memory.casualties().empty()) {
            made_ = std::max(made_, party.memory.casualties()[0].time);
        }
        // The push that breaks a stalemate goes on for a while, though its first steps are progress.
        constexpr Seconds pushTime = 12;
        pushEnds_ = ctx.since(made_) > ctx.tuning.stalemateTime ? ctx.now + pushTime : pushEnds_;
        pushEnds_ = attacking ? pushEnds_ : Moment{};
    }

    bool stalled(const Context& ctx) const { return ctx.now < pushEnds_; }

    void serialise(auto& w) {
        w("nearest", nearest_);
        w("made", made_);
        w("push_ends", pushEnds_);
    }

private:
    Metres nearest_ = 0;
    Moment made_;
    Moment pushEnds_;
};

} // namespace sandtable::ai
