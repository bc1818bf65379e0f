#pragma once

#include "soldier/self.hpp"

namespace sandtable::ai {

/// Self-preservation: runs from a grenade and waits for it to go off. The soldier's task resumes afterwards.
class Dodge {
public:
    /// Where to be on this step, or nothing when he is free to get on with his task.
    std::optional<Vec3> refuge(const Context& ctx, const Self& self);

private:
    std::optional<Vec3> refuge_;
    std::optional<Moment> reactsAt_;
    Moment checked_;
};

} // namespace sandtable::ai
