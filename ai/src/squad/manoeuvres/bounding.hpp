#pragma once

#include "squad/manoeuvres/line_places.hpp"

namespace sandtable::ai {

/// What the manoeuvres that move under fire have in common: the crew moves in alternating halves, one
/// covering while the other runs.
class Bounding : public ManoeuvreDefaults {
public:
    void serialise(auto& w) {
        w("started", started_);
        w("last_moving", lastMoving_);
    }

protected:
    /// Makes coverers of those who are new or have arrived. True once nobody has been running for `pause`.
    bool nextHalfMayGo(const Context& ctx, const Crew& crew, Crew::List members, Seconds pause);

    /// Reorders the members, and returns the half that goes next. `urgency` gives nothing for one who cannot
    /// go.
    template <class UrgencyOf>
    static Crew::List nextHalf(Crew::List members, UrgencyOf urgency) {
        std::sort(members.begin(), members.end(), [&](const Soldier* a, const Soldier* b) {
            const std::optional<float> first = urgency(*a);
            const std::optional<float> second = urgency(*b);
            return first != second ? first > second : a->id() < b->id();
        });
        const auto able =
            std::count_if(members.begin(), members.end(), [&](const Soldier* s) { return urgency(*s); });
        return members.first(
            std::min(static_cast<std::size_t>(able), std::max<std::size_t>(members.size() / 2, 1)));
    }

    struct Bound {
        Role role = Role::Bounder;
        Vec3 goal;
        Metres length = 0;
    };
    /// Sends a soldier one bound toward a goal, to cover if there is any. He keeps to his own side of the
    /// party.
    static void boundToward(const Context& ctx, const Party& party, const Crew& crew, const Soldier& soldier,
                            const Bound& bound);
    /// Call once that half has its orders.
    void callOut(const Context& ctx, const Crew& crew, Crew::List members);

private:
    Moment started_;
    Moment lastMoving_;
};

} // namespace sandtable::ai
