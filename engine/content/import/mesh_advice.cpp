#include "engine/content/import/mesh_advice.hpp"

#include "engine/content/map/map.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sandtable {
namespace {

/// A mesh as it stands on one axis, in the units of its file.
struct MeshFigures {
    Vec3 size;
    double area = 0;
    double levelArea = 0; ///< Of floors and ceilings.
    /// How much more of it faces one way along the axis than the other. Ground often has no underside.
    double oneSidedArea = 0;
    double wallArea = 0;
    double lowWall = 0;   ///< A tenth of the walls' area is in faces that are lower than this,
    double usualWall = 0; ///< and half of it in faces lower than this.

    MeshFigures(const Mesh& mesh, UpAxis up) : size(mesh.extent(up)) {
        // At a set size no area underflows or overflows, whatever the file's unit.
        const double unit = std::max({size.x, size.y, size.z}) / 100.0;
        std::vector<std::pair<double, double>> walls; // The height and the area of each.
        for (const Triangle& face : mesh.placed(1 / unit, up, {})) {
            const Vec3 normal = face.normal();
            const double own = length(normal) / 2 * unit * unit;
            const double rise = normal.z / length(normal);
            area += own;
            oneSidedArea += own * rise;
            levelArea += face.gentle() ? own : 0;
            if (std::abs(rise) < 0.1) {
                const auto [low, high] = std::minmax({face.a.z, face.b.z, face.c.z});
                walls.emplace_back((high - low) * unit, own);
                wallArea += own;
            }
        }
        oneSidedArea = std::abs(oneSidedArea);
        std::ranges::sort(walls);
        double lower = 0;
        for (const auto& [height, own] : walls) {
            lowWall = lower <= wallArea / 10 ? height : lowWall;
            usualWall = lower <= wallArea / 2 ? height : usualWall;
            lower += own;
        }
    }

    double longest() const { return std::max(size.x, size.y); }

    /// Open country has too few walls for them to tell its scale.
    bool walled() const { return wallArea > area / 20; }
};

/// A level is wider than it is tall, and has more floor than it has wall on any one side.
bool standsOnEdge(const MeshFigures& given, const MeshFigures& other) {
    if (given.oneSidedArea > given.area / 10 && given.oneSidedArea > 3 * other.oneSidedArea) {
        return false;
    }
    const double groundless = other.oneSidedArea > other.area / 10 ? 1.5 : 1;
    return groundless * other.levelArea * given.size.z >= 1.8 * given.levelArea * other.size.z &&
           other.levelArea > given.levelArea / 2;
}

/// Of the units that tools export in, the one that best gives the mesh the proportions of a level.
Metres likeliestUnit(const MeshFigures& figures) {
    constexpr double usualLength = 70;
    constexpr double usualLowWall = 1.5;
    // Each comes with how much rarer it is. The last three are inches, feet, and the unit of the Cube engine.
    constexpr std::array<std::pair<Metres, double>, 8> units{
        {{1, 0}, {0.01F, 0}, {0.001F, 0}, {100, 0}, {1000, 1}, {0.0254F, 1}, {0.3048F, 1.5}, {0.125F, 1.5}}};
    const auto misfit = [](double ratio) { return std::pow(std::log(ratio), 2); };
    const auto cost = [&](const std::pair<Metres, double>& unit) {
        return unit.second + misfit(figures.longest() * unit.first / usualLength) / 2 +
               (figures.walled() ? misfit(figures.lowWall * unit.first / usualLowWall) : 0);
    };
    const Metres best = std::ranges::min(units, {}, cost).first;
    const double longest = std::max<double>(figures.longest(), figures.size.z);
    if (longest * best > largestMapSide || longest * best < 6) {
        return static_cast<Metres>(std::pow(10, std::round(std::log10(usualLength / longest))));
    }
    return best;
}

/// What looks wrong with the scale, if anything does.
std::string scaleFault(const MeshFigures& figures, double scale) {
    const double length = figures.longest() * scale;
    if (const double longest = std::max(length, figures.size.z * scale); longest > largestMapSide) {
        return fmt::format("it would be {:.0f} m long, past the limit of {:g}", longest, largestMapSide);
    }
    if (length < 6) {
        return fmt::format("it would be only {:.2g} m long", length);
    }
    const bool giant = figures.walled() && length > 200 && figures.lowWall * scale >= 6;
    if (giant || (figures.walled() && length < 20 && figures.usualWall * scale < 0.9)) {
        return fmt::format("it is {:.0f} m long, and most of its walls are {} {:.{}f} m high", length,
                           giant ? "over" : "under", (giant ? figures.lowWall : figures.usualWall) * scale,
                           giant ? 0 : 1);
    }
    return "";
}

} // namespace

MeshAdvice adviceOn(const Mesh& mesh, Metres scale, UpAxis up) {
    constexpr Metres narrowest = 2;
    constexpr double leastGround = 4; // In square metres.
    const UpAxis otherAxis = up == UpAxis::Y ? UpAxis::Z : UpAxis::Y;
    const MeshFigures given(mesh, up);
    const MeshFigures other(mesh, otherAxis);
    const Vec3 size = given.size * scale;
    MeshAdvice advice{scale, standsOnEdge(given, other) ? otherAxis : up};
    advice.hopeless = std::max({size.x, size.y, size.z}) > largestMapSide ||
                      std::min(size.x, size.y) < narrowest || given.levelArea * scale * scale < leastGround;

    std::vector<std::string> faults;
    std::vector<std::string> flags;
    const MeshFigures& upright = advice.up == up ? given : other;
    if (const std::string fault = scaleFault(upright, scale);
        !fault.empty() && likeliestUnit(upright) != scale) {
        advice.scale = likeliestUnit(upright);
        faults.push_back(fmt::format("at {:g} m a unit {}", scale, fault));
        flags.push_back(fmt::format("--scale {:g}", advice.scale));
    }
    if (advice.up != up) {
        faults.push_back(fmt::format("with {} up it seems to stand on its edge",
                                     upAxisNames[static_cast<std::size_t>(up)]));
        flags.push_back(fmt::format("--up {}", upAxisNames[static_cast<std::size_t>(advice.up)]));
    }
    if (!faults.empty()) {
        advice.complaint = fmt::format("{}; try {}", fmt::join(faults, ", and "), fmt::join(flags, " "));
    }
    if (!faults.empty() && advice.scale != scale) {
        advice.complaint += fmt::format(", which makes it {:.0f} by {:.0f} m", upright.size.x * advice.scale,
                                        upright.size.y * advice.scale);
    }
    if (faults.empty() && advice.hopeless) {
        advice.complaint =
            fmt::format("it is {:.3g} by {:.3g} m, with no ground to fight on; export the level's "
                        "floors too, and check --scale and --up",
                        size.x, size.y);
    }
    return advice;
}

} // namespace sandtable
