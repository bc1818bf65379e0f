#include "engine/content/import/tiled/tiled_drawing.hpp"

#include "engine/content/import/tiled/tiled_tile_data.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace sandtable::tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostCells = 32'000'000;
constexpr std::size_t mostObjects = 100'000;
constexpr std::size_t mostDifferentTiles = 100'000;

TilePoint cellsIn(const Json& object, const char* x, const char* y) {
    const Vec2 pair = pairIn(object, x, y);
    return {static_cast<int>(pair.x), static_cast<int>(pair.y)};
}

/// Old versions of Tiled for Windows wrote backslashes.
fs::path besideFile(const Place& file, std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return (fs::path(*file.file).parent_path() / name).lexically_normal();
}

} // namespace

Drawing::Drawing(const fs::path& file) : path(file) {
    const Json json = loadTiledFile(file);
    traits.origin = {placeIn(json, Place::startOf(file.string()))};
    grid = CellGrid(json, traits.origin);
    traits.read(json, "");
    infinite_ = flagIn(json, "infinite");
    cells_ = cellsIn(json, "width", "height");
    for (const Json& tileset : listIn(json, "tilesets")) {
        addTileset(tileset, traits.origin.place, tilesets_);
    }
    // Tiles that no tileset claims are still drawn, so they go in one with no name.
    tilesets_.try_emplace(1, &tilesetStore_.emplace_back(Json(), traits.origin.place, grid.cellSize()));
    readLayers(json, {}, {});
}

/// Null, with a warning, if the file is not a sound one of that type.
Json Drawing::loadPart(const fs::path& file, const char* type, const Origin& user, const char* loss) {
    std::string trouble = "is missing";
    if (std::error_code ignored; fs::is_regular_file(file, ignored)) {
        try {
            Json json = loadTiledFile(file);
            if (json.is_object() && (textIn(json, "type") == type || !json.contains("type"))) {
                return json;
            }
            trouble = "is some other kind of file";
        } catch (const InputError& error) {
            trouble = fmt::format("cannot be read ({})", error.what());
        }
    }
    warnings.push_back(
        user.warning(fmt::format("the {} '{}' {}, so {}", type, file.string(), trouble, loss)));
    return {};
}

void Drawing::addTileset(const Json& json, const Place& file, Tilesets& tilesets) {
    Tileset*& tileset = tilesets[std::max(idIn(json, "firstgid"), 1U)];
    if (textIn(json, "source").empty()) {
        tileset = &tilesetStore_.emplace_back(json, file, grid.cellSize());
        return;
    }
    const fs::path source = besideFile(file, textIn(json, "source"));
    Tileset*& loaded = tilesetFiles_[source];
    if (loaded == nullptr) {
        const Place place = placeIn(json, file);
        const Json whole =
            loadPart(source, "tileset", {place}, "its tiles have no classes or collision shapes");
        loaded =
            whole.is_null()
                ? &tilesetStore_.emplace_back(Json{{"name", source.stem().string()}}, place, grid.cellSize())
                : &tilesetStore_.emplace_back(whole, Place::startOf(source.string()), grid.cellSize());
    }
    tileset = loaded;
}

const Drawing::Template& Drawing::templateNamed(const std::string& name, const Origin& user) {
    const auto entry = templates_.try_emplace(name);
    Template& model = entry.first->second;
    if (entry.second) {
        const fs::path source = besideFile(traits.origin.place, name);
        const Json json = loadPart(source, "template", user, "the objects made from it are skipped");
        if (!json.is_null()) {
            const Place file = Place::startOf(source.string());
            if (fieldIn(json, "object").is_object()) {
                model.object = json["object"];
            }
            Traits& own = owned_.emplace_back();
            own.origin = {placeIn(model.object, file), "template " + inQuotes(name)};
            own.read(model.object, "");
            model.traits = &own;
            addTileset(fieldIn(json, "tileset"), file, model.tilesets);
        }
    }
    return model;
}

TileUse Drawing::tileOf(std::uint32_t gid, const Tilesets& tilesets) {
    const std::uint32_t id = gid & tileIdBits;
    auto owner = tilesets.upper_bound(id);
    if (owner == tilesets.begin()) {
        return {};
    }
    --owner;
    return {owner->second, &owner->second->tile(id - owner->first), gid};
}

void Drawing::readLayers(const Json& group, const Lineage& groups, Vec2 offset) {
    for (const Json& json : listIn(group, "layers")) {
        const std::string type = textIn(json, "type");
        const std::string name = textIn(json, "name");
        Traits& own = owned_.emplace_back();
        own.origin = {placeIn(json, traits.origin.place),
                      (type == "group" ? "group " : "layer ") + inQuotes(name)};
        const NameSort sort = type == "tilelayer" ? NameSort::TileLayer : NameSort::ObjectLayer;
        own.read(json, textIn(json, "class"));
        own.addLabel(type == "group" ? NameSort::Group : sort, name);
        Layer layer{{&own}, offset + pairIn(json, "offsetx", "offsety")};
        layer.lineage.insert(layer.lineage.end(), groups.begin(), groups.end());
        readLayers(json, layer.lineage, layer.offset);
        for (const Json& object : listIn(json, "objects")) {
            readObject(object, layer);
        }
        if (type == "tilelayer") {
            readTiles(json, layer);
        }
        if (type == "imagelayer") {
            warnings.push_back(own.origin.warning("skipped, since it is an image"));
        } else if (type != "group") {
            layers.push_back(std::move(layer));
        }
    }
}

void Drawing::readObject(const Json& json, Layer& layer) {
    const Origin& holder = layer.lineage[0]->origin;
    if (!json.is_object() || ++objectCount > mostObjects) {
        holder.fail(json.is_object() ? fmt::format("the map has over {} objects", mostObjects)
                                     : "one of its objects is malformed");
    }
    Traits& own = owned_.emplace_back();
    Object object{{&own}, textIn(json, "id"), {}, {}, {}, {}};
    own.origin.place = placeIn(json, holder.place);
    Json whole = Json::object();
    const Tilesets* tilesets = &tilesets_;
    if (const std::string name = textIn(json, "template"); !name.empty()) {
        const Template& model = templateNamed(name, own.origin);
        if (model.traits == nullptr) {
            return;
        }
        whole = model.object;
        object.lineage.push_back(model.traits);
        tilesets = json.contains("gid") ? tilesets : &model.tilesets;
    }
    const std::string className = classOf(json).empty() ? classOf(whole) : classOf(json);
    whole.update(json);
    object.name = textIn(whole, "name");
    own.origin.subject = fmt::format("object {}{}in {}", object.id.empty() ? "" : object.id + " ",
                                     object.name.empty() ? "" : inQuotes(object.name) + " ", holder.subject);
    own.addLabel(NameSort::ObjectId, object.id.empty() ? "" : "object:" + object.id);
    own.read(json, className);
    own.addLabel(NameSort::Object, object.name);

    object.figure = figureOf(whole);
    object.toScreen = object.figure.placed(grid.objectPlane()).moved(layer.offset);
    object.tile = tileOf(idIn(whole, "gid"), *tilesets);
    if (const TileDef* tile = object.tile.tile) {
        const Figure drawn = std::exchange(object.figure, {Figure::Form::Box, tile->size});
        const Vec2 size = drawn.size.x > 0 && drawn.size.y > 0 ? drawn.size : tile->size;
        object.toScreen = object.tile.tileset->asObject(*tile, object.tile.gid, size, grid)
                              .turned(drawn.rotation)
                              .moved(object.toScreen.origin);
        object.lineage.insert(object.lineage.end(), {&tile->traits, &object.tile.tileset->traits()});
    }
    object.lineage.insert(object.lineage.end(), layer.lineage.begin(), layer.lineage.end());
    layer.objects.push_back(std::move(object));
}

void Drawing::readTiles(const Json& json, Layer& layer) {
    std::map<std::uint32_t, std::uint32_t> known{{0, 0}};
    const auto read = [&](const Json& holder, TilePoint corner) {
        const Origin origin{placeIn(holder, traits.origin.place), layer.lineage[0]->origin.subject};
        const TilePoint size = cellsIn(holder, "width", "height");
        Chunk chunk{corner, std::max(size.x, 0), std::max(size.y, 0), {}};
        const std::size_t count =
            static_cast<std::size_t>(chunk.width) * static_cast<std::size_t>(chunk.height);
        cellCount += count;
        if (cellCount > mostCells) {
            origin.fail("the map's layers have over 32 million cells; import a part of it");
        }
        chunk.cells = gidsOf(json, holder, count, origin);
        for (std::uint32_t& cell : chunk.cells) {
            const auto entry = known.try_emplace((cell & tileIdBits) != 0 ? cell : 0,
                                                 static_cast<std::uint32_t>(layer.palette.size()));
            if (known.size() > mostDifferentTiles) {
                origin.fail(fmt::format("it has over {} different tiles", mostDifferentTiles));
            }
            if (entry.second) {
                layer.palette.push_back(tileOf(cell, tilesets_));
                layer.counts.push_back(0);
            }
            cell = entry.first->second;
            ++layer.counts[cell];
        }
        layer.chunks.push_back(std::move(chunk));
    };
    // An empty layer of an infinite map has neither chunks nor tiles.
    const bool bare = listIn(json, "data").empty() &&
                      textIn(json, "data").find_first_not_of(" \t\r\n") == std::string::npos;
    if (!json.contains("chunks") && !bare) {
        read(json, {});
    }
    for (const Json& chunk : listIn(json, "chunks")) {
        read(chunk, cellsIn(chunk, "x", "y"));
    }
}

std::pair<Transform, Vec2> Drawing::groundAt(Metres scale) const {
    const Transform ground = grid.toGround(scale);
    std::optional<Box> used;
    const auto include = [&](const Box& box) {
        used = used.value_or(box).including(box.min).including(box.max);
    };
    // Where rows or columns are staggered, the second may reach further than the first.
    const auto includeCells = [&](TilePoint corner, TilePoint size, Vec2 offset) {
        for (const int x : {0, std::min(1, size.x - 1), size.x - 1}) {
            for (const int y : {0, std::min(1, size.y - 1), size.y - 1}) {
                const Vec2 cell = grid.cellCorner({corner.x + x, corner.y + y}) + offset;
                include(ai::boundsOf(grid.cellOutline().corners(Transform{}.moved(cell).then(ground))));
            }
        }
    };
    for (const Layer& layer : infinite_ ? std::span<const Layer>(layers) : std::span<const Layer>()) {
        for (const Chunk& chunk : layer.chunks) {
            includeCells(chunk.corner, {chunk.width, chunk.height}, layer.offset);
        }
        for (const Object& object : layer.objects) {
            include(ai::boundsOf(object.figure.corners(object.toScreen.then(ground))).grown(scale));
        }
    }
    if (!used && cells_.x > 0 && cells_.y > 0) {
        includeCells({}, cells_, {});
    }
    const Box box = used.value_or(Box{});
    const auto written = [](Metres side) { return std::round(side * 100) / 100; };
    return {ground.moved(-box.min), {written(box.size().x), written(box.size().y)}};
}

} // namespace sandtable::tiled
