#include <sandtable/ai/fitness.hpp>

namespace sandtable::ai {
namespace {

constexpr float lowAmmoPenalty = 0.75F;
constexpr float emptyPenalty = 0.2F;

float rangeTerm(const WeaponFacts& facts, Metres distance) {
    if (distance > facts.range) {
        return facts.range / distance;
    }
    return distance < facts.minRange ? distance / facts.minRange : 1;
}

Reason vetoFor(const WeaponFacts& facts, const CarriedWeapon& carried, Usage usage, Metres distance) {
    if (carried.spent()) {
        return Reason::NoAmmo;
    }
    if (facts.suits(usage) <= 0) {
        return Reason::WrongUsage;
    }
    if (distance > facts.reach) {
        return Reason::OutOfReach;
    }
    return distance < facts.blastRadius ? Reason::SelfInBlast : Reason::None;
}

} // namespace

Fitness weaponFitness(const WeaponFacts& facts, const CarriedWeapon& carried,
                      const WeaponSituation& situation) {
    const Usage usage = facts.lobbed() ? Usage::Lob : situation.usage;
    Fitness fitness{carried.id, 0, {}, vetoFor(facts, carried, usage, situation.distance)};
    if (fitness.veto != Reason::None) {
        return fitness;
    }
    fitness.terms = {{TermId::Suitability, facts.suits(usage)},
                     {TermId::Range, rangeTerm(facts, situation.distance)}};
    if (facts.lobbed()) {
        fitness.terms.add({TermId::Opportunity, situation.lobChance});
    } else {
        if (carried.rounds * 10 < facts.magazine) {
            fitness.terms.add({TermId::LowRounds, lowAmmoPenalty});
        }
        if (carried.clips == 0 && carried.rounds * 2 < facts.magazine) {
            fitness.terms.add({TermId::LowSupply, lowAmmoPenalty});
        }
        if (carried.rounds == 0 && situation.urgent) {
            fitness.terms.add({TermId::Empty, emptyPenalty});
        }
    }
    fitness.score = product(fitness.terms);
    return fitness;
}

} // namespace sandtable::ai
