#pragma once

#include "engine/content/yaml/yaml.hpp"

namespace sandtable {

/// How one version of a map differs from another.
struct MapEdits {
    std::vector<std::string> overrides; ///< Each `KEY=VALUE` that, given to `--set`, makes the edits.
    std::vector<std::string> words;     ///< As in "squads.alpha.courage from 1 to 2".
};

MapEdits editsBetween(const Node& saved, const Node& edited);

} // namespace sandtable
