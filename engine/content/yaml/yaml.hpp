#pragma once

#include "engine/content/io/diagnostic.hpp"
#include "engine/content/io/files.hpp"

#include <filesystem>
#include <string_view>

namespace sandtable {

inline constexpr std::size_t largestYamlFile = 4 * megabyte;

/// The bytes of its text that a value was read from.
struct Span {
    enum class Style : std::uint8_t { None, Scalar, Flow, Block, Alias };
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    Style style = Style::None; ///< `None` for a value that was not read from text.

    bool holds(const Span& inner) const { return begin <= inner.begin && inner.end <= end; }
    friend bool operator==(const Span&, const Span&) = default;
};

/// A YAML value that remembers where it was written. Aliases and merge keys are already expanded.
struct Node {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    Place place;
    std::string text;        ///< Only a scalar has text.
    std::vector<Node> keys;  ///< Only a map has keys, and each is a scalar.
    std::vector<Node> items; ///< The items of a list, or the values of a map.
    Span span{};

    bool is(Kind other) const { return kind == other; }
    /// The value of a key of the format, in which case does not matter; null if there is none.
    const Node* field(std::string_view key) const;
    Node* field(std::string_view key);
    /// The value of a key that is the user's own name, in which case matters.
    const Node* entry(std::string_view name) const;
    Node* entry(std::string_view name);
    Node& add(const Place& where, std::string_view key, Node value);
};

/// A `*name`, and what it stands for.
struct Alias {
    Span anchored;
    Node value; ///< With the span of the `*name`.
};

/// What a caller may want of a parse besides the tree.
struct ParseNotes {
    Report* repeatedKeys =
        nullptr; ///< With one, a repeated key is reported there and does not end the parse.
    std::vector<Alias>* aliases = nullptr;
};

/// Parses one document, which may be empty. Throws `InputError`, also past the limits on depth and size.
Node parseYaml(const std::string& text, const Place& start, const ParseNotes& notes = {});
/// Whether two values say the same, wherever they were written and in whatever order their keys come.
bool sameContent(const Node& a, const Node& b);
Node loadYaml(const std::filesystem::path& path, Report* repeatedKeys = nullptr);

/// Writes the fields of `patch` over those of `base`; maps within them are merged in the same way.
void overlay(Node& base, const Node& patch);

} // namespace sandtable
