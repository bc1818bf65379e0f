#pragma once

#include "ground/picture.hpp"

namespace sandtable::ai {

/// Puts the ground, and each team's picture of it, into a snapshot.
class GroundReport {
public:
    /// `out` and the ground must outlive this object.
    GroundReport(const Context& ctx, GroundSnapshot& out);
    void add(TeamId team, const Picture& picture) const;

private:
    struct Place {
        std::uint32_t patch = 0;
        std::uint32_t bit = 0; ///< 0 for a point that has no region yet.
    };

    const Context& ctx_;
    GroundSnapshot& out_;
    std::vector<Place> places_; ///< By point.
};

} // namespace sandtable::ai
