#pragma once

#include "squad/command.hpp"
#include "squad/errand.hpp"

namespace sandtable::ai {

/// The stand-in players: each member plays in one style, for himself. With no enemy in mind they run the
/// squad's errand.
class StandInCommand final : public Command {
public:
    void think(const Context& ctx, const Party& party, bool enemiesExist) override;
    void ordered() override { errand_.obey(); }
    void reshuffled() override { errand_.restart(); }

private:
    /// Sends him a step along a circle round the enemy, and turns back where the ground ends.
    void circle(const Context& ctx, Soldier& soldier, Vec2 enemy, Degrees step, Metres reach);
    void play(const Context& ctx, const Party& party, Soldier& soldier, const Threat& threat);

    Errand errand_;
    float way_ = 1; ///< Round the enemy: 1 or -1.
};

} // namespace sandtable::ai
