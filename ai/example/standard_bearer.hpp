#pragma once

#include <sandtable/ai/role.hpp>

namespace example {

using namespace sandtable::ai;

/// A role of this game's own. In a fight he keeps to cover behind the middle of his squad, until it needs
/// every man.
class StandardBearer final : public CustomRole {
public:
    std::string_view name() const override { return "standard bearer"; }

    std::optional<Post> post(const RoleInput& input) override {
        if (!input.frontline || input.squad.size() < 4 || input.state == SquadState::Retreat) {
            return std::nullopt;
        }
        Vec2 middle;
        for (const Squadmate& mate : input.squad) {
            middle += mate.body.position.xy() / static_cast<float>(input.squad.size());
        }
        const Vec2 place = middle - input.frontline->direction * 5;
        // He keeps his post until the squad has moved well away from it.
        held_ = distance(place, held_) > 8 ? place : held_;
        return Post{.place = {held_, 0}, .reach = 6};
    }

private:
    Vec2 held_;
};

} // namespace example
