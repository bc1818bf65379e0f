#include "tests/support/fields.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

#include <array>
#include <cmath>

namespace sandtable::test {
namespace {

constexpr const char* twoSquads = R"(size: [130, 80]
squads:
  - {name: alpha, team: blue, at: [6, 40], goal: [124, 40], members: &six [rifleman, rifleman, gunner, grenadier, rifleman, rifleman]}
  - {name: bravo, team: red, at: [124, 40], goal: [6, 40], members: *six}
obstacles:
)";

} // namespace

std::string randomField(std::uint64_t seed) {
    ai::Random random(seed, 0);
    std::string yaml = twoSquads;
    constexpr std::array kinds{"low",  "low",    "low",  "low",   "low", "wall",
                               "wall", "window", "thin", "water", "pit"};
    for (int i = 0; i < 70; ++i) {
        const float x = random.between(16, 110);
        const float y = random.between(2, 76);
        const float size = random.between(1.5F, 6);
        const float angle = random.between(0, 180);
        const std::array shapes{
            fmt::format("rect: [{}, {}, {}, 1], angle: {}", x, y, size, angle),
            fmt::format("circle: [{}, {}, {}]", x, y, size / 3),
            fmt::format("line: [[{0}, {1}], [{2}, {1}], [{2}, {3}]]", x, y, x + size / 2, y + size),
            fmt::format("polygon: [[{0}, {1}], [{2}, {3}], [{0}, {4}]]", x, y, x + size / 2, y + angle / 90,
                        y + size)};
        const char* kind = kinds[random.next() % kinds.size()];
        yaml += fmt::format("  - {{kind: {}, {}}}\n", kind, shapes[random.next() % shapes.size()]);
    }
    return yaml;
}

std::string coverField(std::uint64_t seed) {
    ai::Random random(seed, 1);
    std::string yaml = twoSquads;
    for (int i = 0; i < 40; ++i) {
        const float x = random.between(14, 63);
        const float y = random.between(2, 74);
        const float length = random.between(1.5F, 5);
        const float angle = random.between(-40, 40);
        const char* kind = random.uniform() < 0.75F ? "low" : "wall";
        for (const float side : {1.0F, -1.0F}) {
            yaml += fmt::format("  - {{kind: {}, rect: [{}, {}, 1, {}], angle: {}}}\n", kind,
                                64.5F + side * (x - 65), y, length, side * angle);
        }
    }
    return yaml;
}

namespace {

std::string boxesOnly(int side, int boxes) {
    ai::Random random(1, 0);
    const auto size = static_cast<float>(side);
    std::string text = fmt::format("size: [{0}, {0}]\nobstacles:\n", side);
    for (int i = 0; i < boxes; ++i) {
        const std::array numbers{random.between(2, size - 6), random.between(2, size - 6),
                                 random.between(1, 4), random.between(1, 4), random.between(0, 90)};
        text += fmt::format("  - {{kind: {}, rect: [{:.1f}, {:.1f}, {:.1f}, {:.1f}], angle: {:.0f}}}\n",
                            i % 3 == 0 ? "wall" : "low", numbers[0], numbers[1], numbers[2], numbers[3],
                            numbers[4]);
    }
    return text;
}

} // namespace

std::string crowdedField(int side, int boxes, int soldiers) {
    constexpr float leastSpacing = 16;
    const auto size = static_cast<float>(side);
    const int fronts = std::max((side + 50) / 100, 1);
    const int squads = soldiers / 5;
    const int toAnArmy = (squads + 2 * fronts - 1) / (2 * fronts);
    const int ranks = static_cast<int>(std::ceil(static_cast<float>(toAnArmy) * leastSpacing / size));
    const int files = (toAnArmy + ranks - 1) / ranks;
    std::string text = boxesOnly(side, boxes) + "squads:\n";
    for (int i = 0; i < squads; ++i) {
        const int front = i / 2 % fronts;
        const int place = i / 2 / fronts;
        const int rank = place / files;
        const float outward = i % 2 == 0 ? -1 : 1;
        const float middle = size * (static_cast<float>(front) + 0.5F) / static_cast<float>(fronts);
        const float y = size * (static_cast<float>(place % files) + 0.5F) / static_cast<float>(files);
        // Armies that stand back to back are of one team.
        text += fmt::format(
            "  - {{team: {}, at: [{:.1f}, {:.1f}], goal: [{:.1f}, {:.1f}], members: [rifleman, rifleman, "
            "gunner, grenadier, rifleman]}}\n",
            (i + front) % 2 == 0 ? "blue" : "red", middle + outward * (20 + 6 * static_cast<float>(rank)), y,
            middle - outward * 40, y);
    }
    return text;
}

std::string boxField(int side, int boxes, int soldiersATeam) {
    const auto size = static_cast<float>(side);
    std::string text = boxesOnly(side, boxes) + "squads:\n";
    const int squads = (soldiersATeam + 4) / 5;
    for (int i = 0; i < 2 * squads; ++i) {
        const bool west = i < squads;
        const float y = size * (static_cast<float>(i % squads) + 0.5F) / static_cast<float>(squads);
        text += fmt::format(
            "  - {{team: {}, at: [{:.1f}, {:.1f}], goal: [{:.1f}, {:.1f}], members: [{{count: {}}}]}}\n",
            west ? "blue" : "red", size * (west ? 0.3F : 0.7F), y, size * (west ? 0.9F : 0.1F), y,
            std::min(5, soldiersATeam - i % squads * 5));
    }
    return text;
}

} // namespace sandtable::test
