#pragma once

#include "app/view/theme.hpp"

namespace sandtable {

/// How a team looks. Teams differ in shape as well as colour.
struct TeamLook {
    Colour colour = colour::blue;
    int corners = 0; ///< Of its marker; 0 is a disc.
    Degrees turn = 0;
};

/// A team with a colour in its name gets that colour, unless another has it. The rest take colours that stand
/// apart from those.
std::vector<TeamLook> looksFor(std::span<const std::string> teams);
/// For danger on the map, such as a kill zone or a flanker: a warm colour that is none of these teams'.
Colour alarmColourFor(std::span<const TeamLook> teams);

} // namespace sandtable
