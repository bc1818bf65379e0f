#pragma once

#include "soldier/body/self.hpp"

#include <sandtable/ai/fitness.hpp>

namespace sandtable::ai {

/// Reads from a soldier's senses and beliefs all that bears on his choice of weapon.
class SituationSense {
public:
    /// `features` is whether a selector will want them, as they cost some questions to the world.
    WeaponSituation read(const Context& ctx, const Self& self, bool inCover, Moment lastFired, bool features);

    void serialise(auto& w) {
        w("first_contact", firstContact_);
        w("room_checked", roomChecked_);
        w("cramped", cramped_);
    }

private:
    void readFeatures(const Context& ctx, const Self& self, WeaponSituation& situation);

    std::optional<Moment> firstContact_;
    Moment roomChecked_;
    bool cramped_ = false;
};

} // namespace sandtable::ai
