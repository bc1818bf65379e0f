#include <sandtable/ai/ballistics.hpp>
#include <sandtable/ai/fitness.hpp>
#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

constexpr float lowAmmoPenalty = 0.75F;
/// Under threat, a second's delay divides fitness by one plus this.
constexpr float impatience = 1.5F;
constexpr Metres handHeight = 1.6F;

/// Leaves out a term that changes nothing.
void scaleBy(Terms& terms, TermId id, float value) {
    if (value != 1) {
        terms.add({id, value});
    }
}

void addAmmoTerms(Terms& terms, const WeaponFacts& facts, const ModeFacts& mode, const CarriedWeapon& carried,
                  const WeaponSituation& situation) {
    const FeedFacts& feed = facts.feeds[std::min(mode.feed, maxFeeds - 1)];
    const Ammo& ammo = carried.ammoFor(mode);
    scaleBy(terms, TermId::LowRounds, ammo.rounds * 10 < feed.magazine ? lowAmmoPenalty : 1);
    scaleBy(terms, TermId::LowSupply,
            ammo.spare == 0 && ammo.rounds * 2 < feed.magazine && !mode.thrown ? lowAmmoPenalty : 1);
    scaleBy(terms, TermId::Empty,
            situation.urgent && !carried.loaded(mode) ? 1 / (1 + impatience * feed.reload) : 1);
    const float waste = clamp01(static_cast<float>(mode.burst - 1) / 5);
    scaleBy(terms, TermId::Thrift,
            1 - 0.6F * situation.progress * (1 - supplyOf(facts, carried, mode)) * waste);
}

void addGroundTerms(Terms& terms, const ModeFacts& mode, const WeaponSituation& situation) {
    if (!mode.lobbed()) {
        const bool stopped = situation.obstruction == Obstruction::Thin && !mode.penetrates;
        scaleBy(terms, TermId::Obstacle, stopped ? 0.3F : 1);
        // Nothing is hit unseen except by many rounds or by a blast.
        scaleBy(terms, TermId::Predicted,
                !situation.visible && mode.refire > 0.5F && mode.blastRadius <= 0 ? 0.9F : 1);
    }
    if (situation.targetWading && mode.blastRadius > 0) {
        terms.add({TermId::Water, 0.5F});
    } else if (situation.waterBetween && (mode.type == FireType::Melee || mode.bounce > 0)) {
        terms.add({TermId::Water, 0.75F});
    }
}

/// Why a mode is useless or unsafe here, whoever is choosing.
Reason vetoFor(const ModeFacts& mode, const CarriedWeapon& carried, const WeaponSituation& situation) {
    if (!carried.supplied(mode)) {
        return Reason::NoAmmo;
    }
    if (mode.smokeRadius > 0 && mode.damage <= 0) {
        return Reason::WrongUsage;
    }
    const bool falls = mode.flies() && mode.gravity > 0;
    if (std::isnan(situation.distance) || situation.distance > mode.reach ||
        (falls &&
         situation.distance > longestRange({mode.speed, mode.gravity}, situation.rise - handHeight))) {
        return Reason::OutOfReach;
    }
    if (mode.discharge > 0 && situation.wading) {
        return Reason::InWater;
    }
    return situation.distance < mode.dangerRadius() ? Reason::SelfInBlast : Reason::None;
}

} // namespace

float rangeFit(const ModeFacts& mode, Metres distance) {
    if (distance > mode.range) {
        return mode.range / distance;
    }
    return distance < mode.minRange ? std::max(distance, 0.1F) / mode.minRange : 1;
}

WeaponRating weaponFitness(const WeaponFacts& facts, const CarriedWeapon& carried, ModeId id,
                           const WeaponSituation& situation) {
    const ModeFacts& mode = facts.mode(id);
    const float suitability = mode.suits(mode.lobbed() ? Usage::Lob : situation.usage);
    WeaponRating rating{{carried.id, id}, 0, {}, vetoFor(mode, carried, situation)};
    if (rating.veto == Reason::None && suitability <= 0) {
        rating.veto = Reason::WrongUsage;
    } else if (rating.veto == Reason::None && mode.lobbed() && situation.lobChance <= 0) {
        rating.veto = Reason::NoTarget;
    }
    if (rating.veto != Reason::None) {
        return rating;
    }
    Terms& terms = rating.terms;
    terms = {{TermId::Suitability, suitability}, {TermId::Range, rangeFit(mode, situation.distance)}};
    scaleBy(terms, TermId::Opportunity, mode.lobbed() ? situation.lobChance : 1);
    if (mode.cost > 0) {
        addAmmoTerms(terms, facts, mode, carried, situation);
    }
    addGroundTerms(terms, mode, situation);
    if (situation.stealth) {
        scaleBy(terms, TermId::Noise,
                1 - 0.5F * clamp01(std::max(mode.loudness, 10 * mode.blastRadius) /
                                   std::max(situation.distance, 60.0F)));
    }
    if (situation.urgent) {
        const Seconds delay =
            mode.windUp + (carried.id == situation.inHand ? 0 : situation.putDown + facts.equip);
        scaleBy(terms, TermId::SwitchTime, 1 / (1 + impatience * delay));
    }
    rating.score = product(terms);
    return rating;
}

} // namespace sandtable::ai
