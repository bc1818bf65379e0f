#pragma once

#include <span>
#include <string>

#include "engine/content/yaml/yaml.hpp"

namespace sandtable {

/// YAML text with the tree that it parses to.
struct YamlText {
    std::string text;
    Node root;
    std::vector<Alias> aliases;

    /// Throws `InputError`.
    static YamlText parse(std::string text, const Place& start);
};

/// Text that parses to `wanted`, with as much of the old text as can stay: comments, layout, line ends and
/// the spelling of untouched values. Entries of a list are matched by their spans, so `wanted` should be an
/// edited copy of the old root. An alias is written out once what it stands for changes.
YamlText patchYaml(const YamlText& old, const Node& wanted, const Place& start);

} // namespace sandtable
