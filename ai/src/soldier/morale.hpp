#pragma once

#include "soldier/self.hpp"

namespace sandtable::ai {

/// One soldier's confidence.
class Morale {
public:
    /// He keeps the outlook of the squad that he started in.
    explicit Morale(const SquadDef& squad)
        : team_(squad.team), courage_(squad.courage), ratings_(squad.ratings) {}

    void think(const Context& ctx, const Self& self, const PlayerConduct& player);

    Confidence level() const { return level_; }
    const ConfidenceRatio& odds() const { return odds_; }

private:
    TeamId team_;
    float courage_;
    std::vector<Rating> ratings_;
    Confidence level_ = Confidence::Neutral;
    ConfidenceRatio odds_;
    FixedList<Fighter, maxThreats - 1> friends_;
    Moment friendsCounted_;
    Moment changed_;
    Moment lastAtPeace_;
};

/// Of the best weapon that he can still fire.
float weaponStrength(const Context& ctx, const Senses& senses);

} // namespace sandtable::ai
