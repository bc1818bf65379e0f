#include "engine/content/tiled_import.hpp"

#include "engine/content/map.hpp"
#include "engine/content/text.hpp"
#include "engine/content/tile_grid.hpp"
#include "engine/content/tiled_shapes.hpp"
#include "engine/content/yaml_writer.hpp"

#include "engine/content/files.hpp"
#include <fmt/core.h>
#include <map>

namespace sandtable::tiled {
namespace {

using Json = nlohmann::json;
using Fields = std::initializer_list<std::string_view>;

constexpr double mostTiles = 16e6;

bool among(std::string_view word, std::span<const std::string_view> words) {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view each) { return sameWord(word, each); });
}

/// Tiled 1.9 calls it `class`, and the versions before and after call it `type`.
std::string typeOf(const Json& object) {
    return textIn(object, "type").empty() ? textIn(object, "class") : textIn(object, "type");
}

/// By name. Before Tiled 1.2 they were a plain object.
Json propertiesOf(const Json& owner) {
    Json properties = owner.contains("properties") && owner["properties"].is_object() ? owner["properties"]
                                                                                      : Json::object();
    for (const Json& property : listIn(owner, "properties")) {
        properties[textIn(property, "name")] = textIn(property, "value");
    }
    return properties;
}

/// A layer with what it gets from the groups that hold it.
struct Layer {
    const Json* json;
    Vec2 offset;
    std::string type;
};

struct Object {
    Json json;
    Json properties;
    std::string type;
    Vec2 offset;
};

class Importer {
public:
    Importer(const std::filesystem::path& path, const ImportOptions& options,
             std::vector<Diagnostic>& skipped)
        : path_(path), options_(options), skipped_(skipped), file_(loadTiledFile(path)),
          tile_(pairIn(file_, "tilewidth", "tileheight")) {}

    Node run() {
        if (!file_.contains("orientation") || tile_.x < 1 || tile_.y < 1) {
            throw InputError(placeOf(file_),
                             "this is not a Tiled map; it has no 'orientation' or no tile size");
        }
        if (textIn(file_, "orientation") != "orthogonal") {
            throw InputError(placeOf(file_),
                             fmt::format("this map is {}, and only orthogonal ones can be imported",
                                         inQuotes(textIn(file_, "orientation"))));
        }
        gather(file_, {}, "");
        measure();
        setField(root_, "version", scalar(mapVersion));
        setField(root_, "name", scalar(validUtf8(path_.stem().string())));
        copyProperties({file_, propertiesOf(file_), "map", {}},
                       {"name", "description", "tuning", "weapons", "archetypes"}, root_);
        setField(root_, "size", pointNode(extent_.size() * metresAPixel()));
        for (const Object& object : objects_) {
            convert(object);
        }
        for (const Layer& layer : tileLayers_) {
            convertTiles(layer);
        }
        if (!options_.walls.empty() && !foundWalls_) {
            throw InputError(
                placeOf(file_),
                fmt::format("no tile layer is called {}; {}", inQuotes(options_.walls),
                            suggestion(options_.walls, std::vector<std::string_view>(layerNames_.begin(),
                                                                                     layerNames_.end()))));
        }
        return std::move(root_);
    }

private:
    Place placeOf(const Json& json) const {
        return Place::startOf(path_.string())
            .at(static_cast<int>(std::clamp(numberIn(json, "line"), 1.0, 1e9)), 1);
    }
    float metresAPixel() const { return options_.scale / tile_.x; }

    void skip(const Json& json, std::string_view what, std::string_view why) {
        const std::string name =
            textIn(json, "name").empty() ? textIn(json, "id") : inQuotes(textIn(json, "name"));
        skipped_.push_back({placeOf(json),
                            fmt::format("skipped {}{}{}: {}", what, name.empty() ? "" : " ", name, why),
                            Severity::Warning});
    }

    void gather(const Json& group, Vec2 offset, const std::string& type) {
        for (const Json& json : listIn(group, "layers")) {
            const Layer layer{&json, offset + pairIn(json, "offsetx", "offsety"),
                              textIn(json, "class").empty() ? type : textIn(json, "class")};
            gather(json, layer.offset, layer.type);
            for (const Json& object : listIn(json, "objects")) {
                addObject(object, layer);
            }
            if (textIn(json, "type") == "tilelayer") {
                tileLayers_.push_back(layer);
                layerNames_.push_back(textIn(json, "name"));
            } else if (textIn(json, "type") == "imagelayer") {
                skip(json, "layer", "it is an image");
            }
        }
    }

    void addObject(const Json& json, const Layer& layer) {
        if (!json.is_object() || objects_.size() == 2 * mostObstacles) {
            throw InputError(placeOf(json), "there are too many objects, or one is malformed");
        }
        Json merged = Json::object();
        if (const std::string name = textIn(json, "template"); !name.empty()) {
            merged = templateNamed(name);
            if (!merged.is_object()) {
                skip(json, "object", fmt::format("its template {} cannot be read", inQuotes(name)));
                return;
            }
        }
        Json properties = propertiesOf(merged);
        properties.update(propertiesOf(json));
        const std::string type = typeOf(json).empty() ? typeOf(merged) : typeOf(json);
        merged.update(json);
        byId_[textIn(json, "id")] = objects_.size();
        objects_.push_back(
            {std::move(merged), std::move(properties), type.empty() ? layer.type : type, layer.offset});
    }

    const Json& templateNamed(const std::string& name) {
        const auto known = templates_.try_emplace(name);
        if (std::error_code ignored;
            known.second && std::filesystem::is_regular_file(path_.parent_path() / name, ignored)) {
            const Json file = loadTiledFile(path_.parent_path() / name);
            known.first->second = file.contains("object") ? file["object"] : Json();
        }
        return known.first->second;
    }

    Vec2 inPixels(Vec2 tiles) const { return {tiles.x * tile_.x, tiles.y * tile_.y}; }

    /// An infinite map is as large as its chunks and objects.
    void measure() {
        std::optional<Box> used;
        const auto include = [&](Vec2 point) { used = used.value_or(Box{point, point}).including(point); };
        for (const Layer& layer : flagIn(file_, "infinite") ? tileLayers_ : std::vector<Layer>()) {
            for (const Json& chunk : listIn(*layer.json, "chunks")) {
                include(inPixels(pairIn(chunk, "x", "y")));
                include(inPixels(pairIn(chunk, "x", "y") + pairIn(chunk, "width", "height")));
            }
        }
        for (const Object& object :
             flagIn(file_, "infinite") ? std::span<const Object>(objects_) : std::span<const Object>()) {
            const Placement raw{object.offset + pairIn(object.json, "x", "y"), 0, 1};
            include(raw.origin - tile_);
            include(raw.origin + pairIn(object.json, "width", "height") + tile_);
            for (const Vec2 point : pointsOf(object.json, raw)) {
                include(point);
            }
        }
        extent_ = used.value_or(Box{{}, inPixels(pairIn(file_, "width", "height"))});
        const Metres longest = std::max(extent_.size().x, extent_.size().y) * metresAPixel();
        if (longest > largestMapSide) {
            throw InputError(placeOf(file_), fmt::format("at {:g} m a tile the map would be {:g} m long, "
                                                         "past the limit of {:g}; use a smaller --scale",
                                                         options_.scale, longest, largestMapSide));
        }
    }

    Placement placementOf(const Object& object) const {
        return {(object.offset + pairIn(object.json, "x", "y") - extent_.min) * metresAPixel(),
                ai::wrapped(static_cast<float>(std::fmod(numberIn(object.json, "rotation"), 360))),
                metresAPixel()};
    }

    /// A value is written as in a map. `members` and `zones` may leave out their brackets, and `goal`,
    /// `patrol` and `kill_zone` may be another object.
    Node valueOf(const Object& owner, std::string_view field, const std::string& text) const {
        const auto linked = byId_.find(text);
        if (linked != byId_.end() && among(field, Fields{"goal", "patrol", "kill_zone"})) {
            const Object& other = objects_[linked->second];
            Node value = sameWord(field, "goal") ? pointNode(centreOf(other.json, placementOf(other)))
                                                 : pointsNode(pointsOf(other.json, placementOf(other)));
            if (const std::optional<Shape> shape = shapeOf(other.json, placementOf(other));
                shape && sameWord(field, "kill_zone")) {
                value = {};
                addShape(value, *shape);
            }
            return value;
        }
        const bool structured =
            (text.starts_with('[') || text.starts_with('{')) && !among(field, Fields{"name", "description"});
        if (!structured && !among(field, Fields{"members", "zones"})) {
            return scalar(text);
        }
        try {
            return parseYaml(structured ? text : "[" + text + "]", placeOf(owner.json));
        } catch (const InputError&) {
            throw InputError(placeOf(owner.json),
                             fmt::format("the property {} of object {} is not valid YAML", inQuotes(field),
                                         textIn(owner.json, "id")));
        }
    }

    void copyProperties(const Object& object, Fields fields, Node& entry) {
        for (const auto& property : object.properties.items()) {
            const auto* field = std::find_if(fields.begin(), fields.end(),
                                             [&](std::string_view f) { return sameWord(f, property.key()); });
            if (field != fields.end()) {
                setField(entry, *field,
                         valueOf(object, *field, textIn(object.properties, property.key().c_str())));
            } else {
                skip(object.json,
                     fmt::format("property {} of {}", inQuotes(property.key()),
                                 object.type == "map" ? "the map" : "object"),
                     "it is none of our fields");
            }
        }
    }

    void append(std::string_view list, Node entry) {
        if (root_.field(list) == nullptr) {
            setField(root_, list, listOf({}));
        }
        root_.field(list)->items.push_back(std::move(entry));
    }

    void convertPlace(const Object& object) {
        const bool squad = sameWord(object.type, "squad");
        const std::string name = textIn(object.json, "name");
        Node entry;
        if (!name.empty()) {
            setField(entry, squad ? "name" : "item", scalar(name));
        }
        setField(entry, "at", pointNode(centreOf(object.json, placementOf(object))));
        if (squad) {
            setField(entry, "team", scalar(name.empty() ? "blue" : name));
            setField(entry, "members", listOf(std::vector(4, scalar("rifleman"))));
            copyProperties(object,
                           {"team", "members", "facing", "goal", "zones", "control", "patrol", "selector",
                            "merge", "courage", "ratings"},
                           entry);
        } else {
            copyProperties(object, {"item", "respawn"}, entry);
        }
        append(squad ? "squads" : "pickups", std::move(entry));
    }

    void convert(const Object& object) {
        const bool zone = among(object.type, ai::zoneKindNames);
        if (among(object.type, Fields{"squad", "pickup"})) {
            convertPlace(object);
            return;
        }
        if (among(object.type, Fields{"goal", "patrol", "kill_zone"})) {
            return;
        } // The object that links to it takes it in.
        const std::optional<Shape> shape = shapeOf(object.json, placementOf(object));
        if (!zone && !object.type.empty() && !among(object.type, obstacleKindNames)) {
            skip(object.json, "object",
                 fmt::format("its type {} is none of our kinds", inQuotes(object.type)));
        } else if (object.type.empty() && object.json.contains("gid")) {
            skip(object.json, "object", "it is a tile with no type");
        } else if (!shape) {
            skip(object.json, "object", "it is a point or a text, has no area, or crosses itself");
        } else {
            Node entry;
            if (zone) {
                setField(entry, "name",
                         scalar(textIn(object.json, "name").empty() ? "zone " + textIn(object.json, "id")
                                                                    : textIn(object.json, "name")));
            }
            setField(entry, "kind", scalar(object.type.empty() ? "wall" : object.type));
            addShape(entry, *shape);
            zone ? copyProperties(object, {"binding", "kill_zone", "thickness"}, entry)
                 : copyProperties(object, {"height", "sill", "lintel", "thickness"}, entry);
            append(zone ? "zones" : "obstacles", std::move(entry));
        }
    }

    void convertTiles(const Layer& layer) {
        const Json& json = *layer.json;
        const bool walls = options_.walls.empty() ? among(textIn(json, "name"),
                                                          Fields{"wall", "walls", "collision", "collisions"})
                                                  : textIn(json, "name") == options_.walls;
        if (!walls) {
            skip(json, "tile layer", "name it with --walls to make walls of it");
            return;
        }
        foundWalls_ = true;
        if (!json.contains("chunks")) {
            addWalls(layer, json, {});
        }
        for (const Json& chunk : listIn(json, "chunks")) {
            addWalls(layer, chunk, pairIn(chunk, "x", "y"));
        }
    }

    void addWalls(const Layer& layer, const Json& holder, Vec2 corner) {
        const Vec2 size = pairIn(holder, "width", "height");
        tilesRead_ += std::abs(static_cast<double>(size.x) * size.y);
        TileGrid grid{static_cast<int>(size.x), static_cast<int>(size.y), {}};
        const std::optional<std::vector<bool>> filled =
            grid.width > 0 && grid.height > 0 && tilesRead_ <= mostTiles
                ? filledTiles(*layer.json, holder, grid.index({0, grid.height}))
                : std::nullopt;
        if (!filled) {
            throw InputError(
                placeOf(holder),
                fmt::format("the tiles of layer {} do not match its size, or there are over 16 million",
                            inQuotes(textIn(*layer.json, "name"))));
        }
        for (const bool wall : *filled) {
            grid.tiles.push_back(wall ? Tile::Wall : Tile::Ground);
        }
        for (const std::vector<TilePoint>& outline : mergeTiles(grid, Tile::Wall)) {
            std::vector<Vec2> corners;
            corners.reserve(outline.size());
            for (const TilePoint point : outline) {
                corners.push_back(
                    (inPixels(corner + Vec2{static_cast<float>(point.x), static_cast<float>(point.y)}) +
                     layer.offset - extent_.min) *
                    metresAPixel());
            }
            if (++wallsMade_ > mostObstacles) {
                throw InputError(placeOf(holder), "these tiles make too many walls");
            }
            const Box box = ai::boundsOf(corners);
            Node entry;
            setField(entry, "kind", scalar("wall"));
            addShape(entry, corners.size() == 4 ? Shape(RectShape{box.min, box.size()})
                                                : Shape(PolygonShape{corners}));
            append("obstacles", std::move(entry));
        }
    }

    std::filesystem::path path_;
    const ImportOptions& options_;
    std::vector<Diagnostic>& skipped_;
    Json file_;
    Vec2 tile_;  ///< In pixels.
    Box extent_; ///< In pixels.
    std::vector<Layer> tileLayers_;
    std::vector<std::string> layerNames_;
    std::vector<Object> objects_;
    std::map<std::string, std::size_t> byId_;
    std::map<std::string, Json> templates_;
    bool foundWalls_ = false;
    double tilesRead_ = 0;
    std::size_t wallsMade_ = 0;
    Node root_;
};

} // namespace

Node importMap(const std::filesystem::path& path, const ImportOptions& options,
               std::vector<Diagnostic>& skipped) {
    return Importer(path, options, skipped).run();
}

} // namespace sandtable::tiled
