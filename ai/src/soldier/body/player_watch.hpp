#pragma once

#include <sandtable/ai/confidence.hpp>

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// What a soldier makes of the nearest player among his enemies.
class PlayerWatch {
public:
    /// `cover` is the slot that he is in, if any.
    void think(const Context& ctx, const Self& self, const CoverSlot* cover);

    const PlayerConduct& conduct() const { return conduct_; }
    /// 0..1: how well he has got the measure of that player's movement.
    float practiceAgainst(SoldierId id) const { return id == player_ ? practice_ : 0; }
    /// For how much longer he keeps his place, unless the player sprints on.
    Seconds holdLeft(const Context& ctx) const;

    void serialise(auto& w) {
        w("conduct", conduct_);
        w("player", player_);
        w("health", health_);
        w("practice", practice_);
        w("sprinted", sprinted_);
        w("thought", thought_);
    }

private:
    void weigh(const Context& ctx, const Self& self, const Threat& player, const CoverSlot* cover,
               Seconds dt);

    PlayerConduct conduct_;
    SoldierId player_;
    float health_ = 0; ///< The player's, when last seen.
    float practice_ = 0;
    Moment sprinted_;
    Moment thought_;
};

} // namespace sandtable::ai
