#pragma once

#include "app/editor/fields.hpp"

namespace sandtable {

/// Something that has rules to set: the tuning, a weapon or one of its modes, a type of ammunition or an
/// archetype.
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
/// The weapon of a topic, its second barrel and its modes; none if the topic is no weapon.
std::vector<Topic> subtopicsOf(const Topic& topic, const Node& settings, const Assets& assets);
/// None if the topic is gone.
std::vector<Rule> rulesOf(const Topic& topic, const Node& settings, const Assets& assets, const Rules& rules);

} // namespace sandtable
