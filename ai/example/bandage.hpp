#pragma once

#include <sandtable/ai/action.hpp>

namespace example {

using namespace sandtable::ai;

/// An action of this game's own. A badly hurt man whom no enemy can see kneels and binds his wound, once.
class Bandage final : public CustomAction {
public:
    static constexpr float badlyHurt = 40;

    std::string_view name() const override { return "bandage"; }
    ActionChannels channels() const override { return {.legs = true, .weapon = true}; }

    ActionVerdict decide(const ActionInput& input, BehaviourMemory& memory) override {
        constexpr double timeToBind = 4;
        double& began = memory[0];
        if (began > 0) {
            return input.begun && input.time < began + timeToBind ? ActionVerdict::yes("binding his wound")
                                                                  : ActionVerdict::no("has used his bandage");
        }
        if (input.senses.body.health > badlyHurt || !input.senses.sightings.empty()) {
            return ActionVerdict::no(input.senses.body.health > badlyHurt ? "not badly hurt"
                                                                          : "an enemy is in view");
        }
        began = input.time;
        return ActionVerdict::yes("binding his wound");
    }

    ActionControls step(const ActionInput& /*input*/, BehaviourMemory& /*memory*/) override {
        return {.stance = Stance::Crouch};
    }
};

} // namespace example
