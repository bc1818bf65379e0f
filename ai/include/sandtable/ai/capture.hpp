#pragma once

#include <sandtable/ai/outline.hpp>

#include <functional>

namespace sandtable::ai {

/// Takes a capture's bytes in order, about once a second. Returning false ends the capture.
using ByteSink = std::function<bool(std::string_view bytes)>;

struct TeamName {
    TeamId team{};
    std::string name{};
};

/// What the debugger needs of the host, and the AI does not.
struct CaptureDef {
    std::string title{};
    std::vector<Outline> obstacles{};
    std::vector<TeamName> teams{}; ///< One that is left out is shown by its id.
};

/// A shot of the host's, for the debugger to draw.
struct Shot {
    SoldierId by{};
    Vec3 end{};
    SoldierId hit{}; ///< None for a miss.
    float damage = 0;
};

} // namespace sandtable::ai
