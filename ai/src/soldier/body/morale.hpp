#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

struct Armament {
    float strength = 0; ///< Of the best weapon that he can still fire; never quite 0.
    bool armed = false;
    bool frag = false; ///< He has a grenade to throw.
    bool smoke = false;

    /// Takes in a weapon that he can fire, unless its strength is 0.
    void count(float weapon);
    void serialise(auto& w) {
        w("strength", strength);
        w("armed", armed);
        w("frag", frag);
        w("smoke", smoke);
    }
};

/// One soldier's confidence.
class Morale {
public:
    Morale() = default;
    /// He keeps the outlook of the squad that he started in.
    explicit Morale(const SquadDef& squad)
        : team_(squad.team), courage_(squad.courage), ratings_(squad.ratings) {}

    void think(const Context& ctx, const Self& self, const PlayerConduct& player, Armament armament);

    Confidence level() const { return level_; }
    const ConfidenceRatio& odds() const { return odds_; }

    void serialise(auto& w) {
        w("team", team_);
        w("courage", courage_);
        w("ratings", ratings_);
        w("level", level_);
        w("odds", odds_);
        w("friends", friends_);
        w("friends_counted", friendsCounted_);
        w("changed", changed_);
        w("last_at_peace", lastAtPeace_);
    }

private:
    TeamId team_;
    float courage_ = 1;
    std::vector<Rating> ratings_;
    Confidence level_ = Confidence::Neutral;
    ConfidenceRatio odds_;
    FixedList<Fighter, maxThreats - 1> friends_;
    Moment friendsCounted_;
    Moment changed_;
    Moment lastAtPeace_;
};

Armament armamentOf(const Context& ctx, const Senses& senses);

} // namespace sandtable::ai
