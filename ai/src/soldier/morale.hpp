#pragma once

#include "soldier/self.hpp"

namespace sandtable::ai {

/// One soldier's confidence.
class Morale {
public:
    void think(const Context& ctx, const Self& self);

    Confidence level() const { return level_; }
    const ConfidenceRatio& odds() const { return odds_; }

private:
    Confidence level_ = Confidence::Neutral;
    ConfidenceRatio odds_;
    Moment changed_;
    Moment lastAtPeace_;
};

/// A soldier's strength, from the best weapon that he can still fire.
float ownStrength(const Context& ctx, const Senses& senses);

} // namespace sandtable::ai
