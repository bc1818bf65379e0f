#include "ground/regions.hpp"
#include "perception/storeys.hpp"

namespace sandtable::ai {
namespace {

/// A space of more points than this is open ground, unless it is thin.
constexpr int largestRoom = 110;
/// A space that is longer than this is cut into regions, so many cells a side.
constexpr Metres longestRegion = 22;
constexpr int cellsInACut = 7;
constexpr Metres usualStorey = 3;

enum SquareState : std::uint8_t { NoSquare, Unfiled, Filed };

PointId stepFrom(const Ground& ground, PointId from, std::size_t side) {
    return from && ground[from].ways[side].unbroken() ? ground[from].ways[side].to : PointId{};
}

/// The corners of the square to the +x and +y of a point, if nothing tall lies between them.
std::optional<std::array<PointId, 4>> squareAt(const Ground& ground, PointId corner) {
    const PointId along = stepFrom(ground, corner, 0);
    const PointId across = stepFrom(ground, corner, 1);
    const PointId opposite = stepFrom(ground, along, 1);
    return opposite && opposite == stepFrom(ground, across, 0)
               ? std::optional(std::array{corner, along, across, opposite})
               : std::nullopt;
}

int cutOf(int cell) {
    return (cell >= 0 ? cell : cell - cellsInACut + 1) / cellsInACut;
}

} // namespace

RegionKind RegionMaker::Space::kind() const {
    if (unknown > 0 || walls < 2 * views || walls < 4) {
        return RegionKind::Open;
    }
    const Metres longer = std::max(box.size().x, box.size().y) + groundSpacing;
    const bool thin = inner * 8 < points &&
                      longer * longer > 3 * static_cast<float>(points) * groundSpacing * groundSpacing;
    if (thin) {
        return RegionKind::Corridor;
    }
    return points <= largestRoom ? RegionKind::Room : RegionKind::Open;
}

void RegionMaker::reserve(std::size_t points) {
    spaceOf_.reserve(points);
    spaces_.reserve(points / 4);
    stack_.reserve(points);
    squares_.reserve(points);
    tallies_.reserve(points / 2);
    lastFrom_.reserve(points / 4);
}

void RegionMaker::draw(Ground& ground, std::span<const Opening> openings) {
    findSpaces(ground);
    placeLeftovers(ground);
    measureSpaces(ground);
    cutRegions(ground);
    findPortals(ground, openings);
    ground.fileRegions();
}

void RegionMaker::findSpaces(const Ground& ground) {
    const std::size_t count = ground.points.size();
    spaceOf_.assign(count, 0);
    spaces_.clear();
    squares_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        squares_[i] = squareAt(ground, PointId::fromIndex(i)) ? Unfiled : NoSquare;
    }
    // Squares join by their sides. Two that share only a corner, as at a point in a doorway, stay apart.
    for (std::size_t i = 0; i < count; ++i) {
        if (squares_[i] != Unfiled) {
            continue;
        }
        spaces_.emplace_back();
        squares_[i] = Filed;
        for (stack_.assign(1, PointId::fromIndex(i)); !stack_.empty();) {
            const PointId square = stack_.back();
            stack_.pop_back();
            for (const PointId corner :
                 squareAt(ground, square).value_or(std::array{square, square, square, square})) {
                std::uint32_t& space = spaceOf_[corner.index()];
                space = space != 0 ? space : static_cast<std::uint32_t>(spaces_.size());
            }
            for (std::size_t side = 0; side < sides.size(); ++side) {
                if (const PointId next = stepFrom(ground, square, side);
                    next && squares_[next.index()] == Unfiled) {
                    squares_[next.index()] = Filed;
                    stack_.push_back(next);
                }
            }
        }
    }
}

RegionMaker::Neighbours RegionMaker::gatherLeftovers(const Ground& ground, PointId first, std::uint32_t own) {
    Neighbours found;
    std::uint8_t shortest = UINT8_MAX;
    spaceOf_[first.index()] = own;
    stack_.assign(1, first);
    for (std::size_t next = 0; next < stack_.size(); ++next) {
        for (const Way& way : ground[stack_[next]].ways) {
            const std::uint32_t space = way.walkable() ? spaceOf_[way.to.index()] : own;
            const bool other = space != 0 && space != own;
            if (space == 0 && way.unbroken()) {
                spaceOf_[way.to.index()] = own;
                stack_.push_back(way.to);
            } else if (other && way.unbroken()) {
                found.several = found.several || (found.beside != 0 && found.beside != space);
                found.beside = space;
            } else if (other && way.decimetres < shortest &&
                       atOneHeight(ground[way.to].feet, ground[stack_[next]].feet)) {
                found.beyond = space;
                shortest = way.decimetres;
            }
        }
    }
    return found;
}

void RegionMaker::placeLeftovers(const Ground& ground) {
    // A few points that are in no square are a nook of the space beside them. More are a passage or a stair.
    constexpr std::size_t shortestPassage = 3;
    for (std::size_t i = 0; i < spaceOf_.size(); ++i) {
        if (spaceOf_[i] != 0) {
            continue;
        }
        const auto [beside, beyond, several] =
            gatherLeftovers(ground, PointId::fromIndex(i), static_cast<std::uint32_t>(spaces_.size() + 1));
        const bool passage = stack_.size() >= (several || beside == 0 ? 1 : 2) * shortestPassage;
        const std::uint32_t host = beside != 0 ? beside : beyond;
        if (passage || host == 0) {
            spaces_.emplace_back();
            continue;
        }
        for (const PointId id : stack_) {
            spaceOf_[id.index()] = host;
        }
    }
}

void RegionMaker::measureSpaces(const Ground& ground) {
    for (std::size_t i = 0; i < spaceOf_.size(); ++i) {
        const GroundPoint& point = ground.points[i];
        Space& space = spaces_[spaceOf_[i] - 1];
        space.box = (space.points == 0 ? around(point.feet.xy(), 0) : space.box).including(point.feet.xy());
        space.lowest = space.points == 0 ? point.feet.z : std::min(space.lowest, point.feet.z);
        ++space.points;
        int within = 0;
        for (const Way& way : std::span(point.ways).first(sides.size())) {
            const bool same = way.to && spaceOf_[way.to.index()] == spaceOf_[i];
            within += same && way.unbroken() ? 1 : 0;
            if (way.kind == WayKind::Unknown) {
                ++space.unknown;
            } else if (!same) {
                ++(way.kind == WayKind::View || way.unbroken() ? space.views : space.walls);
            }
        }
        space.inner += within == static_cast<int>(sides.size()) ? 1 : 0;
    }
}

void RegionMaker::cutRegions(Ground& ground) {
    const auto keyOf = [&](PointId id) {
        const GroundPoint& point = ground[id];
        const Space& space = spaces_[spaceOf_[id.index()] - 1];
        const bool large = std::max(space.box.size().x, space.box.size().y) > longestRegion;
        const int storey = static_cast<int>((point.feet.z - space.lowest + 1.2F) / usualStorey);
        return std::array{static_cast<int>(spaceOf_[id.index()]), large ? cutOf(point.cell.x) : 0,
                          large ? cutOf(point.cell.y) : 0, space.inner > 0 ? storey : 0};
    };
    ground.regions.clear();
    for (GroundPoint& point : ground.points) {
        point.region = {};
    }
    for (std::size_t i = 0; i < ground.points.size(); ++i) {
        if (ground.points[i].region) {
            continue;
        }
        const RegionId id = RegionId::fromIndex(ground.regions.size());
        const auto key = keyOf(PointId::fromIndex(i));
        Vec3 total;
        ground.points[i].region = id;
        stack_.assign(1, PointId::fromIndex(i));
        for (std::size_t next = 0; next < stack_.size(); ++next) {
            total += ground[stack_[next]].feet;
            for (const Way& way : ground[stack_[next]].ways) {
                if (way.walkable() && !ground[way.to].region && keyOf(way.to) == key) {
                    ground[way.to].region = id;
                    stack_.push_back(way.to);
                }
            }
        }
        const Vec3 middle = total / static_cast<float>(stack_.size());
        const PointId heart =
            std::ranges::min(stack_, {}, [&](PointId each) { return length(ground[each].feet - middle); });
        ground.regions.push_back({spaces_[spaceOf_[i] - 1].kind(), ground[heart].feet});
    }
}

Portal RegionMaker::portalAt(const Ground& ground, PointId from, const Way& way,
                             const Opening* opening) const {
    const GroundPoint& near = ground[from];
    const RegionId far = ground[way.to].region;
    const Vec3 beyond = ground[way.to].feet;
    Portal found{{PortalKind::Gap, mix(near.feet, beyond, 0.5F),
                  unit(ground[way.to].cell.centre() - near.cell.centre())},
                 near.region,
                 far,
                 {}};
    if (way.kind == WayKind::View) {
        found.kind = PortalKind::Window;
        found.position.z = ground.enclosed(near.region) ? near.feet.z : beyond.z;
    } else if (opening != nullptr && opening->link) {
        found.kind = opening->kind == LinkKind::Door ? PortalKind::Door : PortalKind::Climb;
        found.link = opening->link;
    } else if (std::abs(beyond.z - near.feet.z) > 0.45F &&
               (ground.enclosed(near.region) || ground.enclosed(far))) {
        found.kind = PortalKind::Stairs;
    } else if (spaceOf_[from.index()] == spaceOf_[way.to.index()]) {
        found.kind = PortalKind::Border;
    }
    if (opening != nullptr) {
        found.position = opening->place;
        // A route that rounds a jamb runs square through the wall, whichever way its ends lie.
        found.direction += opening->direction * 4;
    }
    if (found.to < found.from) {
        std::swap(found.from, found.to);
        found.direction = -found.direction;
    }
    return found;
}

void RegionMaker::addCrossing(Ground& ground, PointId from, const Way& way, const Opening* opening) {
    constexpr Metres onePortal = 2.6F;
    const Portal found = portalAt(ground, from, way, opening);
    const float weight = opening != nullptr ? 8 : 1;
    for (PortalId id = lastFrom_[found.from.index()]; id; id = tallies_[id.index()].before) {
        Portal& known = ground.portals[id.index()];
        const bool borders = known.kind == PortalKind::Border && found.kind == PortalKind::Border;
        if (known.to == found.to && known.walkable() == found.walkable() &&
            (borders || length(known.position - found.position) < onePortal)) {
            float& total = tallies_[id.index()].weight;
            total += weight;
            known.position = mix(known.position, found.position, weight / total);
            known.direction += found.direction;
            known.kind = std::max(known.kind, found.kind);
            known.link = known.link ? known.link : found.link;
            return;
        }
    }
    // A long way round may come out through some other room's door.
    const auto sameDoor = [&](const Portal& known) {
        return known.walkable() && length(known.position - found.position) < onePortal / 2;
    };
    if (opening != nullptr && way.length() > 2 * groundSpacing &&
        std::ranges::any_of(ground.portals, sameDoor)) {
        return;
    }
    ground.portals.push_back(found);
    tallies_.push_back(
        {weight, std::exchange(lastFrom_[found.from.index()], PortalId::fromIndex(tallies_.size()))});
}

void RegionMaker::addPlainCrossings(Ground& ground, PointId id) {
    for (const Way& way : ground[id].ways) {
        // A way is listed at both of its ends, unless it is a view down to another storey.
        const bool seenBefore =
            way.to < id && (way.kind != WayKind::View ||
                            atOneHeight(ground[id].feet, way.to ? ground[way.to].feet : Vec3{}));
        if (!way.to || seenBefore || ground[way.to].region == ground[id].region) {
            continue;
        }
        const bool window = way.kind == WayKind::View &&
                            (ground.enclosed(ground[id].region) || ground.enclosed(ground[way.to].region));
        if (way.unbroken() || window) {
            addCrossing(ground, id, way, nullptr);
        }
    }
}

void RegionMaker::findPortals(Ground& ground, std::span<const Opening> openings) {
    ground.portals.clear();
    tallies_.clear();
    lastFrom_.assign(ground.regions.size(), {});
    for (std::size_t i = 0; i < ground.points.size(); ++i) {
        addPlainCrossings(ground, PointId::fromIndex(i));
    }
    for (const bool direct : {true, false}) {
        for (const Opening& opening : openings) {
            const auto& ways = ground[opening.from].ways;
            const auto way = std::ranges::find_if(
                ways, [&](const Way& each) { return each.to == opening.to && each.kind >= WayKind::Gap; });
            if (way != ways.end() && (way->length() <= 2 * groundSpacing) == direct &&
                ground[opening.from].region != ground[opening.to].region) {
                addCrossing(ground, opening.from, *way, &opening);
            }
        }
    }
    for (Portal& portal : ground.portals) {
        portal.direction = unit(portal.direction);
    }
}

} // namespace sandtable::ai
