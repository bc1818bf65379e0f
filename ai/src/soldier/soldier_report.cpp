// What a soldier tells a debugger of himself. Nothing here changes him.
#include "soldier/soldier.hpp"

namespace sandtable::ai {
namespace {

std::string customRoleOf(const Context& ctx, const Soldier& soldier) {
    if (soldier.role() != Role::Custom) {
        return {};
    }
    for (const Registry::HostManoeuvre& entry : ctx.registry.manoeuvres) {
        if (entry.id == soldier.orders().owners[0]) {
            return entry.name;
        }
    }
    return soldier.def().role != nullptr ? std::string(soldier.def().role->name()) : "";
}

} // namespace

SpotRating Soldier::rateSpot(const Context& ctx, Vec3 place) {
    ctx.world.coverNear(place, 1, ctx.scratch.slots);
    CoverSlot spot = openSpot(place);
    for (const CoverSlot& slot : ctx.scratch.slots) {
        if (!onStoreyOf(ctx, slot.hide, place)) {
            continue;
        }
        spot = !spot.id || separation(slot.hide, place) < separation(spot.hide, place) ? slot : spot;
    }
    const MoveOrders& move = orders_.move;
    const Senses senses{.id = id(), .body = body_};
    Requests unused;
    return rateCover(
        ctx, self(senses, unused),
        {move.posted() ? move.posting : Posting{position()}, legs_.spot(), true, move.traits().fireWeight},
        spot);
}

SoldierStatus Soldier::status(Moment now) const {
    // One whom the host fires for has no action that hides him, so his orders speak for him.
    const bool hides = handler_ == Handler::Host && orders_.fire.holds() && doing_ == Action::Watch;
    // An individual's line has nobody else in it, and so is not shown as one.
    const bool alone = control_ == Control::Individual;
    return {id(),
            squad(),
            alone && (role() == Role::Line || role() == Role::Coverer) ? Role::Solo : role(),
            legs_.spot() ? legs_.spot()->id : CoverId{},
            alone ? std::nullopt : lane(),
            orders_.briefing.inContact,
            hides ? Action::Hide : doing_,
            voice_.callout,
            voice_.callout == Callout::None ? 0 : now - voice_.time};
}

SoldierSnapshot Soldier::snapshot(const Context& ctx) const {
    SoldierSnapshot out;
    static_cast<SoldierStatus&>(out) = status(ctx.now);
    out.customRole = customRoleOf(ctx, *this);
    out.notFiring = notFiring_;
    if (notFiring_ == Reason::HostControl && orders_.fire.holds()) {
        out.notFiring =
            orders_.fire.exposure == Exposure::Hidden ? Reason::DrawingFire : Reason::BreakingContact;
    }
    if (notFiring_ == Reason::HostControl && orders_.briefing.holdsFire != Reason::None) {
        out.notFiring = orders_.briefing.holdsFire;
    }
    out.notMoving = driven_ ? Reason::HumanControl : notMoving_;
    out.target = target() != nullptr ? targeting_.target() : SoldierId{};
    out.covering = orders_.briefing.covering;
    out.confidence = morale_.level();
    out.odds = morale_.odds();
    out.alertness = vigilance_.level();
    out.suspicion = vigilance_.suspicion();
    if (playerWatch_.conduct().share > 0) {
        out.reactions = {
            {TermId::PlayerSprints, notMoving_ == Reason::PlayerSprinting ? playerWatch_.holdLeft(ctx) : 0},
            {TermId::PlayerFlanks, orders_.briefing.playerFlanks},
            {TermId::Practice, playerWatch_.practiceAgainst(targeting_.target())}};
    }
    out.weapons = gunnery_.choice();
    out.aim = gunnery_.aim().reading();
    const FixedList<Belief, maxThreats> beliefs = memory_.beliefs(ctx);
    out.beliefs.assign(beliefs.begin(), beliefs.end());
    const std::span<const ArcTrial> arcs = gunnery_.lobs().trials(ctx);
    out.arcs.assign(arcs.begin(), arcs.end());
    out.path.assign(legs_.mover().path().begin(), legs_.mover().path().end());
    out.spots.assign(legs_.positioning().shortlist().begin(), legs_.positioning().shortlist().end());
    out.watches = cornerWatch_.corner();
    out.actions = actions_.describe(ctx.registry);
    return out;
}

} // namespace sandtable::ai
