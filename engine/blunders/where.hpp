#pragma once

#include "engine/fight/frame.hpp"
#include "engine/fight/level.hpp"
#include "engine/script/condition.hpp"

namespace sandtable {

/// A moment at which a user's condition turned true of a soldier.
struct Match {
    Tick tick = 0;
    SoldierId soldier;
    Vec3 place;
};

/// Tests a Lua expression over `agent`, `squad` and the time on each living soldier of each frame.
class WhereWatch {
public:
    /// `level` must outlive this object. Throws `InputError` if the expression is wrong.
    WhereWatch(const Level& level, std::string_view expression);

    /// Adds those of whom it holds now and did not in the frame before. Throws `InputError` if it raises an
    /// error.
    void watch(const Frame& frame, std::vector<Match>& matches);

private:
    const Level& level_;
    Condition condition_;
    std::vector<bool> held_; ///< By id.
};

} // namespace sandtable
