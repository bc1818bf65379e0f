#pragma once

#include <sandtable/ai/explain.hpp>

#include <array>
#include <string_view>

namespace sandtable::ai {

/// Why an action or a manoeuvre runs, declines or ends: one of the library's reasons, or a few words of its
/// own.
struct Rationale {
    Reason reason = Reason::None;
    std::string_view words{}; ///< They must outlast the return from the call. The first 60 bytes are kept.

    constexpr Rationale() = default;
    constexpr Rationale(Reason stock) : reason(stock) {}
    constexpr Rationale(const char* own) : words(own) {}
    constexpr Rationale(std::string_view own) : words(own) {}
};

/// What a host's action remembers for one soldier, or its manoeuvre for one squad. The numbers start at 0,
/// and are saved and loaded with the rest of the AI's state. An id or a time fits in one.
using BehaviourMemory = std::array<double, 8>;

} // namespace sandtable::ai
