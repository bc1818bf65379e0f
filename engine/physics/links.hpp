#pragma once

#include "engine/content/map/map.hpp"

#include <algorithm>
#include <sandtable/ai/world.hpp>

namespace sandtable {

class Terrain;

/// A way from one piece of ground to another that takes more than walking, or that soldiers share.
struct Link {
    LinkId id;
    ai::LinkKind kind = ai::LinkKind::Door;
    ObstacleId obstacle;
    Vec3 from; ///< Where the feet are at one end: the foot of a ladder, or the top of a drop.
    Vec3 to;
    Metres width = 0;
    Metres peak = 0; ///< The height to which his feet rise on the way.

    Vec3 middle() const { return (from + to) / 2; }

    /// Whether a soldier is nearer to `to`, and so would cross it backward.
    bool reversedFor(Vec3 feet) const { return length(feet - to) < length(feet - from); }
};

/// One for each door and doorway, and for each ladder and drop that leads somewhere, and one every few steps
/// along whatever can be vaulted. Ids are positions in the list.
std::vector<Link> findLinks(const Map& map, const Terrain& terrain);

ai::LinkState stateOf(const Link& link, const Terrain& terrain);

/// How far a soldier is from an end at which he may use a link. Nothing if he is out of reach.
std::optional<Metres> reachTo(const Link& link, Vec3 feet);

/// Those of one obstacle, from links that are in order of obstacle.
inline std::span<const Link> linksOf(std::span<const Link> links, ObstacleId id) {
    return {std::ranges::lower_bound(links, id, {}, &Link::obstacle),
            std::ranges::upper_bound(links, id, {}, &Link::obstacle)};
}

} // namespace sandtable
