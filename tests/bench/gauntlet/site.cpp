#include "tests/bench/gauntlet/site.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sandtable::gauntlet {
namespace {

/// Apart from the streams that draw the ground.
constexpr std::uint64_t castingStream = 100;

std::string placeText(Vec3 point) {
    return fmt::format("[{:.2f}, {:.2f}, {:.2f}]", point.x, point.y, point.z);
}

std::string rectText(const Box& box) {
    return fmt::format("rect: [{:.2f}, {:.2f}, {:.2f}, {:.2f}]", box.min.x, box.min.y, box.size().x,
                       box.size().y);
}

} // namespace

std::string mapText(const Site& site, Scenario scenario, std::uint64_t seed) {
    ai::Random random(seed, castingStream);
    const char* fifth = chance(random, 0.3F) ? "marksman" : "rifleman";
    const char* sixth = chance(random, 0.3F) ? "rusher" : "rifleman";
    const auto squad = [&](const char* name, const char* team, Vec3 at, const std::string& orders) {
        return fmt::format("  - name: {}\n    team: {}\n    at: {}\n    {}\n"
                           "    members: [rifleman, {{archetype: rifleman, weapons: [rifle, pistol, {{name: "
                           "frag, rounds: 1}}, smoke]}},"
                           " gunner, grenadier, {}, {}]\n",
                           name, team, placeText(at), orders, fifth, sixth);
    };
    if (scenario == Scenario::Meeting) {
        return site.ground + "squads:\n" +
               squad("west", "blue", site.starts[0], "goal: " + placeText(site.goals[0])) +
               squad("east", "red", site.starts[1], "goal: " + placeText(site.goals[1]));
    }
    std::string zones = fmt::format("zones:\n  - {{name: held, kind: defend, storey: {}, {}}}\n",
                                    site.heldStorey, rectText(site.held));
    if (const std::optional<Box>& works = site.strongpoint) {
        const Box covered{{std::max(works->min.x - 45, 0.0F), std::max(works->min.y - 15, 0.0F)},
                          {works->min.x - 2, works->max.y + 15}};
        zones += fmt::format("  - {{name: works, kind: fortification, storey: {}, {}, kill_zone: {{{}}}}}\n",
                             site.heldStorey, rectText(*works), rectText(covered));
    }
    // The defenders know from which side the attack comes, though not by which way.
    const std::string defence =
        fmt::format("facing: {:.0f}\n    zones: [held{}]", headingOf(site.starts[0].xy() - site.post.xy()),
                    site.strongpoint ? ", works" : "");
    return site.ground + zones + "squads:\n" +
           squad("west", "blue", site.starts[0], "goal: " + placeText(site.post)) +
           squad("east", "red", site.post, defence);
}

Sketch::Sketch(Vec2 size)
    : text_(fmt::format("version: 1\nsize: [{:g}, {:g}]\nobstacles:\n", size.x, size.y)) {}

void Sketch::add(std::string_view kind, std::string_view shape, std::string_view more) {
    text_ += fmt::format("  - {{kind: {}, {}{}{}}}\n", kind,
                         storey_ > 0 ? fmt::format("storey: {}, ", storey_) : "", shape, more);
}

void Sketch::rect(std::string_view kind, const Box& box, std::string_view more) {
    add(kind, rectText(box), more);
}

void Sketch::line(std::string_view kind, const std::vector<Vec2>& points, std::string_view more) {
    std::string list;
    for (const Vec2 point : points) {
        list += fmt::format("{}[{:.2f}, {:.2f}]", list.empty() ? "" : ", ", point.x, point.y);
    }
    add(kind, "line: [" + list + "]", more);
}

void Sketch::circle(std::string_view kind, Vec2 centre, Metres radius) {
    add(kind, fmt::format("circle: [{:.2f}, {:.2f}, {:.2f}]", centre.x, centre.y, radius), "");
}

bool Sketch::claim(const Box& box) {
    if (std::ranges::any_of(taken_, [&](const Box& other) { return other.overlaps(box); })) {
        return false;
    }
    reserve(box);
    return true;
}

void Sketch::goUp() {
    ++storey_;
    taken_.clear();
}

} // namespace sandtable::gauntlet
