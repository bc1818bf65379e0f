#include "engine/content/import/tiled/join_shapes.hpp"

#include <polyclipping/clipper.hpp>

#include <map>

namespace sandtable {
namespace {

namespace clip = ClipperLib;

/// A map is written in whole centimetres.
constexpr double centimetres = 100;
constexpr double halfACrack = 5;
/// Shapes are joined within squares of this side, because Clipper's time grows faster than its input.
constexpr Metres blockSide = 128;
/// A polygon with more is awkward to edit.
constexpr std::size_t mostJoinedCorners = 200;

clip::Path inCentimetres(const Ring& ring) {
    clip::Path path;
    for (const Vec2 point : ring) {
        path.emplace_back(std::llround(point.x * centimetres), std::llround(point.y * centimetres));
    }
    return path;
}

Ring inMetres(const clip::Path& path) {
    Ring ring;
    for (const clip::IntPoint& point : path) {
        ring.push_back({static_cast<float>(static_cast<double>(point.X) / centimetres),
                        static_cast<float>(static_cast<double>(point.Y) / centimetres)});
    }
    return ring;
}

/// The x of the median corner, if that has corners on both sides of it, and otherwise the middle.
clip::cInt cutThrough(const clip::Path& path) {
    std::vector<clip::cInt> xs;
    for (const clip::IntPoint& point : path) {
        xs.push_back(point.X);
    }
    std::sort(xs.begin(), xs.end());
    const clip::cInt median = xs[xs.size() / 2];
    return median > xs.front() && median < xs.back() ? median : (xs.front() + xs.back()) / 2;
}

void addPieces(const clip::PolyNode& parent, int cutsLeft, std::vector<Shape>& shapes);

/// A map's polygon has no holes, so an outline that has any is cut in two through the middle one.
void addHalves(const clip::PolyNode& outline, int cutsLeft, std::vector<Shape>& shapes) {
    constexpr clip::cInt far = 1'000'000'000;
    std::vector<clip::cInt> cuts;
    for (const clip::PolyNode* hole : outline.Childs) {
        cuts.push_back(cutThrough(hole->Contour));
    }
    std::sort(cuts.begin(), cuts.end());
    const clip::cInt cut = cuts.empty() ? cutThrough(outline.Contour) : cuts[cuts.size() / 2];
    for (const clip::cInt side : {-far, far}) {
        clip::Clipper clipper;
        clipper.AddPath(outline.Contour, clip::ptSubject, true);
        for (const clip::PolyNode* hole : outline.Childs) {
            clipper.AddPath(hole->Contour, clip::ptSubject, true);
        }
        clipper.AddPath({{cut, -far}, {side, -far}, {side, far}, {cut, far}}, clip::ptClip, true);
        clip::PolyTree half;
        clipper.Execute(clip::ctIntersection, half);
        addPieces(half, cutsLeft - 1, shapes);
    }
}

void addPieces(const clip::PolyNode& parent, int cutsLeft, std::vector<Shape>& shapes) {
    for (const clip::PolyNode* outline : parent.Childs) {
        clip::Path corners;
        clip::CleanPolygon(outline->Contour, corners);
        if (cutsLeft > 0 && (!outline->Childs.empty() || corners.size() > mostJoinedCorners)) {
            addHalves(*outline, cutsLeft, shapes);
        } else if (corners.size() > 2) {
            // Straightening a side can push it across a corner that nearly touches it.
            const Ring ring = inMetres(corners);
            shapes.push_back(shapeWithCorners(crossesItself(ring) ? inMetres(outline->Contour) : ring));
        }
        for (const clip::PolyNode* hole : outline->Childs) {
            addPieces(*hole, cutsLeft, shapes);
        }
    }
}

clip::Paths grownBy(const clip::Paths& paths, double distance) {
    constexpr double longestMitre = 20;
    clip::ClipperOffset offset(longestMitre);
    offset.AddPaths(paths, clip::jtMiter, clip::etClosedPolygon);
    clip::Paths grown;
    offset.Execute(grown, distance);
    return grown;
}

} // namespace

Shape shapeWithCorners(Ring corners) {
    const Box box = ai::boundsOf(corners);
    const bool upright =
        corners.size() == 4 && std::all_of(corners.begin(), corners.end(), [&](Vec2 corner) {
            const Vec2 fromMiddle = corner - box.centre();
            return distance({std::abs(fromMiddle.x), std::abs(fromMiddle.y)}, box.size() / 2) < 0.005F;
        });
    return upright ? Shape(RectShape{box.min, box.size()}) : Shape(PolygonShape{std::move(corners)});
}

std::vector<Shape> joinShapes(std::span<const Shape> shapes) {
    std::vector<Shape> joined;
    std::map<std::pair<int, int>, clip::Paths> blocks;
    for (const Shape& shape : shapes) {
        if (shapes.size() == 1 || std::holds_alternative<CircleShape>(shape)) {
            joined.push_back(shape);
            continue;
        }
        const Footprint footprint = footprintOf(shape);
        const Vec2 block = footprint.bounds.centre() / blockSide;
        for (const Ring& ring : footprint.rings) {
            blocks[{static_cast<int>(block.y), static_cast<int>(block.x)}].push_back(inCentimetres(ring));
        }
    }
    for (const auto& block : blocks) {
        constexpr int mostCuts = 40;
        clip::Clipper clipper;
        clipper.AddPaths(grownBy(grownBy(block.second, halfACrack), -halfACrack), clip::ptSubject, true);
        clip::PolyTree tree;
        clipper.Execute(clip::ctUnion, tree, clip::pftNonZero);
        addPieces(tree, mostCuts, joined);
    }
    return joined;
}

} // namespace sandtable
