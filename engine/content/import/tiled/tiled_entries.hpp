#pragma once

#include "engine/content/import/tiled/tiled_features.hpp"

namespace sandtable::tiled {

/// The tree of a Sandtable map. Notes where each part came from, and adds to the warnings. Throws
/// `InputError`.
Node mapTreeOf(const Drawing& drawing, Features& features, SourceMap& sources);

} // namespace sandtable::tiled
