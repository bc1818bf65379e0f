#pragma once

#include "engine/content/import/import.hpp"
#include "engine/content/import/tiled/tiled_drawing.hpp"

namespace sandtable::tiled {

/// A conversion, and whether it is any use.
struct Attempt {
    enum class Outcome : std::uint8_t {
        Level,
        Empty, ///< Nothing on the map has a kind.
        Solid, ///< Nothing can be walked on.
    };

    Outcome outcome = Outcome::Level;
    Imported imported;
    Origin cover{};            ///< The largest thing that blocks walking,
    std::string coverHandle{}; ///< and a name that picks it out.
};

/// Converts the map, short of adding soldiers. Throws `InputError`.
Attempt attemptImport(const Drawing& drawing, const ImportOptions& options);

} // namespace sandtable::tiled
