#pragma once

#include <SDL.h>

#include "app/session/pilot.hpp"

namespace sandtable {

/// Works a player's controls from SDL's keyboard and game controller events. The mouse is the map panel's.
class PlayInput {
public:
    /// Returns whether it has used the event. A press counts only while `active`; a release always does.
    bool take(const SDL_Event& event, Controls& controls, bool active);
    /// Starts listening to game controllers, which takes long enough to be worth putting off.
    void wakeControllers();

private:
    bool takeKey(const SDL_KeyboardEvent& event, Controls& controls, bool active);
    void takeAxis(const SDL_ControllerAxisEvent& event, Controls& controls);

    std::bitset<4> walking_;
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
    bool awake_ = false;
};

} // namespace sandtable
