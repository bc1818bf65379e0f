#include <sandtable/ai/selector.hpp>
#include <sandtable/internal/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

void rateByFitness(const SelectorInput& input, std::vector<WeaponRating>& ratings) {
    ratings.clear();
    for (const CarriedWeapon& carried : input.carried) {
        if (!carried.id || carried.id.index() >= input.catalogue.size()) {
            continue;
        }
        const WeaponFacts& facts = input.catalogue[carried.id.index()];
        const auto first = static_cast<std::ptrdiff_t>(ratings.size());
        for (std::size_t mode = 0; mode < facts.modes.size(); ++mode) {
            const WeaponRating rating =
                weaponFitness(facts, carried, ModeId::fromIndex(mode), input.situation);
            const auto place = std::find_if(ratings.begin() + first, ratings.end(),
                                            [&](const WeaponRating& r) { return r.score < rating.score; });
            ratings.insert(place, rating);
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
