#pragma once

#include "squad/front.hpp"

namespace sandtable::ai {

/// During a press, sends soldiers from the end lanes to clear ground beside the enemy area. They never go
/// behind it, so the enemy's way back stays open.
class Flanking {
public:
    void send(const Context& ctx, const Party& party, Front& front);
    /// Leads each flanker on, and hands him back to the line when his time is up. `recall` ends them all.
    void lead(const Context& ctx, const Party& party, bool recall);
    std::vector<FlankArea> describe() const;

private:
    struct Flank {
        SoldierId soldier;
        float side = 1; ///< The sign of its offset from the line.
        Vec3 spot;
        bool turnedIn = false; ///< He has got wide of the front, and is making for the spot.
        Moment began;
    };

    FixedList<Flank, 2> flanks_;
    Moment nextTry_;
};

} // namespace sandtable::ai
