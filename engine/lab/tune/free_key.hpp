#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/yaml/reader.hpp"

namespace sandtable {

/// A key that a search may change, as `--set` names it.
struct FreeKey {
    std::string key;
    Range range;
};

/// A free key, as a map has it.
struct Dial {
    FreeKey free;
    std::optional<double> present; ///< Nothing if neither the map nor the stock says what it is.
    bool whole = false;

    /// Where the present value lies, from 0 at the low end of the range to 1. It may be outside.
    double home() const {
        return present ? (*present - free.range.min) / (free.range.max - free.range.min) : 0.5;
    }
    /// The value at such a place, rounded to what a designer would type.
    double valueAt(double share) const;
    double shareAt(double value) const {
        return (value - free.range.min) / (free.range.max - free.range.min);
    }
    std::string setting(double value) const;
};

/// Throws `InputError` unless the map takes the key at both ends of its range.
Dial dialFor(const Node& map, const Assets& assets, const FreeKey& free);

} // namespace sandtable
