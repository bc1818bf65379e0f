#pragma once

#include "squad/party.hpp"

namespace sandtable::ai {

/// Moves a squad in alternating halves, one covering while the other runs: toward the enemy in a press, the
/// rearmost first, and toward a rally point in a retreat, the frontmost and the exposed first.
class Bounding {
public:
    void reserve(std::size_t members) { candidates_.reserve(members); }
    /// Without `everyone`, it leaves flankers and those with no lane to their own work.
    void start(const Context& ctx, const Party& party, bool everyone);
    void press(const Context& ctx, const Party& party, const Frontline& line);
    /// Inside `home`, which may be none, soldiers stop and take cover.
    void retreat(const Context& ctx, const Party& party, const Frontline& line, Vec3 rally, ZoneId home);

private:
    struct Candidate {
        Soldier* soldier = nullptr;
        float urgency = 0;
    };

    /// Turns those who have arrived into coverers. True when the next half may go.
    bool halfArrived(const Context& ctx, const Party& party, Seconds pause);
    /// Sorts the candidates and drops all but the half of the squad that goes next.
    void keepMostUrgent(std::size_t strength);
    void callOut(const Context& ctx, const Party& party, const Soldier* runner);

    std::vector<Candidate> candidates_;
    Moment started_;
    Moment lastMoving_;
};

} // namespace sandtable::ai
