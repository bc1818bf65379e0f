#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Has every man run at the enemy whom he has seen or heard, each by a way of his own: round the sides in the
/// open, and through every door of a building. With no prey they shamble toward their goal, or roam.
class SwarmManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "swarm";
    static constexpr float usualWeight = 0;
    static constexpr bool allowedIn(SquadState /*state*/) { return true; }

    static ManoeuvreBid bid(const Context& ctx, const Situation& situation);
    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew);
    /// A swarm keeps to no line, so it shows none.
    static void describe(SquadSnapshot& snapshot) { snapshot.frontline.reset(); }

    void serialise(auto& w) {
        w("haunt", haunt_);
        w("haunt_chosen", hauntChosen_);
    }

private:
    /// Where those who have no prey are making for.
    Vec3 driftOf(const Context& ctx, const Situation& situation);

    Vec3 haunt_;
    Moment hauntChosen_;
};

} // namespace sandtable::ai
