#include "tests/bench/gauntlet/families.hpp"

#include <fmt/core.h>

namespace sandtable::gauntlet {
namespace {

/// Each thing keeps this much clear round it, so that a soldier can pass between any two.
constexpr Metres elbowRoom = 0.8F;

std::string turnedBy(Degrees angle) {
    return fmt::format(", angle: {:.0f}", angle);
}

/// The ground that a rect takes up once it is turned.
Box sweptBy(Vec2 centre, Vec2 size, Degrees angle) {
    const Vec2 way = ai::direction(angle);
    const Vec2 reach{std::abs(way.x), std::abs(way.y)};
    return boxAt(centre, {dot(reach, size), dot(reach, {size.y, size.x})}).grown(elbowRoom);
}

/// The sides start at the two ends, and the defenders hold the ground round `post`.
Site endToEnd(Vec2 size, Metres y, Vec2 post) {
    const Vec3 west{6, y, 0};
    const Vec3 east{size.x - 6, y, 0};
    return {"", {west, east}, {east, west}, {post, 0}, {{post.x - 16, 6}, {size.x - 4, size.y - 6}}};
}

void keepPlacesClear(Sketch& sketch, const Site& site) {
    for (const Vec3 place : {site.starts[0], site.starts[1], site.post}) {
        sketch.reserve(boxAt(place.xy(), {3, 12}));
    }
}

struct Feature {
    const char* kind;
    Vec2 size;
    bool round = false;
};

Feature fieldFeature(ai::Random& random) {
    const float pick = random.uniform();
    const float scale = random.uniform();
    if (pick < 0.6F) {
        return {"low", {0.9F, 2 + 4 * scale}};
    }
    if (pick < 0.74F) {
        return {"low", Vec2{1, 1} * (1.6F + scale), true};
    }
    if (pick < 0.86F) {
        return {"wall", {0.8F, 2 + 3 * scale}};
    }
    if (pick < 0.92F) {
        return {"wall", {3 + scale, 3 + 3 * scale}};
    }
    return pick < 0.98F ? Feature{"thin", {0.4F, 4 + 4 * scale}}
                        : Feature{"water", Vec2{1, 1} * (6 + 4 * scale), true};
}

/// Four walls, each with a gap to walk through, and windows toward the streets that run north and south.
void drawShell(Sketch& sketch, ai::Random& random, const Box& block) {
    const std::vector<Vec2> corners = outlineOf(block);
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[i + 1];
        const Vec2 way = unit(to - from);
        const Vec2 opening = mix(from, to, random.between(0.25F, 0.4F));
        sketch.line("wall", {from, opening - way});
        sketch.line("wall", {opening + way, to});
        const Vec2 window = mix(from, to, random.between(0.68F, 0.8F));
        sketch.line("window", {window - way, window + way});
    }
    sketch.rect("low", boxAt(pointIn(random, block.grown(-3.5F)), {0.9F, 3}));
}

void drawBlock(Sketch& sketch, ai::Random& random, const Box& block) {
    const float pick = random.uniform();
    if (pick < 0.15F) {
        return; // An empty lot, on which cars may park.
    }
    sketch.reserve(block.grown(elbowRoom));
    pick < 0.45F ? drawShell(sketch, random, block) : sketch.rect("wall", block, ", height: 8");
}

/// Blocks from west to east between two depths, with a side street between each two.
void drawBlocks(Sketch& sketch, ai::Random& random, const Box& row) {
    const auto count = static_cast<int>(wholeMetres(random, 4, 5));
    const Metres pitch = row.size().x / static_cast<float>(count);
    Metres west = row.min.x;
    for (int i = 1; i <= count; ++i) {
        const Metres gap = i < count ? wholeMetres(random, 4, 7) : 0;
        const Metres shift = i < count ? wholeMetres(random, -3, 3) : 0;
        const Metres east = std::round(row.min.x + pitch * static_cast<float>(i) + shift - gap / 2);
        drawBlock(
            sketch, random,
            {{west, row.min.y + wholeMetres(random, 0, 2)}, {east, row.max.y - wholeMetres(random, 0, 2)}});
        west = east + gap;
    }
}

/// Tries so many times to put something in an area.
void scatter(Sketch& sketch, ai::Random& random, const Box& area, Feature thing, Degrees spread, int tries) {
    for (int i = 0; i < tries; ++i) {
        const Vec2 centre = pointIn(random, area);
        const Degrees angle = random.between(-spread, spread);
        if (sketch.claim(sweptBy(centre, thing.size, angle))) {
            sketch.rect(thing.kind, boxAt(centre, thing.size), turnedBy(angle));
        }
    }
}

} // namespace

Site coverField(std::uint64_t seed) {
    ai::Random random(seed, 1);
    const Vec2 size{wholeMetres(random, 120, 140), wholeMetres(random, 70, 90)};
    const auto mirrored = [&](Vec2 point) { return Vec2{size.x - point.x, point.y}; };
    Site site = endToEnd(size, size.y / 2, {size.x - 22, size.y / 2});
    Sketch sketch(size);
    keepPlacesClear(sketch, site);
    sketch.reserve(boxAt(mirrored(site.post.xy()), {3, 12}));
    if (chance(random, 0.4F)) {
        const Box works = boxAt({30, size.y / 2 + wholeMetres(random, -10, 10)}, {4, 10});
        const std::vector<Vec2> bags = outlineOf(works);
        sketch.reserve(works.grown(2));
        sketch.line("low", {bags[0], bags[1], bags[2], bags[3]}, ", thickness: 0.7");
        sketch.line("low", {mirrored(bags[0]), mirrored(bags[1]), mirrored(bags[2]), mirrored(bags[3])},
                    ", thickness: 0.7");
        site.strongpoint = boxAt(mirrored(middleOf(works)), works.size());
    }
    const auto tries = static_cast<int>(size.x * size.y / random.between(130, 220));
    for (int i = 0; i < tries; ++i) {
        const Feature feature = fieldFeature(random);
        const Vec2 centre = pointIn(random, {{13, 5}, {size.x / 2, size.y - 5}});
        const Degrees angle = feature.round ? 0 : random.between(-40, 40);
        const Box swept = sweptBy(centre, feature.size, angle);
        if (swept.max.x > size.x / 2 || !sketch.claim(swept)) {
            continue;
        }
        for (const auto& [at, turn] : {std::pair(centre, angle), std::pair(mirrored(centre), -angle)}) {
            feature.round ? sketch.circle(feature.kind, at, feature.size.x / 2)
                          : sketch.rect(feature.kind, boxAt(at, feature.size), turnedBy(turn));
        }
    }
    site.ground = sketch.text();
    return site;
}

Site streets(std::uint64_t seed) {
    constexpr Metres alley = 6;
    ai::Random random(seed, 2);
    const Metres north = alley + wholeMetres(random, 13, 18);
    const Metres south = north + wholeMetres(random, 15, 24);
    const Vec2 size{wholeMetres(random, 116, 136), south + wholeMetres(random, 13, 18) + alley};
    const Metres middle = (north + south) / 2;
    Site site = endToEnd(size, middle, {size.x - 22, middle});
    Sketch sketch(size);
    keepPlacesClear(sketch, site);
    drawBlocks(sketch, random, {{8, alley}, {size.x - 8, north}});
    drawBlocks(sketch, random, {{8, south}, {size.x - 8, size.y - alley}});
    if (chance(random, 0.4F)) {
        const Metres x = site.post.x - 9;
        sketch.line("low", {{x, middle - 4}, {x, middle + 4}}, ", thickness: 0.7");
        site.strongpoint = Box{{x, middle - 4}, {x + 4, middle + 4}};
        sketch.reserve(site.strongpoint->grown(1));
    }
    const Box road{{14, north + 1}, {size.x - 14, south - 1}};
    const Box town{{12, 3}, {size.x - 12, size.y - 3}};
    const Feature bus{"wall", {2.4F, 7}};
    const Feature car{"low", {1.8F, 4.2F}};
    const Feature bin{"low", {1.2F, 2}};
    scatter(sketch, random, boxAt(middleOf(road), {40, 8}), bus, 35, 2);
    scatter(sketch, random, road, car, 45, 45);
    scatter(sketch, random, town, car, 20, 15);
    scatter(sketch, random, town, bin, 5, 60);
    site.ground = sketch.text();
    return site;
}

} // namespace sandtable::gauntlet
