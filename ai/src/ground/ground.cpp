#include "ground/ground.hpp"

#include "perception/storeys.hpp"

namespace sandtable::ai {

PointId Ground::firstIn(Cell cell) const {
    const Cell key{cell.x >> pageShift, cell.y >> pageShift};
    const auto page = std::ranges::lower_bound(pages_, key, {}, &Page::key);
    return page != pages_.end() && page->key == key ? heads_[page->start + placeInPage(cell)] : PointId{};
}

PointId Ground::pointIn(Cell cell, Metres height, Metres rise) const {
    PointId id = firstIn(cell);
    while (id && std::abs((*this)[id].feet.z - height) > rise) {
        id = (*this)[id].nextInCell;
    }
    return id;
}

PointId Ground::locate(const Context& ctx, Vec3 feet) const {
    FixedList<PointId, 4> nearest;
    const auto away = [&](PointId id) { return length((*this)[id].feet - feet); };
    forEachIn(around(feet.xy(), groundSpacing * 0.9F), [&](PointId id) {
        if (atOneHeight((*this)[id].feet, feet)) {
            nearest.addSorted(id, [&](PointId a, PointId b) { return away(a) < away(b); });
        }
    });
    const auto alike = [&](PointId id) { return (*this)[id].region == (*this)[nearest[0]].region; };
    if (nearest.empty() || std::ranges::all_of(nearest, alike)) {
        return nearest.empty() ? PointId{} : nearest[0];
    }
    const PointId* seen = std::ranges::find_if(nearest, [&](PointId id) {
        return ctx.world.clear(ctx.commonPhysique.eye(feet, Stance::Stand),
                               ctx.commonPhysique.eye((*this)[id].feet, Stance::Stand), LineKind::Sight);
    });
    return seen != nearest.end() ? *seen : nearest[0];
}

RegionId Ground::regionAt(const Context& ctx, Vec3 feet) const {
    const PointId id = locate(ctx, feet);
    return id ? (*this)[id].region : RegionId{};
}

void Ground::reserve(std::size_t mostExpected) {
    const std::size_t pages = mostExpected / pageSide / pageSide + 24;
    points.reserve(mostExpected);
    regions.reserve(mostExpected / 4);
    portals.reserve(mostExpected / 2);
    pages_.reserve(pages);
    heads_.reserve(pages * pageSide * pageSide);
    pointsByRegion_.reserve(regions.capacity(), mostExpected);
    portalsByRegion_.reserve(regions.capacity(), mostExpected);
}

void Ground::file(PointId id) {
    const Cell cell = (*this)[id].cell;
    const Cell key{cell.x >> pageShift, cell.y >> pageShift};
    auto page = std::ranges::lower_bound(pages_, key, {}, &Page::key);
    if (page == pages_.end() || page->key != key) {
        page = pages_.insert(page, {key, static_cast<std::uint32_t>(heads_.size())});
        heads_.resize(heads_.size() + std::size_t{pageSide} * pageSide);
    }
    (*this)[id].nextInCell = std::exchange(heads_[page->start + placeInPage(cell)], id);
}

PointId Ground::add(Cell cell, Vec3 feet) {
    if (points.size() >= mostPoints) {
        return {};
    }
    points.push_back({feet, cell, {}});
    const PointId id = PointId::fromIndex(points.size() - 1);
    file(id);
    return id;
}

void Ground::clear() {
    points.clear();
    regions.clear();
    portals.clear();
    pages_.clear();
    heads_.clear();
    ++edition;
    fileRegions();
}

void Ground::fileRegions() {
    pointsByRegion_.fill(regions.size(), [&](auto put) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            put(points[i].region, PointId::fromIndex(i));
        }
    });
    portalsByRegion_.fill(regions.size(), [&](auto put) {
        for (std::size_t i = 0; i < portals.size(); ++i) {
            put(portals[i].from, PortalId::fromIndex(i));
            put(portals[i].to, PortalId::fromIndex(i));
        }
    });
    anyRooms_ = std::ranges::any_of(regions, &Region::enclosed);
}

bool Ground::finishLoading() {
    const auto soundPoint = [&](const GroundPoint& point) {
        return point.region.value <= regions.size() && usable(point.feet) && usable(point.cell.centre()) &&
               std::ranges::all_of(point.ways, [&](const Way& way) { return way.to.value <= points.size(); });
    };
    const auto soundPortal = [&](const Portal& portal) {
        return portal.from && portal.to && std::max(portal.from, portal.to).value <= regions.size() &&
               usable(portal.position);
    };
    if (points.size() > mostPoints || !std::ranges::all_of(points, soundPoint) ||
        !std::ranges::all_of(portals, soundPortal)) {
        return false;
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        file(PointId::fromIndex(i));
    }
    fileRegions();
    return true;
}

} // namespace sandtable::ai
