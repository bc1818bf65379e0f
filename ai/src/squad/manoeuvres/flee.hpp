#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"
#include "squad/situation/rally.hpp"

namespace sandtable::ai {

/// Has each civilian run from gunfire to wherever he is out of its way, and cower there.
class FleeManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "flee";
    static constexpr bool serves(Control control) { return control == Control::Civilian; }
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    static bool frightened(const Context& ctx, const Party& party) {
        return ctx.since(party.memory.latestNews()) < 2 * ctx.tuning.contactTime;
    }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"gunfire", 2}}};
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        // Only a few choose a way on each thought, so that a crowd neither starts as one nor costs too much
        // at once.
        int choices = 4;
        for (const Soldier* member : crew.claimAll()) {
            MoveOrders& move = crew.move(*member);
            move.mayMove = false;
            move.keepsDown = true;
            move.waitsBecause = Reason::HeardGunfire;
            move.stage = crew.isNew(*member) ? 0 : move.stage;
            if ((move.stage == 0 || unsafe(ctx, situation.party, *member)) && choices-- > 0) {
                run(ctx, situation, crew, *member);
            }
        }
        return ManoeuvreResult::running(Reason::HeardGunfire);
    }

private:
    static constexpr Metres dash = 24;

    static bool unsafe(const Context& ctx, const Party& party, const Soldier& civilian) {
        const Threat& gun = *party.nearestThreat(civilian.position());
        const bool tooNear =
            ctx.since(gun.updated) < 2 && separation(gun.position(), civilian.position()) < dash * 0.7F;
        return civilian.inPosition() && ctx.since(civilian.lastOrdered()) > 4 &&
               (tooNear || ctx.since(civilian.lastUnderFire()) < 1);
    }

    static void run(const Context& ctx, const Situation& situation, const Crew& crew,
                    const Soldier& civilian) {
        const Party& party = situation.party;
        const Vec3 here = civilian.footing();
        const Vec2 away = unit(here.xy() - party.nearestThreat(here)->position().xy());
        const Degrees whim = party.random.between(-20, 20);
        FixedList<Vec2, 6> places;
        for (const Degrees turn : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F}) {
            places.add(here.xy() + rotated(away, turn + whim) * dash);
        }
        const ZoneId home = party.nearestZone(ctx, ZoneKind::Home, here);
        std::optional<Vec3> place =
            home ? findHideaway(ctx, party, here, std::array{interiorPoint(ctx.zones[home.index()].outline)},
                                situation.positions)
                 : std::nullopt;
        const ZoneId shelter = place ? home : ZoneId{};
        place = place ? place : findHideaway(ctx, party, here, places, situation.positions);
        crew.assign(ctx, civilian, Role::Withdrawer,
                    {.anchor = place.value_or(here), .reach = 6, .zone = shelter}, Reason::HeardGunfire);
        crew.voice(civilian).mention(ctx.now,
                                     crew.move(civilian).stage++ == 0 ? Callout::Run : Callout::None);
    }
};

} // namespace sandtable::ai
