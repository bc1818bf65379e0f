#include <sandtable/ai/selector.hpp>
#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

/// Whether two modes are one gun with different rounds in it.
bool sameGun(const ModeFacts& a, const ModeFacts& b) {
    return a.refire == b.refire && a.type == b.type && a.trigger == b.trigger && a.burst == b.burst &&
           a.armourEffect != b.armourEffect;
}

void markDown(WeaponRating& rating, TermId term, float share) {
    rating.score *= share < 1 && rating.terms.add({term, share}) ? share : 1;
}

/// Marks down each aimed mode whose rounds suit the target less well than others that he carries.
void weighAmmunition(const SelectorInput& input, std::span<WeaponRating> ratings) {
    const auto aimed = [&](const WeaponRating& rating) {
        const ModeFacts& mode =
            input.catalogue[rating.option.weapon.index()].modes[rating.option.mode.index()];
        return rating.veto == Reason::None && !mode.lobbed() ? &mode : nullptr;
    };
    const auto perShot = [](const ModeFacts& mode) { return mode.damage * static_cast<float>(mode.pellets); };
    const float armour = input.situation.targetArmour;
    for (std::size_t i = 0; i < ratings.size(); ++i) {
        const ModeFacts* mode = aimed(ratings[i]);
        float mostThrough = 0;
        float hardest = 0;
        for (std::size_t j = 0; mode != nullptr && j < ratings.size(); ++j) {
            // With no armour in the way, only another weapon can have better rounds.
            const bool rival = armour > 0 || ratings[j].option.weapon != ratings[i].option.weapon;
            if (const ModeFacts* other = rival ? aimed(ratings[j]) : nullptr) {
                mostThrough = armour > 0 ? std::max(mostThrough, shareThrough(*other, armour)) : 0;
                hardest = sameGun(*mode, *other) ? std::max(hardest, perShot(*other)) : hardest;
            }
        }
        if (mostThrough > 0) {
            markDown(ratings[i], TermId::Armour, shareThrough(*mode, armour) / mostThrough);
        }
        if (hardest > 0) {
            markDown(ratings[i], TermId::Rounds, perShot(*mode) / hardest);
        }
    }
}

void rateByFitness(const SelectorInput& input, std::vector<WeaponRating>& ratings) {
    ratings.clear();
    for (const CarriedWeapon& carried : input.carried) {
        if (!carried.id || carried.id.index() >= input.catalogue.size()) {
            continue;
        }
        const WeaponFacts& facts = input.catalogue[carried.id.index()];
        for (std::size_t mode = 0; mode < facts.modes.size(); ++mode) {
            ratings.push_back(weaponFitness(facts, carried, ModeId::fromIndex(mode), input.situation));
        }
    }
    weighAmmunition(input, ratings);
    // An insertion sort of each weapon's modes, which keeps ties in order and allocates nothing.
    for (std::size_t i = 1; i < ratings.size(); ++i) {
        for (std::size_t j = i; j > 0 && ratings[j - 1].option.weapon == ratings[j].option.weapon &&
                                ratings[j - 1].score < ratings[j].score;
             --j) {
            std::swap(ratings[j - 1], ratings[j]);
        }
    }
}

} // namespace

bool rateWeapons(const SelectorInput& input, WeaponSelector* selector, std::vector<WeaponRating>& ratings) {
    rateByFitness(input, ratings);
    if (selector == nullptr) {
        return false;
    }
    // Usage is fitness's own taste, and binds no other selector.
    for (WeaponRating& rating : ratings) {
        rating.veto = rating.veto == Reason::WrongUsage ? Reason::None : rating.veto;
    }
    const auto sound = [&](const WeaponRating& r) {
        return std::isfinite(r.score) && r.option.weapon.index() < input.catalogue.size() &&
               std::any_of(input.carried.begin(), input.carried.end(),
                           [&](const CarriedWeapon& w) { return w.id == r.option.weapon; });
    };
    if (selector->score(input, ratings) && std::all_of(ratings.begin(), ratings.end(), sound)) {
        return true;
    }
    rateByFitness(input, ratings);
    return false;
}

const WeaponRating* bestOf(std::span<const WeaponRating> ratings) {
    const WeaponRating* best = nullptr;
    for (const WeaponRating& rating : ratings) {
        if (rating.veto == Reason::None && std::isfinite(rating.score) &&
            (best == nullptr || rating.score > best->score)) {
            best = &rating;
        }
    }
    return best;
}

const WeaponRating* bestModeOf(std::span<const WeaponRating> ratings, WeaponId weapon) {
    const auto own = [&](const WeaponRating& r) { return r.option.weapon == weapon; };
    const auto first = std::find_if(ratings.begin(), ratings.end(), own);
    const std::span<const WeaponRating> modes(first, std::find_if_not(first, ratings.end(), own));
    return bestOf(modes) != nullptr || modes.empty() ? bestOf(modes) : modes.data();
}

void setDistanceFeatures(WeaponSituation& situation, Metres shortBelow, Metres longAbove) {
    situation.set(Feature::ShortDistance, situation.distance < shortBelow);
    situation.set(Feature::MediumDistance,
                  situation.distance >= shortBelow && situation.distance <= longAbove);
    situation.set(Feature::LongDistance, situation.distance >= shortBelow && situation.distance > longAbove);
}

} // namespace sandtable::ai
