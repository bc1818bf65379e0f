#pragma once

#include "bandage.hpp"

#include <sandtable/ai/manoeuvre.hpp>

namespace example {

/// A manoeuvre of this game's own. In an even fight it sends one badly hurt man at a time to shelter behind
/// the line.
class PullBackWounded final : public CustomManoeuvre {
public:
    std::string_view name() const override { return "pull_back_wounded"; }

    ManoeuvreBid bid(const ManoeuvreInput& input, BehaviourMemory& /*memory*/) override {
        const ManoeuvreMember* man = patient(input);
        if (input.state != SquadState::Combat || man == nullptr) {
            return ManoeuvreBid::decline(man == nullptr ? "nobody is badly hurt" : "no time for the wounded");
        }
        // Holding the line scores 1, so this has the first pick.
        return {{{"badly hurt", 1.5F}, {"lost blood", 1 - man->body.health / Bandage::badlyHurt}}};
    }

    ManoeuvreResult lead(const ManoeuvreInput& input, BehaviourMemory& memory,
                         std::vector<ManoeuvreOrder>& orders) override {
        const ManoeuvreMember& man = *patient(input);
        if (!man.ours) {
            const Vec2 rear = man.body.position.xy() - input.frontline->direction * 6;
            memory = {rear.x, rear.y};
        }
        const Vec3 place{static_cast<float>(memory[0]), static_cast<float>(memory[1]), 0};
        orders.push_back({.soldier = man.id,
                          .post = {.place = place, .reach = 6},
                          .traits = {.caution = 3, .fireWeight = 0}});
        return ManoeuvreResult::running("getting a man to the rear");
    }

private:
    /// The man whom it has already, or else the first who needs it.
    static const ManoeuvreMember* patient(const ManoeuvreInput& input) {
        const ManoeuvreMember* found = nullptr;
        for (const ManoeuvreMember& member : input.members) {
            found = member.body.health <= Bandage::badlyHurt && (found == nullptr || member.ours) ? &member
                                                                                                  : found;
        }
        return found;
    }
};

} // namespace example
