#pragma once

#include "context.hpp"

#include <numeric>
#include <sandtable/ai/ground.hpp>

namespace sandtable::ai {

using PointId = Id<struct PointTag>;
using PortalId = Id<struct PortalTag>;

/// A square of the lattice.
struct Cell {
    int x = 0;
    int y = 0;

    static Cell at(Vec2 place) {
        return {static_cast<int>(std::floor(place.x / groundSpacing)),
                static_cast<int>(std::floor(place.y / groundSpacing))};
    }
    Vec2 centre() const {
        return Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * groundSpacing;
    }
    friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend auto operator<=>(Cell, Cell) = default;

    void serialise(auto& w) {
        w("x", x);
        w("y", y);
    }
};

/// The steps to a cell's neighbours. Each is a quarter turn from the one before.
inline constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

enum class WayKind : std::uint8_t {
    Unknown,
    Wall,
    View, ///< It can be seen across, and there is no short walk: a window, a long low wall or a pit.
    Straight,
    Round, ///< A short walk round something low.
    Gap,   ///< A short walk round something tall, or through an opening in it.
    Link,  ///< A short walk over a door, ladder or vault.
};
constexpr WayKind lastOf(WayKind /*any*/) {
    return WayKind::Link;
}

/// What lies between a point and a neighbour.
struct Way {
    PointId to; ///< There may be none beyond a wall or a view.
    WayKind kind = WayKind::Unknown;
    std::uint8_t decimetres = 0;

    bool walkable() const { return to && kind >= WayKind::Straight; }
    /// Whether both ends are in one space.
    bool unbroken() const { return to && (kind == WayKind::Straight || kind == WayKind::Round); }
    Metres length() const { return static_cast<float>(decimetres) / 10; }

    void serialise(auto& w) {
        w("to", to);
        w("kind", kind);
        w("decimetres", decimetres);
    }
};

/// A place to stand. A cell has one for each storey.
struct GroundPoint {
    Vec3 feet;
    Cell cell;
    RegionId region;           ///< None until the regions are next drawn.
    std::array<Way, 6> ways{}; ///< One for each of `sides`, and two more for stairs and ladders.
    PointId nextInCell{};      ///< It is not saved.

    void serialise(auto& w) {
        w("feet", feet);
        w("cell", cell);
        w("region", region);
        w("ways", ways);
    }
};

/// A room, a stretch of corridor, or a piece of open ground.
struct Region {
    RegionKind kind = RegionKind::Open;
    Vec3 heart; ///< Its point that is nearest to its middle.

    bool enclosed() const { return kind != RegionKind::Open; }

    void serialise(auto& w) {
        w("kind", kind);
        w("heart", heart);
    }
};

/// A way between two regions. Its direction leads from `from` to `to`.
struct Portal : PortalPlace {
    RegionId from;
    RegionId to;
    LinkId link;

    bool walkable() const { return kind != PortalKind::Window; }
    RegionId beyond(RegionId side) const { return side == from ? to : from; }
    Vec2 outOf(RegionId side) const { return side == from ? direction : -direction; }

    void serialise(auto& w) {
        w("kind", kind);
        w("position", position);
        w("direction", direction);
        w("from", from);
        w("to", to);
        w("link", link);
    }
};

/// Lists of ids, one for each region, in one block of memory.
template <class Item>
class ByRegion {
public:
    void reserve(std::size_t regions, std::size_t items) {
        starts_.reserve(regions + 2);
        items_.reserve(items);
    }
    /// `each` is called twice, with a function to which it gives every region and item.
    template <class Each>
    void fill(std::size_t regions, Each each) {
        starts_.assign(regions + 2, 0);
        each([&](RegionId region, Item /*item*/) { ++starts_[region.value + 1]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        items_.resize(starts_.back());
        each([&](RegionId region, Item item) { items_[starts_[region.value]++] = item; });
    }
    std::span<const Item> operator[](RegionId region) const {
        return region ? std::span(items_).subspan(starts_[region.index()],
                                                  starts_[region.value] - starts_[region.index()])
                      : std::span<const Item>();
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Item> items_;
};

/// What has been learnt of the level: points, regions and portals. It is the same for every team, and only
/// the `Survey` writes it.
class Ground {
public:
    /// That is about 26 hectares. The survey starts again once the fight has moved off them.
    static constexpr std::size_t mostPoints = 65'000;

    std::vector<GroundPoint> points;
    std::vector<Region> regions;
    std::vector<Portal> portals;
    std::uint32_t edition = 0; ///< It counts the times that the points have been thrown away.

    const GroundPoint& operator[](PointId id) const { return points[id.index()]; }
    GroundPoint& operator[](PointId id) { return points[id.index()]; }
    const Region& operator[](RegionId id) const { return regions[id.index()]; }
    const Portal& operator[](PortalId id) const { return portals[id.index()]; }
    std::span<const PointId> pointsOf(RegionId id) const { return pointsByRegion_[id]; }
    std::span<const PortalId> portalsOf(RegionId id) const { return portalsByRegion_[id]; }
    bool enclosed(RegionId id) const { return id && (*this)[id].enclosed(); }
    bool anyRooms() const { return anyRooms_; }

    /// The first of a cell's points, which leads to the others.
    PointId firstIn(Cell cell) const;
    /// The cell's point that is within `rise` of a height, if it has one.
    PointId pointIn(Cell cell, Metres height, Metres rise) const;
    /// The nearest point on this storey that no wall parts from the feet. None if there is no survey of the
    /// place.
    PointId locate(const Context& ctx, Vec3 feet) const;
    RegionId regionAt(const Context& ctx, Vec3 feet) const;
    /// Whether the feet are in a room or a corridor.
    bool indoors(const Context& ctx, Vec3 feet) const { return anyRooms_ && enclosed(regionAt(ctx, feet)); }

    /// Visits the id of each point whose cell touches the box, on every storey.
    template <class Visit>
    void forEachIn(const Box& box, Visit visit) const {
        const Cell first = Cell::at(box.min);
        const Cell last = Cell::at(box.max);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                for (PointId id = firstIn({x, y}); id; id = (*this)[id].nextInCell) {
                    visit(id);
                }
            }
        }
    }

    void reserve(std::size_t mostExpected);
    PointId add(Cell cell, Vec3 feet);
    void clear();
    /// Call once the regions and portals have been drawn.
    void fileRegions();

    void serialise(auto& w) {
        w("points", points);
        w("regions", regions);
        w("portals", portals);
        w("edition", edition);
    }
    /// Call after a load. False if the save does not hang together.
    bool finishLoading();

private:
    static constexpr int pageShift = 4;
    static constexpr int pageSide = 1 << pageShift;

    /// The first point of each cell in a square of them.
    struct Page {
        Cell key;
        std::uint32_t start = 0; ///< In `heads_`.
    };

    static std::size_t placeInPage(Cell cell) {
        return static_cast<std::size_t>(cell.y & (pageSide - 1)) * pageSide +
               static_cast<std::size_t>(cell.x & (pageSide - 1));
    }
    void file(PointId id);

    std::vector<Page> pages_; ///< By key.
    std::vector<PointId> heads_;
    ByRegion<PointId> pointsByRegion_;
    ByRegion<PortalId> portalsByRegion_;
    bool anyRooms_ = false;
};

} // namespace sandtable::ai
