#include "engine/content/import/tiled/tiled_tileset.hpp"

#include "engine/content/import/tiled/tiled_tile_data.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable::tiled {
namespace {

constexpr std::uint32_t flippedAcross = 0x80000000;
constexpr std::uint32_t flippedDown = 0x40000000;
/// On a hexagonal map it is a turn of 60 degrees instead.
constexpr std::uint32_t flippedDiagonally = 0x20000000;
constexpr std::uint32_t turnedAThird = 0x10000000;

Vec2 times(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}

Vec2 sizeOr(Vec2 size, Vec2 fallback) {
    return size.x >= 1 && size.y >= 1 ? size : fallback;
}

Vec2 mirrorOf(std::uint32_t gid) {
    return {(gid & flippedAcross) != 0 ? -1.0F : 1.0F, (gid & flippedDown) != 0 ? -1.0F : 1.0F};
}

/// The point of a tile object's box that is its position, in shares of the box from its top left.
Vec2 anchorOf(std::string_view alignment, Orientation orientation) {
    if (alignment.empty() || alignment == "unspecified") {
        alignment = orientation == Orientation::Isometric ? "bottom" : "bottomleft";
    }
    const auto share = [](bool first, bool last) { return 0.5F + (last ? 0.5F : 0) - (first ? 0.5F : 0); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// Before Tiled 1.2, JSON kept tiles by id, and their properties apart.
Json tilesAsList(const Json& tileset) {
    std::map<std::string, Json> byId;
    for (const auto& each : fieldIn(tileset, "tiles").items()) {
        if (each.value().is_object()) {
            byId[each.key()] = each.value();
        }
    }
    for (const auto& each : fieldIn(tileset, "tileproperties").items()) {
        if (each.value().is_object()) {
            byId[each.key()]["properties"] = each.value();
        }
    }
    Json list = Json::array();
    for (auto& each : byId) {
        each.second["id"] = each.first;
        list.push_back(std::move(each.second));
    }
    return list;
}

} // namespace

Tileset::Tileset(const Json& json, const Place& file, Vec2 cell)
    : name_(textIn(json, "name")), tileSize_(sizeOr(pairIn(json, "tilewidth", "tileheight"), cell)),
      offset_(pairIn(fieldIn(json, "tileoffset"), "x", "y")), alignment_(textIn(json, "objectalignment")),
      fitsGrid_(textIn(json, "tilerendersize") == "grid"),
      keepsAspect_(textIn(json, "fillmode") == "preserve-aspect-fit") {
    traits_.origin = {placeIn(json, file), "tileset " + inQuotes(name_)};
    traits_.read(json, textIn(json, "class"));
    // A tileset often has the name of a layer, and a choice for the one is not meant for the other.
    traits_.addLabel(NameSort::Tileset, name_.empty() ? "" : "tileset:" + name_);
    for (const Json& each : fieldIn(json, "tiles").is_array() ? listIn(json, "tiles") : tilesAsList(json)) {
        TileDef& tile = define(idIn(each, "id"), each);
        readColliders(fieldIn(each, "objectgroup"), json, tile);
        addTerrain(idIn(each, "id"), numbersIn(fieldIn(each, "terrain")), listIn(json, "terrains"), 0);
    }
    readTerrains(json);
}

const TileDef& Tileset::tile(std::uint32_t id) {
    return define(id, {});
}

TileDef& Tileset::define(std::uint32_t id, const Json& json) {
    const auto entry = tiles_.try_emplace(id);
    TileDef& tile = entry.first->second;
    if (entry.second) {
        tile.handle = fmt::format("{}:{}", name_, id);
        tile.size = sizeOr(pairIn(json, "width", "height"),
                           sizeOr(pairIn(json, "imagewidth", "imageheight"), tileSize_));
        tile.traits.origin = {placeIn(json, traits_.origin.place),
                              fmt::format("tile {} of {}", id, traits_.origin.subject)};
        tile.traits.addLabel(NameSort::Tile, tile.handle);
        tile.traits.read(json, classOf(json));
    }
    return tile;
}

void Tileset::readColliders(const Json& json, const Json& tileset, TileDef& tile) const {
    // On an isometric grid, the shapes lie in the diamond at the foot of the picture.
    Transform plane;
    if (const Json& grid = fieldIn(tileset, "grid"); textIn(grid, "orientation") == "isometric") {
        const Vec2 diamond = sizeOr(pairIn(grid, "width", "height"), tileSize_);
        plane = isometricPlane(diamond).moved({diamond.x / 2, tile.size.y - diamond.y});
    }
    for (const Json& object : listIn(json, "objects")) {
        Collider& collider = tile.colliders.emplace_back();
        collider.traits.origin = {placeIn(object, tile.traits.origin.place),
                                  "a shape on " + tile.traits.origin.subject};
        collider.traits.addLabel(NameSort::Object, textIn(object, "name"));
        collider.traits.read(object, classOf(object));
        collider.figure = figureOf(object);
        collider.toPicture = collider.figure.placed(plane);
    }
}

void Tileset::readTerrains(const Json& json) {
    for (const Json& set : listIn(json, "wangsets")) {
        for (const Json& marked : listIn(set, "wangtiles")) {
            addTerrain(idIn(marked, "tileid"), numbersIn(fieldIn(marked, "wangid")), listIn(set, "colors"),
                       1);
        }
    }
}

/// A tile is of a terrain if half of its marked corners and edges are. `first` is the mark of the first name.
void Tileset::addTerrain(std::uint32_t id, std::span<const double> marks, const Json& names, double first) {
    std::map<std::size_t, int> counts;
    int marked = 0;
    for (const double mark : marks) {
        if (mark >= first && mark - first < static_cast<double>(names.size())) {
            ++counts[static_cast<std::size_t>(mark - first)];
            ++marked;
        }
    }
    for (const auto& count : counts) {
        if (2 * count.second >= marked) {
            define(id, {}).traits.addLabel(NameSort::Terrain, textIn(names[count.first], "name"));
        }
    }
}

Vec2 Tileset::stretchTo(Vec2 size, const TileDef& tile) const {
    const Vec2 stretch{size.x / tile.size.x, size.y / tile.size.y};
    const float least = std::min(stretch.x, stretch.y);
    return keepsAspect_ ? Vec2{least, least} : stretch;
}

Transform Tileset::inCell(const TileDef& tile, std::uint32_t gid, const CellGrid& grid) const {
    const bool hexagonal = grid.orientation() == Orientation::Hexagonal;
    const bool diagonal = (gid & flippedDiagonally) != 0;
    Vec2 size = fitsGrid_ ? grid.cellSize() : tile.size;
    const Vec2 stretch = stretchTo(size, tile);
    Transform centred = Transform{}.moved(-tile.size / 2).scaled(stretch);
    if (diagonal && !hexagonal) {
        centred = centred.then({{0, 1}, {1, 0}});
        size = {size.y, size.x};
    }
    centred = centred.scaled(mirrorOf(gid));
    if (hexagonal) {
        centred = centred.turned((diagonal ? 60.0F : 0.0F) + ((gid & turnedAThird) != 0 ? 120.0F : 0.0F));
    }
    // A picture stands on the bottom left of its cell.
    return centred.moved(Vec2{size.x / 2, grid.cellSize().y - size.y / 2} + times(offset_, stretch));
}

Transform Tileset::asObject(const TileDef& tile, std::uint32_t gid, Vec2 size, const CellGrid& grid) const {
    const Vec2 stretch = stretchTo(size, tile);
    return Transform{}
        .moved(-tile.size / 2)
        .scaled(times(stretch, mirrorOf(gid)))
        .moved(size / 2 - times(size, anchorOf(alignment_, grid.orientation())) + times(offset_, stretch));
}

} // namespace sandtable::tiled
