#pragma once

#include "soldier/self.hpp"

#include <sandtable/ai/snapshot.hpp>

namespace sandtable::ai {

struct SpotSearch {
    Posting posting;
    std::optional<CoverSlot> current;
    bool favourCurrent = false;
    float fireWeight = 1; ///< Scales the worth of a line of fire.
    float shelterWeight = 1;
};

/// Best first, then a few that were vetoed.
using Shortlist = FixedList<SpotRating, 20>;

/// Scores the cover and open ground round a posting. Only the likeliest spots are tested with rays.
void rateSpots(const Context& ctx, const Self& self, const SpotSearch& search, Shortlist& shortlist);

SpotRating rateOneSpot(const Context& ctx, const Self& self, const SpotSearch& search, const CoverSlot& spot);

inline bool sameSpot(const CoverSlot& a, const CoverSlot& b) {
    return a.id == b.id && a.hide == b.hide;
}

} // namespace sandtable::ai
