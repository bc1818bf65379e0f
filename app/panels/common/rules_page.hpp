#pragma once

#include "app/editor/rule_fields.hpp"
#include "app/panels/common/controls.hpp"
#include "engine/fight/change.hpp"

namespace sandtable {

/// A control for each tunable, and for each field of a weapon, a type of ammunition, an archetype or a
/// faction.
class RulesPage {
public:
    struct Source {
        const Node& settings; ///< A map's YAML.
        const Node& baseline; ///< What a reset goes back to.
        const Assets& assets;
        const Rules& rules;
    };

    /// Fills the rest of the window. Returns a change when the user lets go of a control.
    std::optional<SetRule> draw(const Source& source);
    /// Turns to a topic as soon as the rules have it.
    void turnTo(KeyPath topic) { wanted_ = std::move(topic); }
    const Topic& topic() const { return topic_; }

private:
    void open(const Topic& topic);
    void drawTopics(const Source& source);
    std::optional<SetRule> drawLoadout(const Source& source, const Kit& kit);

    Topic topic_;
    Topic subtopic_;
    KeyPath wanted_;
    std::array<char, 128> search_{};
    ActiveControl activeControl_;
};

} // namespace sandtable
