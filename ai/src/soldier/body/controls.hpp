#pragma once

#include <sandtable/ai/explain.hpp>
#include <sandtable/ai/senses.hpp>
#include <sandtable/ai/states.hpp>

namespace sandtable::ai {

/// What a soldier's actions make of one step. They fill it in from the top of the table down, so each can
/// read what the higher ones have done.
struct Controls {
    Intent intent{};
    Action doing = Action::Watch;     ///< The one word for it all, for animation and labels.
    Reason notMoving = Reason::None;  ///< Set by whichever has his legs.
    Reason weaponDown = Reason::None; ///< Why his legs keep him from firing, if they do.
    Reason notFiring = Reason::None;  ///< Set by whichever has his weapon.
    bool travelling = false;          ///< He is on his way somewhere.
    bool tracking = false;            ///< His aim is on his target.
    bool interrupted = false;         ///< An action that comes before his orders has him.
};

} // namespace sandtable::ai
