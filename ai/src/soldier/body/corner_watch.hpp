#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// Works out the door or corner by which an enemy who is out of sight would come into it.
class CornerWatch {
public:
    /// Call on each thought. `footing` is where he fires from.
    void think(const Context& ctx, const Self& self, Vec3 footing);
    const std::optional<Vec3>& corner() const { return corner_; }

    void serialise(auto& w) {
        w("corner", corner_);
        w("found", found_);
        w("checked", checked_);
    }

private:
    std::optional<Vec3> corner_;
    std::optional<Vec3> found_; ///< By himself, rather than given in his orders.
    Moment checked_;
};

} // namespace sandtable::ai
