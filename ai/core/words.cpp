#include <sandtable/core/words.hpp>

#include <sandtable/ai/action.hpp>
#include <sandtable/ai/ground.hpp>
#include <sandtable/ai/manoeuvre.hpp>
#include <sandtable/core/file_words.hpp>

namespace sandtable::ai {

std::vector<Words> libraryWords() {
    return {wordsOf<Stance>("stance"),
            wordsOf<WeaponState>("weapon_state"),
            wordsOf<Usage>("usage"),
            {"obstruction", {"none", "thin", "solid"}},
            wordsOf<TermId>("term"),
            wordsOf<Reason>("reason"),
            wordsOf<Role>("role"),
            wordsOf<Action>("action"),
            wordsOf<Confidence>("confidence"),
            wordsOf<SquadState>("squad_state"),
            wordsOf<Callout>("callout"),
            wordsOf<FrontMode>("front_mode"),
            wordsOf<BeliefSource>("belief_source"),
            wordsOf<BodyPart>("body_part"),
            wordsOf<AimResult>("aim_result"),
            wordsOf<ClusterKind>("cluster"),
            {"cover", {"none", "low", "high"}},
            wordsOf<Alertness>("alertness"),
            wordsOf<Specialty>("specialty"),
            {"zone", {zoneKindNames.begin(), zoneKindNames.end()}},
            {"control", {controlNames.begin(), controlNames.end()}},
            wordsOf<ActionState>("action_state"),
            wordsOf<ManoeuvreState>("manoeuvre_state"),
            wordsOf<PositionPurpose>("position_purpose"),
            wordsOf<RegionKind>("region"),
            wordsOf<PortalKind>("portal"),
            wordsOf<FireDiscipline>("fire")};
}

} // namespace sandtable::ai
