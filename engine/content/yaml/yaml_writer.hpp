#pragma once

#include "engine/content/yaml/yaml.hpp"
#include "engine/geometry/shape.hpp"

namespace sandtable {

/// YAML that parses back to the same tree. The top two levels are written a line an entry, and the rest in
/// flow style. Comments and the original layout are not kept.
std::string toYaml(const Node& root);

/// Writes the value as YAML on one line.
std::string toFlow(const Node& node);

// For building a tree.
Node scalar(std::string text);
/// Rounds the number to a hundredth.
Node scalar(double number);
Node listOf(std::vector<Node> items);
Node mapOf(std::initializer_list<std::pair<const char*, Node>> fields);
Node pointNode(Vec2 point);
Node pointsNode(std::span<const Vec2> points);
/// Adds the fields that describe a shape to an entry that has none.
void addShape(Node& entry, const Shape& shape);
/// Adds the field, or replaces it.
void setField(Node& map, std::string_view key, Node value);
void removeField(Node& map, std::string_view key);

} // namespace sandtable
