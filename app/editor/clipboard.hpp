#pragma once

#include "app/editor/edits.hpp"

namespace sandtable {

/// The entries as the YAML of a map that has nothing else. A comment at its end holds what the rest of the
/// map would lose with them, such as the bindings of a zone.
std::string copyItems(const Node& root, const Items& items);
/// Adds the entries of such text under names and groups that are free, and returns them with all their parts.
/// A zone is bound as its original was, and what a cut took from the rest of the map comes back. Throws
/// `InputError`.
Items pasteItems(Node& root, const std::string& text);

/// The entries as a map that has nothing else.
Node clipOf(Node root, const Items& items);
/// As `pasteItems`, for entries that have been parsed.
Items pasteClip(Node& root, const Node& clip, const Node& links = {});

/// Members alone are copied within their squads; anything else as whole entries.
Items duplicateItems(Node& root, const Items& items);

} // namespace sandtable
