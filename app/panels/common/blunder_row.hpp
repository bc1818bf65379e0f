#pragma once

#include "app/panels/common/widgets.hpp"

namespace sandtable {

/// Blunders have this colour wherever they are marked.
inline constexpr Colour blunderColour = colour::yellow;

/// A warning sign, of about so many pixels from its middle to its tip.
void drawBlunderSign(Vec2 centre, float size, Colour tint = blunderColour);

/// An entry of a list of blunders: its title and where to find it, over its sentence. True if it is clicked.
bool blunderRow(int id, std::string_view title, const std::string& where, const std::string& sentence);

} // namespace sandtable
