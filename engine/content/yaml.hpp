#pragma once

#include "engine/content/diagnostic.hpp"
#include "engine/content/files.hpp"

#include <filesystem>
#include <string_view>

namespace sandtable {

inline constexpr std::size_t largestYamlFile = 4 * megabyte;

/// A YAML value that remembers where it was written. Aliases and merge keys are already expanded.
struct Node {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    Place place;
    std::string text;        ///< Of a scalar.
    std::vector<Node> keys;  ///< Of a map; each is a scalar.
    std::vector<Node> items; ///< Of a list, or the values of a map.

    bool is(Kind other) const { return kind == other; }
    /// The value of a key of the format, in which case does not matter; null if there is none.
    const Node* field(std::string_view key) const;
    Node* field(std::string_view key);
    Node& add(const Place& where, std::string_view key, Node value);
};

/// Parses one document, which may be empty. Throws `InputError`, also past the limits on depth and size.
Node parseYaml(const std::string& text, const Place& start);
Node loadYaml(const std::filesystem::path& path);

/// Writes the fields of `patch` over those of `base`; maps within them are merged in the same way.
void overlay(Node& base, const Node& patch);

} // namespace sandtable
