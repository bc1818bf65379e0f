#include "app/shell/play_input.hpp"
#include <utility>

namespace sandtable {
namespace {

// By place on the keyboard, whatever its layout.
constexpr std::array walkKeys{SDL_SCANCODE_D, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_W};
constexpr auto buttonKeys =
    std::to_array<std::pair<SDL_Scancode, Button>>({{SDL_SCANCODE_LSHIFT, Button::Sprint},
                                                    {SDL_SCANCODE_C, Button::Crouch},
                                                    {SDL_SCANCODE_R, Button::Reload},
                                                    {SDL_SCANCODE_G, Button::Throw},
                                                    {SDL_SCANCODE_V, Button::Melee},
                                                    {SDL_SCANCODE_Q, Button::NextWeapon},
                                                    {SDL_SCANCODE_Z, Button::PreviousWeapon},
                                                    {SDL_SCANCODE_B, Button::NextMode},
                                                    {SDL_SCANCODE_X, Button::Drop},
                                                    {SDL_SCANCODE_E, Button::PickUp},
                                                    {SDL_SCANCODE_F, Button::FollowMe},
                                                    {SDL_SCANCODE_H, Button::HoldHere},
                                                    {SDL_SCANCODE_Y, Button::GoThere}});
constexpr auto padButtons = std::to_array<std::pair<SDL_GameControllerButton, Button>>(
    {{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::Sprint},
     {SDL_CONTROLLER_BUTTON_B, Button::Crouch},
     {SDL_CONTROLLER_BUTTON_X, Button::Reload},
     {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::Throw},
     {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Button::Melee},
     {SDL_CONTROLLER_BUTTON_Y, Button::NextWeapon},
     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::NextWeapon},
     {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::PreviousWeapon},
     {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::NextMode},
     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::Drop},
     {SDL_CONTROLLER_BUTTON_A, Button::PickUp},
     {SDL_CONTROLLER_BUTTON_BACK, Button::FollowMe},
     {SDL_CONTROLLER_BUTTON_LEFTSTICK, Button::GoThere}});

Vec2 pastDeadZone(Vec2 stick) {
    constexpr float deadZone = 0.2F;
    return unit(stick) * ai::clamp01((length(stick) - deadZone) / (0.95F - deadZone));
}

} // namespace

void PlayInput::wakeControllers() {
    if (!std::exchange(awake_, true)) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool PlayInput::takeKey(const SDL_KeyboardEvent& event, Controls& controls, bool active) {
    const bool down = event.type == SDL_KEYDOWN;
    if (down && (!active || (event.keysym.mod & KMOD_CTRL) != 0)) {
        return false;
    }
    for (std::size_t i = 0; i < walkKeys.size(); ++i) {
        if (walkKeys[i] == event.keysym.scancode) {
            walking_[i] = down;
            const auto along = [&](std::size_t axis) {
                return static_cast<float>(static_cast<int>(walking_[axis]) -
                                          static_cast<int>(walking_[axis + 1]));
            };
            controls.move = {along(0), along(2)};
            return down;
        }
    }
    for (const auto& binding : buttonKeys) {
        if (binding.first == event.keysym.scancode) {
            controls.set(binding.second, down);
            return down;
        }
    }
    return false;
}

void PlayInput::takeAxis(const SDL_ControllerAxisEvent& event, Controls& controls) {
    const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    axes_.at(event.axis) = value;
    if (event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        controls.set(event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT ? Button::Fire : Button::SecondFire,
                     value > 0.4F);
    } else if (event.axis >= SDL_CONTROLLER_AXIS_RIGHTX) {
        controls.stick = pastDeadZone({axes_[SDL_CONTROLLER_AXIS_RIGHTX], axes_[SDL_CONTROLLER_AXIS_RIGHTY]});
        controls.pointer = controls.stick != Vec2{} ? std::nullopt : controls.pointer;
    } else if (walking_.none()) {
        controls.move = pastDeadZone({axes_[SDL_CONTROLLER_AXIS_LEFTX], axes_[SDL_CONTROLLER_AXIS_LEFTY]});
    }
}

bool PlayInput::take(const SDL_Event& event, Controls& controls, bool active) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return takeKey(event.key, controls, active);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); return true;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        controls = {};
        axes_ = {};
        return true;
    case SDL_CONTROLLERAXISMOTION: takeAxis(event.caxis, controls); return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        for (const auto& binding : padButtons) {
            if (binding.first == event.cbutton.button) {
                controls.set(binding.second, active && event.type == SDL_CONTROLLERBUTTONDOWN);
            }
        }
        return event.cbutton.button != SDL_CONTROLLER_BUTTON_START;
    default: return false;
    }
}

} // namespace sandtable
