#pragma once

#include "app/panels/common/panel_context.hpp"

namespace sandtable {

/// A row of buttons in the top bar, for `count` storeys. With `marksSoldiers`, each shows which teams are on
/// it.
void drawStoreySelector(const PanelContext& context, int count, bool marksSoldiers);

} // namespace sandtable
