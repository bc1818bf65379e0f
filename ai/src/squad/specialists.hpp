#pragma once

#include "squad/firing_line.hpp"

namespace sandtable::ai {

/// Posts the marksmen and rushers, who have no lane. A marksman stays back while he has a view. A rusher
/// waits near the front, and charges in a press or when an enemy comes close.
void postSpecialists(const Context& ctx, const Party& party, const Engagement& fight, bool pressing);

} // namespace sandtable::ai
