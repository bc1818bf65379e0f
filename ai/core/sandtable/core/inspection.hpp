#pragma once

#include <sandtable/ai/forces.hpp>

namespace sandtable::ai {

/// The parts of a step, in order.
enum class Stage : std::uint8_t { Beliefs, Squads, Soldiers };

/// For a profiler, since the library has no clock.
class StageObserver {
public:
    virtual ~StageObserver() = default;
    /// A stage lasts until the next begins or the step returns.
    virtual void begin(Stage stage) = 0;
};

/// The observer must outlive the forces, or be replaced by null.
void observeStages(Forces& forces, StageObserver* observer);
/// For how long a soldier's squad has been out of contact, if it ran from a fight with no home to stand in.
std::optional<Seconds> timeInFlight(const Forces& forces, SoldierId soldier);
/// As in his snapshot, at next to no cost. Neutral for one who is not there.
Confidence confidenceOf(const Forces& forces, SoldierId soldier);

/// How a soldier would now rate the cover slot at a place, or the open ground there. It changes nothing.
std::optional<SpotRating> rateSpot(const Forces& forces, SoldierId id, Vec3 place);

constexpr bool standsIn(Control control) {
    return control >= Control::Camper && control <= Control::Brawler;
}

/// The weight of one of `stockManoeuvres` for a squad that gives none, and whose faction gives none.
float usualWeightOf(std::string_view manoeuvre);

/// As a soldier's alertness, but one who has been alert from the start is unaware until he knows of an enemy.
Alertness awarenessOf(const Forces& forces, SoldierId soldier);

} // namespace sandtable::ai
