#include "ground/ground_report.hpp"

namespace sandtable::ai {

GroundReport::GroundReport(const Context& ctx, GroundSnapshot& out)
    : ctx_(ctx), out_(out), places_(ctx.ground.points.size()) {
    const Ground& ground = ctx.ground;
    for (std::size_t i = 0; i < ground.regions.size(); ++i) {
        const RegionId region = RegionId::fromIndex(i);
        const std::size_t first = out.patches.size();
        Cell corner{INT32_MAX, INT32_MAX};
        for (const PointId id : ground.pointsOf(region)) {
            corner = {std::min(corner.x, ground[id].cell.x), std::min(corner.y, ground[id].cell.y)};
        }
        for (const PointId id : ground.pointsOf(region)) {
            const Cell cell = ground[id].cell;
            const int column = (cell.x - corner.x) % GroundPatch::columns;
            const int row = (cell.y - corner.y) % GroundPatch::rows;
            const Vec2 origin = Cell{cell.x - column, cell.y - row}.centre();
            std::size_t patch = first;
            while (patch < out.patches.size() && out.patches[patch].position.xy() != origin) {
                ++patch;
            }
            if (patch == out.patches.size()) {
                out.patches.push_back({region, ground[region].kind, {origin, ground[id].feet.z}});
            }
            places_[id.index()] = {static_cast<std::uint32_t>(patch),
                                   1U << static_cast<unsigned>(row * GroundPatch::columns + column)};
            out.patches[patch].points |= places_[id.index()].bit;
        }
    }
    for (const Portal& portal : ground.portals) {
        if (portal.kind != PortalKind::Border) {
            out.portals.push_back(portal);
        }
    }
}

void GroundReport::add(TeamId team, const Picture& picture) const {
    constexpr Seconds lately = 60;
    constexpr float likely = 0.15F;
    const std::vector<std::uint32_t> none(out_.patches.size());
    const FixedList<DangerSpot, 12> dangers = picture.dangers(ctx_);
    TeamPicture& own =
        out_.pictures.emplace_back(TeamPicture{team, none, none, {dangers.begin(), dangers.end()}});
    for (std::size_t i = 0; i < places_.size(); ++i) {
        if (const Place place = places_[i]; place.bit != 0) {
            own.enemyMayBe[place.patch] |= picture.presence(PointId::fromIndex(i)) > likely ? place.bit : 0;
            own.lookedAt[place.patch] |=
                ctx_.since(picture.seen(PointId::fromIndex(i))) < lately ? place.bit : 0;
        }
    }
}

} // namespace sandtable::ai
