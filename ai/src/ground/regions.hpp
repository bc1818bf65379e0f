#pragma once

#include "ground/ground.hpp"

namespace sandtable::ai {

/// Where a way that is not straight gets through: the middle of the door, or the corner that it rounds.
struct Opening {
    PointId from;
    PointId to;
    Vec3 place;
    LinkId link;
    LinkKind kind = LinkKind::Door;
    Vec2 direction{}; ///< In which the way runs there.

    void serialise(auto& w) {
        w("from", from);
        w("to", to);
        w("place", place);
        w("link", link);
        w("kind", kind);
        w("direction", direction);
    }
};

/// Sorts points into regions, and finds the portals between them. It asks nothing of the world, and keeps
/// nothing but buffers.
///
/// A space is a run of lattice squares that have nothing tall between their corners. A door is narrower than
/// a square, so it parts two spaces. A large space is cut into several regions.
class RegionMaker {
public:
    void reserve(std::size_t points);
    void draw(Ground& ground, std::span<const Opening> openings);

private:
    /// What one space is like.
    struct Space {
        int points = 0;
        int inner = 0; ///< Points with the same space on every side.
        int walls = 0; ///< Sides that end at something tall.
        int views = 0; ///< Sides that end at something that can be seen over.
        int unknown = 0;
        Box box{};
        Metres lowest = 0;

        RegionKind kind() const;
    };

    /// The spaces round a run of points that are in no square, or 0.
    struct Neighbours {
        std::uint32_t beside = 0; ///< One that it opens on.
        std::uint32_t beyond = 0; ///< The nearest through a gap.
        bool several = false;     ///< It opens on more than one.
    };

    /// Puts such a run into `stack_`, and into a space of its own.
    Neighbours gatherLeftovers(const Ground& ground, PointId first, std::uint32_t own);
    void findSpaces(const Ground& ground);
    void placeLeftovers(const Ground& ground);
    void measureSpaces(const Ground& ground);
    void cutRegions(Ground& ground);
    void findPortals(Ground& ground, std::span<const Opening> openings);
    /// As far as one crossing tells.
    Portal portalAt(const Ground& ground, PointId from, const Way& way, const Opening* opening) const;
    void addPlainCrossings(Ground& ground, PointId id);
    /// Adds a crossing to the portal that it is part of, or makes one. The surer its place, the more it
    /// weighs.
    void addCrossing(Ground& ground, PointId from, const Way& way, const Opening* opening);

    std::vector<std::uint32_t> spaceOf_; ///< By point, counting from 1.
    std::vector<Space> spaces_;
    std::vector<PointId> stack_;
    std::vector<std::uint8_t> squares_; ///< By the point at a square's first corner.
    struct Tally {
        float weight = 0;
        PortalId before; ///< The one before it that has the same `from`.
    };
    std::vector<Tally> tallies_;     ///< By portal.
    std::vector<PortalId> lastFrom_; ///< By region.
};

} // namespace sandtable::ai
