#pragma once

#include "app/session/branch.hpp"

namespace sandtable {

struct ProbeReading {
    Vec2 place;
    std::optional<ai::SpotRating> rating;
    std::string excuse; ///< Why there is no rating.
    Metres height = 0;  ///< Chooses between floors.
};

/// Asks how a soldier rates a place. No frame holds that, so for a past tick it runs the fight again
/// from the nearest snapshot.
class Probe {
public:
    void aim(std::optional<Vec2> place, Metres height = 0) {
        reading_ = place ? std::optional(ProbeReading{*place, {}, {}, height}) : std::nullopt;
    }
    /// Call when the branch becomes a different fight.
    void forget() { rerun_.reset(); }
    /// Brings the reading up to date, or simulates one tick toward that and returns false.
    bool update(const Branch& branch, Tick tick, SoldierId soldier);

    const std::optional<ProbeReading>& reading() const { return reading_; }

private:
    std::optional<ProbeReading> reading_;
    std::optional<Rerun> rerun_;
};

} // namespace sandtable
