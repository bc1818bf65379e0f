#pragma once

#include <string>

namespace sandtable::ai {

/// True if a call did what was asked. If not, it has changed nothing, unless its own comment says otherwise.
struct [[nodiscard]] Status {
    std::string error{}; ///< What was wrong, in words for a log. Releases may word it differently.

    explicit operator bool() const { return error.empty(); }
};

} // namespace sandtable::ai
