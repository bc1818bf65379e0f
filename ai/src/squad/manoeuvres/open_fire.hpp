#pragma once

#include "squad/manoeuvres/ambush.hpp"

namespace sandtable::ai {

/// Has every man of an ambush come up and fire together, with no thought of ducking or of grenades.
class OpenFireManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "open_fire";
    static constexpr OrderPart part = OrderPart::Fire;
    static constexpr bool allowedIn(SquadState /*state*/) { return true; }
    static bool concerns(const Party& party) { return AmbushManoeuvre::concerns(party); }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        if (situation.party.holdsFire != Reason::None) {
            lastHeld_ = ctx.now;
            return ManoeuvreBid::decline(situation.party.holdsFire);
        }
        return ctx.since(lastHeld_) < AmbushManoeuvre::openingVolley
                   ? ManoeuvreBid{{{"the trap is sprung", 5}}}
                   : ManoeuvreBid::decline("the surprise is over");
    }

    static ManoeuvreResult lead(const Context& /*ctx*/, const Situation& /*situation*/, Crew& crew) {
        for (const Soldier* member : crew.claimAll()) {
            crew.fire(*member).exposure = Exposure::Firing;
            crew.fire(*member).opensFire = true;
        }
        return ManoeuvreResult::running("all firing at once");
    }

    void serialise(auto& w) { w("last_held", lastHeld_); }

private:
    Moment lastHeld_;
};

} // namespace sandtable::ai
