#include "rulebook/wording.hpp"
#include <sandtable/core/spelling.hpp>
#include <sandtable/core/tree_words.hpp>

namespace sandtable::ai {

namespace {

constexpr std::array<std::string_view, cueCount> cueNames{"distance",
                                                          "rise",
                                                          "progress",
                                                          "lob_chance",
                                                          "target_armour",
                                                          "health",
                                                          "suppression",
                                                          "speed",
                                                          "confidence",
                                                          "enemies",
                                                          "visible",
                                                          "urgent",
                                                          "stealth",
                                                          "wading",
                                                          "water_between",
                                                          "target_wading",
                                                          "thin_wall",
                                                          "solid_wall",
                                                          "spray",
                                                          "suppress",
                                                          "snipe",
                                                          "scan",
                                                          "multiple_enemies",
                                                          "long_distance",
                                                          "medium_distance",
                                                          "short_distance",
                                                          "moving_forward",
                                                          "moving_backward",
                                                          "restricted_movement",
                                                          "ambush",
                                                          "seek",
                                                          "fleeing",
                                                          "in_hand",
                                                          "rounds",
                                                          "supply",
                                                          "fitness"};

/// Finds a name in any letter case. An exact match wins.
Status findAmong(std::string_view noun, std::string_view name, std::span<const std::string_view> names,
                 std::size_t& place) {
    auto found = std::ranges::find(names, name);
    found = found != names.end() ? found : std::ranges::find_if(names, [&](std::string_view each) {
        return lowered(each) == lowered(name);
    });
    place = static_cast<std::size_t>(found - names.begin());
    return found != names.end() ? Status{} : unknownName(noun, name, names);
}

} // namespace

std::string textOf(const TreeTest& test, std::span<const WeaponFacts> weapons, bool passed) {
    const std::string cue = (ofOneWeapon(test.cue) ? weapons[test.weapon.index()].name + "." : "")
                                .append(cueNames[static_cast<std::size_t>(test.cue)]);
    if (yesOrNo(test.cue)) {
        return passed ? cue : "not " + cue;
    }
    return cue + (passed ? " < " : " >= ") + numeral(test.below);
}

Status readOption(std::string_view text, std::span<const WeaponFacts> weapons, WeaponMode& option) {
    std::vector<WeaponMode> options;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < weapons.size(); ++i) {
        for (std::uint32_t mode = 0; mode <= (weapons[i].modes.size() > 1 ? weapons[i].modes.size() : 0);
             ++mode) {
            names.push_back(
                nameOf(options.emplace_back(WeaponMode{WeaponId::fromIndex(i), {mode}}), weapons));
        }
    }
    std::size_t place = 0;
    Status status =
        findAmong("weapon", trimmed(text), std::vector<std::string_view>(names.begin(), names.end()), place);
    option = status ? options[place] : option;
    return status;
}

Status readTest(std::string_view text, std::span<const WeaponFacts> weapons, TreeTest& test) {
    const std::size_t sign = text.find_first_of("<>=");
    const std::string_view subject = trimmed(text.substr(0, sign));
    const std::size_t dot = subject.rfind('.');
    if (subject.substr(dot + 1).empty()) {
        return {"write a test such as 'visible' or 'distance < 10', and not " + cited(text)};
    }
    std::size_t place = 0;
    if (Status status = findAmong("cue", subject.substr(dot + 1), cueNames, place); !status) {
        return status;
    }
    const auto cue = static_cast<Cue>(place);
    const bool less = sign != std::string_view::npos && text[sign] == '<';
    const float below = numberIn(std::string(less ? trimmed(text.substr(sign + 1)) : "0")).value_or(INFINITY);
    const bool wellFormed = yesOrNo(cue) ? sign == std::string_view::npos : less && std::isfinite(below);
    if (!wellFormed || ofOneWeapon(cue) != (dot != std::string_view::npos)) {
        return {"write this test as '" +
                std::string(ofOneWeapon(cue) ? "rifle." : "").append(cueNames[place]) +
                (yesOrNo(cue) ? "'" : " < 0.5'") + ", and not as " + cited(text)};
    }
    WeaponMode option;
    Status status = ofOneWeapon(cue) ? readOption(subject.substr(0, dot), weapons, option) : Status{};
    test = {cue, option.weapon, below};
    return status;
}

} // namespace sandtable::ai
