#pragma once

#include "squad/party.hpp"

namespace sandtable::ai {

/// The facts of a fight that a squad's behaviours share.
struct Engagement {
    const Frontline& line;
    Metres wantedRange; ///< From the enemy, for a squad that may close in.
    bool holdsGround;   ///< It stays in its zones and does not close in.
};

/// Forms a squad into its lanes and keeps it there, moving a few at a time while their neighbours cover them.
class FiringLine {
public:
    void reserve(std::size_t members) { sent_.reserve(2 * members); }
    void startForming(const Context& ctx, const Party& party, const Engagement& fight);
    /// Whether everyone has been to his lane.
    bool formed() const { return formed_; }
    /// Sends each to his lane, the farthest from it first, while at least a third stay and cover them.
    void formUp(const Context& ctx, const Party& party, const Engagement& fight);
    void hold(const Context& ctx, const Party& party, const Engagement& fight);

private:
    void moveOne(const Context& ctx, const Party& party, const Engagement& fight);

    Moment nextMove_;
    std::vector<SoldierId> sent_; ///< Each is listed once for every time that he has been sent to his lane.
    bool formed_ = false;
};

/// Whether a soldier has a lane, and no job that takes him out of it.
bool inTheLine(const Soldier& soldier);
/// Whether a soldier at rest is past the line, outside its width, or far behind.
bool outOfLine(const Context& ctx, const Soldier& soldier, const Engagement& fight);

} // namespace sandtable::ai
