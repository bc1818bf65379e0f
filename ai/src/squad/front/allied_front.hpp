#pragma once

#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// A squad's share of one line that it holds with the allied squads nearby who face the same enemy. Each of
/// them works out the same line, and takes the lanes on its own side. Nothing if it fights alone.
std::optional<Frontline> besideAllies(const Context& ctx, const Party& party, std::span<const Vec2> places,
                                      std::span<const Vec2> enemies, FrontlineRules rules);

} // namespace sandtable::ai
