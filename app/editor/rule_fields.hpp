#pragma once

#include "app/editor/fields.hpp"

namespace sandtable {

/// Something that has rules to set: the tuning, a weapon or one of its modes, a type of ammunition, an
/// archetype or a faction.
struct Topic {
    KeyPath path{"tuning"};
    std::string label = "Tuning";
};

/// A rule, with the value that holds if the map does not set it as its field's fallback.
struct Rule {
    KeyPath path;
    Field field;
};

/// `settings` is a map's YAML, and `rules` what was read from it.
std::vector<Topic> topicsOf(const Node& settings, const Assets& assets, const Rules& rules);
/// The pages of a topic, such as the modes of a weapon or the kit of a faction. None if it has only one.
std::vector<Topic> subtopicsOf(const Topic& topic, const Node& settings, const Assets& assets);
/// None if the topic is gone.
std::vector<Rule> rulesOf(const Topic& topic, const Node& settings, const Assets& assets, const Rules& rules);

/// A rule for each tunable that can be set at this path, with the values of `under` as their defaults.
std::vector<Rule> tuningRules(const KeyPath& path, Tuning under);
/// The kit that a page edits; null if it edits none.
const Kit* kitOfTopic(const Topic& topic, const Rules& rules);

} // namespace sandtable
