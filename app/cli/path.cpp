#include "app/cli/commands.hpp"
#include "engine/content/io/text.hpp"
#include "engine/nav/nav_query.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sandtable::cli {
namespace {

constexpr Metres snapRadius = 0.5F;

constexpr Metres snapRise = 1;

struct RouteEnds {
    Vec3 from;
    Vec3 to;
    bool heightsGiven = false;
};

std::vector<RouteEnds> readPairs(const std::string& file) {
    const std::string text = readText(file, 256 * megabyte);
    std::vector<RouteEnds> pairs;
    Place place = Place::startOf(file);
    for (const std::string_view line : splitLines(text)) {
        const std::vector<std::string_view> words = splitWords(line.substr(0, line.find('#')));
        std::vector<float> numbers;
        for (const std::string_view word : words) {
            const std::optional<double> number = parseNumber(word);
            if (!number) {
                throw InputError(
                    place.at(place.line, static_cast<int>(word.data() - line.data()) + 1),
                    fmt::format("{} is not a number; each line must be 'x1 y1 x2 y2' or 'x1 y1 z1 x2 y2 z2'",
                                inQuotes(word)));
            }
            numbers.push_back(static_cast<float>(std::clamp(*number, -1e6, 1e6)));
        }
        if (numbers.size() == 4) {
            pairs.push_back({{numbers[0], numbers[1], 0}, {numbers[2], numbers[3], 0}});
        } else if (numbers.size() == 6) {
            pairs.push_back(
                {{numbers[0], numbers[1], numbers[2]}, {numbers[3], numbers[4], numbers[5]}, true});
        } else if (!numbers.empty()) {
            throw InputError(
                place,
                fmt::format("this line has {} numbers; each must be 'x1 y1 x2 y2' or 'x1 y1 z1 x2 y2 z2'",
                            numbers.size()));
        }
        ++place.line;
    }
    return pairs;
}

} // namespace

Exit path(const PathOptions& options, Streams io) {
    const Map map = loadMap(options.map);
    const std::vector<RouteEnds> pairs = readPairs(options.pairs);
    const Terrain terrain(map);
    const NavMesh mesh(terrain, map.place);
    NavQuery query(mesh, 1 / map.rules.tuning.mechanics.wadingShare);
    std::vector<Vec3> corners;
    for (const RouteEnds& pair : pairs) {
        const auto snap = [&](Vec3 end) {
            return pair.heightsGiven ? query.nearest(end, snapRadius, {.rise = snapRise})
                                     : query.nearest(terrain.onGround(end), snapRadius);
        };
        const std::optional<NavPoint> from = snap(pair.from);
        const std::optional<NavPoint> to = snap(pair.to);
        const bool found = from && to && query.route(*from, *to, corners) == ai::RouteStatus::Complete;
        io.out << (found ? fmt::format("{:.3f}\n", ai::pathLength(corners)) : "none\n");
    }
    return Exit::Done;
}

} // namespace sandtable::cli
