#include "engine/blunders/blunder.hpp"

#include <fmt/format.h>

namespace sandtable {

float Blunder::severity() const {
    const float harm = damage / 40 + (fatal ? 2.0F : 0.0F);
    switch (kind) {
    case BlunderKind::WallFire: return 0.5F + count / 40;
    case BlunderKind::IdleUnderFire: return lasted / 4 + harm;
    case BlunderKind::Stall: return lasted / 30;
    case BlunderKind::Stuck: return lasted / 3 + harm;
    case BlunderKind::Dither: return count / 4;
    case BlunderKind::WrongSide: return lasted / 5 + harm;
    case BlunderKind::FriendlyFire: return 0.6F + harm * 1.5F;
    case BlunderKind::WrongWay: return count / 6 + harm;
    case BlunderKind::Bunching: return count / 4 * std::sqrt(lasted / 8);
    }
    return 0;
}

std::string describe(const Blunder& blunder, const Map* map) {
    const auto shown = [&](SoldierId id) { return (map != nullptr ? map->shown(id) : id).value; };
    const std::string cost =
        blunder.fatal
            ? ", and dies"
            : (blunder.damage >= 0.5F ? fmt::format(", and loses {:.0f} health", blunder.damage) : "");
    const auto sentence = [&](const char* pattern) {
        constexpr std::array<std::string_view, 3> choices{"places", "targets", "weapons"};
        return fmt::format(fmt::runtime(std::string("Soldier {he} ") + pattern + "."),
                           fmt::arg("he", shown(blunder.soldier)), fmt::arg("other", shown(blunder.other)),
                           fmt::arg("n", std::lround(blunder.count)),
                           fmt::arg("s", std::max(std::lround(blunder.lasted), 1L)), fmt::arg("cost", cost),
                           fmt::arg("damage", std::max(std::lround(blunder.damage), 1L)),
                           fmt::arg("choices", choices[static_cast<std::size_t>(blunder.between)]));
    };
    switch (blunder.kind) {
    case BlunderKind::WallFire:
        return sentence(blunder.other
                            ? "fires {n} rounds in {s} s toward soldier {other}, whom they cannot reach"
                            : "fires {n} rounds in {s} s that come near no enemy");
    case BlunderKind::IdleUnderFire:
        return sentence(
            "is shot at in the open by soldier {other} for {s} s, neither moves nor answers{cost}");
    case BlunderKind::Stall:
        return sentence(blunder.count > 0
                            ? "and his squad get no nearer to their goal, {n} m off, and do no harm for {s} s"
                            : "and his squad find no new ground and do no harm for {s} s");
    case BlunderKind::Stuck: return sentence("tries to move for {s} s and gets nowhere{cost}");
    case BlunderKind::Dither: return sentence("goes to and fro between two {choices} {n} times in {s} s");
    case BlunderKind::WrongSide:
        return sentence("keeps to the side of his cover that soldier {other} is firing from for {s} s{cost}");
    case BlunderKind::FriendlyFire:
        return sentence(blunder.fatal ? "kills a friend, soldier {other}"
                                      : "does {damage} damage to a friend, soldier {other}");
    case BlunderKind::WrongWay:
        return sentence("means to get away, but runs {n} m toward soldier {other}{cost}");
    case BlunderKind::Bunching:
        return sentence("is one of {n} who stay within one blast of each other in contact for {s} s");
    }
    return {};
}

std::string_view titleOf(BlunderKind kind) {
    constexpr std::array<std::string_view, blunderKindNames.size()> titles{
        "Firing at a wall", "Idle under fire",       "Stalled", "Stuck", "Dithering", "Wrong side of cover",
        "Friendly fire",    "Running the wrong way", "Bunching"};
    return titles[static_cast<std::size_t>(kind)];
}

void sortWorstFirst(std::vector<Blunder>& blunders) {
    std::ranges::stable_sort(blunders, std::greater<>(), &Blunder::severity);
}

} // namespace sandtable
