#pragma once

#include "engine/content/import/source_map.hpp"
#include "engine/content/import/tiled/tiled_file.hpp"

namespace sandtable::tiled {

/// The items of a list, or of text that has commas between them. One that is no number gives -1.
std::vector<double> numbersIn(const Json& list);
/// The `count` global tile ids of a layer, or of a chunk of it, row by row. Throws `InputError`.
std::vector<std::uint32_t> gidsOf(const Json& layer, const Json& holder, std::size_t count,
                                  const Origin& origin);

} // namespace sandtable::tiled
