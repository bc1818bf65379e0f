#pragma once

#include "soldier/body/main_threats.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Has one man lay smoke between the party and the enemy, when it must cross open ground in his sight or get
/// away.
class SmokeManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "smoke";
    static constexpr bool allowedIn(SquadState state) {
        return fighting(state) || state == SquadState::Advance;
    }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) const {
        if (thrower_) {
            return {{{"under way", 5}}};
        }
        const Party& party = situation.party;
        if (std::ranges::none_of(party.members,
                                 [](const Soldier* s) { return s->carries(LobKind::Smoke); })) {
            return ManoeuvreBid::decline("nobody has smoke");
        }
        const bool underFire = party.underFire(ctx, 2);
        if (ctx.now < nextTry_ || !underFire || !situation.contact.engaged()) {
            return ManoeuvreBid::decline(underFire ? Reason::ThrewRecently : Reason::Sheltered);
        }
        const Vec3 enemy = party.nearestThreat(party.middle())->position();
        if (separation(enemy, party.middle()) < nearestScreen || situation.quarters.inside()) {
            return ManoeuvreBid::decline("there is no room for a screen");
        }
        if (leaving(situation)) {
            return {{{"getting away", 5}}};
        }
        // Smoke blinds both sides, so a squad that is winning the firefight has no use for it.
        const bool crossing =
            situation.task.shortOfTime() ||
            (situation.state == SquadState::Press && confidenceOf(party.members) <= Confidence::Neutral);
        return crossing ? ManoeuvreBid{{{"open ground to cross", 5}}}
                        : ManoeuvreBid::decline("it has no open ground to cross");
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Party& party = situation.party;
        const Threat* threat = party.nearestThreat(party.middle());
        const Soldier* thrower =
            thrower_ ? party.member(thrower_) : party.nearestWho(party.middle(), [&](const Soldier& s) {
                return s.carries(LobKind::Smoke) && crew.available(s) && s.freeToMove(ctx);
            });
        if (thrower == nullptr || threat == nullptr || !crew.available(*thrower)) {
            thrower_ = {};
            return ManoeuvreResult::failed(Reason::NobodyLeft);
        }
        crew.claim(*thrower);
        MoveOrders& move = crew.move(*thrower);
        if (!std::exchange(thrower_, thrower->id()) || !move.lob) {
            const Vec2 toward = threat->position().xy() - party.centre();
            const Metres range = leaving(situation) ? std::min(length(toward) / 2, 11.0F)
                                                    : std::min(length(toward) - 6, 24.0F);
            const Vec3 mark{party.centre() + unit(toward) * range, thrower->position().z};
            move.lob = LobOrder{LobKind::Smoke, ctx.world.nearestGround(mark, 3).value_or(mark), ctx.now};
            move.post(
                Role::Coverer,
                {.anchor = thrower->station(), .reach = thrower->inCover() ? 0.3F : 0, .mayStay = true});
            nextTry_ = ctx.now + 6;
        }
        const LobAnswer& answer = thrower->lobAnswer();
        if (answer.order == move.lob->given && answer.veto == Reason::None) {
            nextTry_ = answer.bursts + screenLasts;
            return ManoeuvreResult::done("the smoke is laid");
        }
        if (answer.order == move.lob->given || ctx.since(move.lob->given) > 4) {
            return ManoeuvreResult::failed(answer.order == move.lob->given ? answer.veto : Reason::OutOfTime);
        }
        return ManoeuvreResult::running(leaving(situation) ? Reason::BreakingContact : Reason::OpenGround);
    }

    void end(const Context& /*ctx*/) { thrower_ = {}; }

    void serialise(auto& w) {
        w("thrower", thrower_);
        w("next_try", nextTry_);
    }

private:
    static constexpr Metres nearestScreen = 15;
    static constexpr Seconds screenLasts = 10;

    static bool leaving(const Situation& situation) {
        return situation.state == SquadState::Retreat || situation.task.urgent();
    }

    SoldierId thrower_;
    Moment nextTry_;
};

} // namespace sandtable::ai
