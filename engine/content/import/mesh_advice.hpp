#pragma once

#include "engine/content/mesh/mesh.hpp"

namespace sandtable {

/// What the shape of a mesh says about the way that it is being read.
struct MeshAdvice {
    Metres scale = 1;        ///< The likeliest, which is the one given unless there is a complaint about it.
    UpAxis up = UpAxis::Y;   ///< Likewise.
    std::string complaint{}; ///< What looks wrong, and the flags that would mend it. Empty if nothing does.
    bool hopeless = false;   ///< As given, it cannot be a map at all.
};

MeshAdvice adviceOn(const Mesh& mesh, Metres scale, UpAxis up);

} // namespace sandtable
