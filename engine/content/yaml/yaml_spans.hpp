#pragma once

#include <string_view>

#include "engine/content/yaml/yaml.hpp"

namespace sandtable {

// yaml-cpp says where a value starts, but not where it ends.

/// Past any spaces, line ends and comments.
std::size_t skipBlanks(std::string_view text, std::size_t at);
/// Of a scalar, given its value. Throws `InputError` at `place` if it opens a quote that never closes.
Span scalarSpan(std::string_view text, std::size_t begin, std::string_view value, const Place& place);
/// The span of a `~` or a `null`, or an empty span for a value that is left out.
Span nullSpan(std::string_view text, std::size_t begin);
Span aliasSpan(std::string_view text, std::size_t begin);
/// The span of a list or a map, given its entries.
Span collectionSpan(std::string_view text, std::size_t begin, const Node& collection, bool flow);

} // namespace sandtable
