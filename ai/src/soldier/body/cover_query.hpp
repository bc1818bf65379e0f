#pragma once

#include "positions/position_query.hpp"
#include "soldier/body/self.hpp"

namespace sandtable::ai {

struct CoverSearch {
    Posting posting;
    std::optional<CoverSlot> current;
    bool favourCurrent = false;
    float fireWeight = 1; ///< Scales the worth of a line of fire.
    float shelterWeight = 1;
    std::optional<Vec3> shunned{}; ///< No spot within a step or two of this will do.
};

/// Scores the cover and open ground round a posting.
void findCover(const Context& ctx, const Self& self, CoverSearch search, Shortlist& shortlist);
SpotRating rateCover(const Context& ctx, const Self& self, const CoverSearch& search, const CoverSlot& spot);

inline bool sameSpot(const CoverSlot& a, const CoverSlot& b) {
    return a.id == b.id && a.hide == b.hide;
}

} // namespace sandtable::ai
