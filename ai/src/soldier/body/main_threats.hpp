#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// The few threats that a spot is judged against. With none known, it is one imagined in the watched
/// direction.
class MainThreats {
public:
    MainThreats(const Context& ctx, const Self& self, Vec3 near);

    /// 0..1: how well a soldier who hides in the spot is sheltered.
    float protection(const Context& ctx, const CoverSlot& spot) const;
    /// 0..1: the share of the threats that cannot see him there at all.
    float shelter(const Context& ctx, const CoverSlot& spot) const;
    /// 0..1: how good a shot he has from it.
    float lineOfFire(const Context& ctx, const Self& self, const CoverSlot& spot) const;
    /// Whether a slot turns its obstacle away from every one of them.
    bool allBehind(const CoverSlot& spot) const;
    /// -1..1: a guess at protection that asks nothing of the world.
    float facing(const CoverSlot& spot) const;

private:
    struct Source {
        Vec3 feet;
        float weight = 0;
    };

    FixedList<Source, 3> sources_; ///< The target first.
    bool imagined_ = false;
};

/// Whether a soldier who stands at `feet` could hit one at `enemy`, or beside the cover that he is behind.
bool canFireAt(const Context& ctx, Vec3 feet, Vec3 enemy);

} // namespace sandtable::ai
