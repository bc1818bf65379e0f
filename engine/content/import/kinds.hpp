#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sandtable {

/// What something that was drawn in another program can become.
struct ImportKind {
    enum class Role : std::uint8_t {
        Obstacle,
        Zone,
        Squad,
        Pickup,
        Target, ///< Nothing by itself; another object's property links to it.
        Ignore,
    };

    Role role = Role::Obstacle;
    std::string_view name = "wall";

    /// Whether it is put at a point, and has no shape.
    bool isPoint() const {
        return role == Role::Squad || role == Role::Pickup || name == "ladder" || name == "drop";
    }

    /// Games use these words for things of their own, such as the tiles of a floor or a door to another
    /// level.
    bool isPartOfBuilding() const {
        return name == "door" || name == "doorway" || name == "floor" || name == "stairs" ||
               name == "ladder" || name == "drop";
    }

    friend bool operator==(const ImportKind&, const ImportKind&) = default;
};

inline constexpr ImportKind ignoreKind{ImportKind::Role::Ignore, "ignore"};

std::span<const ImportKind> importKinds();
/// Finds a kind by its name, in any letter case. Null if there is none.
const ImportKind* importKindNamed(std::string_view name);

/// The user's word that whatever has this name is of this kind.
struct KindChoice {
    std::string name;
    ImportKind kind;
};

/// What a name in a Tiled map is the name of, in the order that they are listed.
enum class NameSort : std::uint8_t {
    TileLayer,
    ObjectLayer,
    Group,
    Class,
    Property, ///< One that is true.
    Terrain,
    Tileset, ///< tileset:NAME
    Object,
    Tile,     ///< TILESET:ID
    ObjectId, ///< object:ID
};

std::string_view nameOf(NameSort sort);

/// A name that a `KindChoice` may use.
struct NameSeen {
    std::string name;
    NameSort sort = NameSort::Class;
    std::size_t uses = 0; ///< The tiles and objects that have it.
};

} // namespace sandtable
