#pragma once

#include <sandtable/ai/status.hpp>
#include <stdexcept>

namespace sandtable {

/// A map is checked before it is fought on, so whatever the AI refuses is the engine's own fault.
inline void accepted(const ai::Status& status) {
    if (!status) {
        throw std::logic_error("the AI refused what the engine gave it: " + status.error);
    }
}

} // namespace sandtable
