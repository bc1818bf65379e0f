#pragma once

#include "engine/content/import/tiled/tiled_tileset.hpp"

#include <deque>

namespace sandtable::tiled {

struct Object {
    Lineage lineage; ///< Itself, its template, its tile, its tileset, its layer and their groups.
    std::string id;
    std::string name;
    Figure figure; ///< Of a tile object, the box of its tile's picture.
    Transform toScreen;
    TileUse tile;
};

/// A rectangle of a tile layer.
struct Chunk {
    TilePoint corner;
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> cells; ///< Positions in the layer's palette, row by row.
};

struct Layer {
    Lineage lineage; ///< Itself and its groups.
    Vec2 offset;     ///< On the screen.
    std::vector<Object> objects{};
    std::vector<Chunk> chunks{};
    std::vector<TileUse> palette{TileUse{}}; ///< The first is the empty cell.
    std::vector<std::size_t> counts{0};      ///< Of the cells that have each of those.
};

/// All that a Tiled map holds, with its tilesets and templates worked in. Nothing in it has a kind yet.
class Drawing {
public:
    /// Throws `InputError`. A tileset or a template that cannot be read gives only a warning.
    explicit Drawing(const std::filesystem::path& file);
    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;

    /// From the screen to our map, and the size of that. An infinite map is as large as its chunks and
    /// objects.
    std::pair<Transform, Vec2> groundAt(Metres scale) const;

    std::filesystem::path path;
    Traits traits;
    CellGrid grid;
    std::vector<Layer> layers; ///< Of tiles and of objects, from the bottom up.
    std::vector<Diagnostic> warnings;
    std::size_t cellCount = 0; ///< In all the layers.
    std::size_t objectCount = 0;

private:
    /// By the global id of the first tile of each.
    using Tilesets = std::map<std::uint32_t, Tileset*>;
    struct Template {
        Json object = Json::object();
        const Traits* traits = nullptr; ///< Null if it could not be read.
        Tilesets tilesets;
    };

    Json loadPart(const std::filesystem::path& file, const char* type, const Origin& user, const char* loss);
    void addTileset(const Json& json, const Place& file, Tilesets& tilesets);
    const Template& templateNamed(const std::string& name, const Origin& user);
    TileUse tileOf(std::uint32_t gid, const Tilesets& tilesets);
    void readLayers(const Json& group, const Lineage& groups, Vec2 offset);
    void readObject(const Json& json, Layer& layer);
    void readTiles(const Json& json, Layer& layer);

    bool infinite_ = false;
    TilePoint cells_;
    std::deque<Traits> owned_;
    std::deque<Tileset> tilesetStore_;
    std::map<std::filesystem::path, Tileset*> tilesetFiles_;
    Tilesets tilesets_;
    std::map<std::string, Template> templates_;
};

} // namespace sandtable::tiled
