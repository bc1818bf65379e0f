#include "app/view/team_looks.hpp"

#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

struct NamedColour {
    std::string_view name;
    Colour colour;
};

/// In the order in which teams with other names take them. The dark ones are lifted to show on the ground.
constexpr auto teamColours = std::to_array<NamedColour>(
    {{"blue", colour::blue},     {"orange", colour::orange}, {"green", rgb(0x7ddb5a)},
     {"purple", colour::violet}, {"yellow", rgb(0xf2de5c)},  {"pink", rgb(0xf78fc5)},
     {"red", rgb(0xff453a)},     {"cyan", rgb(0x4fe3ee)},    {"white", rgb(0xf2f4f7)},
     {"magenta", rgb(0xf04fe0)}, {"brown", rgb(0xa9713f)},   {"teal", rgb(0x2aa79b)},
     {"olive", rgb(0x9a9a35)},   {"lime", rgb(0xc3f53c)},    {"gold", rgb(0xdcab2a)},
     {"tan", rgb(0xd6b98c)},     {"navy", rgb(0x4a62d8)},    {"violet", rgb(0x9d5cf0)},
     {"crimson", rgb(0xdc2850)}, {"silver", rgb(0xc3c9d2)},  {"grey", rgb(0xa3a3a3)},
     {"gray", rgb(0xa3a3a3)},    {"black", rgb(0x747983)}});
constexpr std::array<std::pair<int, Degrees>, 6> teamShapes{
    {{0, 0}, {4, 0}, {4, 45}, {5, -90}, {6, 0}, {3, -90}}};
/// Colours this far apart, over their three channels of 0 to 255, are told apart at a glance.
constexpr float clearlyApart = 85;

/// To the nearest of the teams that have a colour, up to `clearlyApart`.
float colourGap(Colour colour, std::span<const TeamLook> teams) {
    const auto channels = [](Colour of) {
        const ImVec4 shares = ImGui::ColorConvertU32ToFloat4(of);
        return Vec3{shares.x, shares.y, shares.z} * 255;
    };
    float least = clearlyApart;
    for (const TeamLook& team : teams) {
        least = team.colour != 0 ? std::min(least, length(channels(colour) - channels(team.colour))) : least;
    }
    return least;
}

/// The colour that a word of the name is, as in "Red", "red_2" or "Team Red"; zero if none.
Colour colourNamedIn(std::string name) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '_' || c == '-' || (c >= '0' && c <= '9'); }, ' ');
    for (const std::string_view word : splitWords(name)) {
        if (const std::optional<std::size_t> index = findName(word, namesOf(teamColours))) {
            return teamColours[*index].colour;
        }
    }
    return 0;
}

} // namespace

std::vector<TeamLook> looksFor(std::span<const std::string> teams) {
    // The colours run out long before this many teams, and then repeat with other shapes.
    const std::size_t distinct = std::min(teams.size(), teamColours.size());
    std::vector<TeamLook> looks(distinct, {0});
    for (const bool wholeName : {true, false}) {
        for (std::size_t i = 0; i < distinct; ++i) {
            const Colour named = colourNamedIn(teams[i]);
            if (named != 0 && findName(teams[i], namesOf(teamColours)).has_value() == wholeName &&
                colourGap(named, looks) > 0) {
                looks[i].colour = named;
            }
        }
    }
    for (TeamLook& look : looks) {
        if (look.colour == 0) {
            look.colour = std::max_element(teamColours.begin(), teamColours.end(),
                                           [&](const NamedColour& a, const NamedColour& b) {
                                               return colourGap(a.colour, looks) < colourGap(b.colour, looks);
                                           })
                              ->colour;
        }
    }
    // Blue is a disc on every map, wherever it is listed.
    const auto blue = static_cast<std::size_t>(
        std::find_if(looks.begin(), looks.end(), [](const TeamLook& l) { return l.colour == colour::blue; }) -
        looks.begin());
    looks.resize(teams.size());
    for (std::size_t i = 0; i < looks.size(); ++i) {
        const std::size_t rank = blue == distinct || i > blue ? i : (i + 1) % (blue + 1);
        looks[i].colour = looks[i % distinct].colour;
        std::tie(looks[i].corners, looks[i].turn) = teamShapes[rank % teamShapes.size()];
    }
    return looks;
}

Colour alarmColourFor(std::span<const TeamLook> teams) {
    return std::max({colour::red, rgb(0xffb040), rgb(0xff5fd2), colour::white},
                    [&](Colour a, Colour b) { return colourGap(a, teams) < colourGap(b, teams); });
}

} // namespace sandtable
