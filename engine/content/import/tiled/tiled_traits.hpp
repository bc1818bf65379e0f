#pragma once

#include "engine/content/import/kinds.hpp"
#include "engine/content/import/source_map.hpp"
#include "engine/content/import/tiled/tiled_file.hpp"

namespace sandtable::tiled {

/// A custom property, or a part of one.
struct Property {
    enum class Type : std::uint8_t { Text, Link, List, Class };

    std::string name;
    Type type = Type::Text;
    std::string text;            ///< Of a link, the object's id.
    std::vector<Property> parts; ///< Those that are set.
    Origin origin;

    /// Tiled saves a property that was added and never filled in.
    bool set() const { return !parts.empty() || (!text.empty() && (type != Type::Link || text != "0")); }
};

/// A name by which the user can pick something out.
struct Label {
    NameSort sort = NameSort::Class;
    std::string text;
    std::string key; ///< `foldCase` of the text.
};

/// The names and properties of one layer, object, tile or tileset.
struct Traits {
    Origin origin;
    std::vector<Label> labels; ///< The more telling come first.
    std::vector<Property> properties;

    /// Unless the text is empty.
    void addLabel(NameSort sort, const std::string& text);
    /// Adds a class, the custom properties of `owner`, and the names that those give.
    void read(const Json& owner, const std::string& className);
};

/// All that something takes its kind and properties from, from itself outward.
using Lineage = std::vector<const Traits*>;

/// The same for any two spellings that differ only in letter case, in any script.
std::string foldCase(const std::string& text);
/// Of a tile or an object. Tiled 1.9 calls it `class`, and the versions before and after call it `type`.
std::string classOf(const Json& owner);
/// The nearest of that name. Null if there is none, or if that one is not set.
const Property* propertyOf(const Lineage& lineage, std::string_view name);

} // namespace sandtable::tiled
