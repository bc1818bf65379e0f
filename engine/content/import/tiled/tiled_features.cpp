#include "engine/content/import/tiled/tiled_features.hpp"

#include "engine/content/import/map_text.hpp"
#include "engine/content/import/tiled/join_shapes.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"

#include <fmt/core.h>

namespace sandtable::tiled {
namespace {

using Role = ImportKind::Role;

constexpr std::size_t mostLooseShapes = 250'000;
constexpr double mostCellsSpanned = 64e6;

/// Shapes of one layer that have the same kind and properties, before they are joined.
struct Heap {
    std::size_t feature = 0;
    std::vector<TilePoint> cells{}; ///< Whole ones of a square grid, which are joined without any geometry.
    std::size_t handleUses = 0;
};

/// One shape that a tile makes.
struct Part {
    Verdict verdict;
    Lineage lineage;
    const Figure* figure = nullptr;
    Transform toScreen;
    Heap* heap = nullptr; ///< Null for what is put at a point.
};

bool hasArea(const ImportKind& kind) {
    return (kind.role == Role::Obstacle || kind.role == Role::Zone) && !kind.isPoint();
}

/// Whether the collision shapes of a tile stand for it.
bool takesColliders(const Verdict& verdict) {
    return !verdict.kind || verdict.guessed ||
           (verdict.kind->role == Role::Obstacle && !verdict.kind->isPoint());
}

std::vector<std::vector<TilePoint>> outlinesOf(const std::vector<TilePoint>& cells, const Origin& origin) {
    TilePoint least = cells.at(0);
    TilePoint most = least;
    for (const TilePoint cell : cells) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    }
    TileGrid grid{most.x - least.x + 1, most.y - least.y + 1, {}};
    if (static_cast<double>(grid.width) * grid.height > mostCellsSpanned) {
        origin.fail("its tiles are spread over more than 64 million cells; import a part of the map");
    }
    grid.tiles.resize(grid.index({0, grid.height}));
    for (const TilePoint cell : cells) {
        grid.tiles[grid.index({cell.x - least.x, cell.y - least.y})] = Tile::Wall;
    }
    std::vector<std::vector<TilePoint>> outlines = mergeTiles(grid, Tile::Wall);
    for (std::vector<TilePoint>& outline : outlines) {
        for (TilePoint& corner : outline) {
            corner = {corner.x + least.x, corner.y + least.y};
        }
    }
    return outlines;
}

class FeatureFinder {
public:
    FeatureFinder(const Drawing& drawing, const ImportOptions& options, Features& found)
        : grid_(drawing.grid), cell_(grid_.cellOutline()), chooser_(options), found_(found) {}

    void add(const Layer& layer) {
        layer_ = &layer;
        for (const Object& object : layer.objects) {
            object.tile.tile != nullptr ? addTileObject(object) : addObject(object);
        }
        addTiles();
        for (const auto& heap : heaps_) {
            join(heap.second);
        }
        heaps_.clear();
    }

    bool allIgnored() const { return ignored_ && !skipped_; }

private:
    const Origin& layerOrigin() const { return layer_->lineage[0]->origin; }

    void skip(const Origin& origin, const std::string& why) {
        skipped_ = true;
        found_.warnings.add(layerOrigin().subject + why, origin, "skipped, since " + why);
    }

    void skipUnknown(const Origin& origin, const Verdict& verdict, const char* otherwise) {
        if (verdict.label != nullptr && importKindNamed(verdict.label->key) != nullptr) {
            skip(origin, fmt::format("{} --as {}={} makes it one of ours",
                                     verdict.label->key == "floor" ? "a floor with no 'storey' is the ground;"
                                                                   : "its class may mean something else;",
                                     verdict.label->key, verdict.label->key));
            return;
        }
        skip(origin, verdict.label != nullptr
                         ? fmt::format("the class {} is none of our kinds; --as gives it one",
                                       inQuotes(verdict.label->text))
                         : otherwise);
    }

    /// Whether it makes anything by itself.
    bool counts(const Verdict& verdict) {
        ignored_ = ignored_ || verdict.kind == ignoreKind;
        return verdict.kind && verdict.kind != ignoreKind && verdict.kind->role != Role::Target;
    }

    Feature& addFeature(const Verdict& verdict, const Lineage& lineage, const Object* object) {
        const Traits& owner = object != nullptr ? *object->lineage[0] : *layer_->lineage[0];
        if (found_.list.size() > 2 * mostObstacles) {
            owner.origin.fail("the map has too many things in it; import a part of it");
        }
        const std::vector<Label>& labels = owner.labels.empty() ? layer_->lineage[0]->labels : owner.labels;
        return found_.list.emplace_back(Feature{verdict.kind.value_or(ImportKind{}), verdict, lineage,
                                                owner.origin, labels.empty() ? "" : labels[0].text, object});
    }

    void addWhole(const Object& object, const Verdict& verdict) {
        const Transform transform = object.toScreen.then(found_.toMap);
        const std::optional<Shape> shape = object.figure.shape(transform);
        const bool area = hasArea(verdict.kind.value_or(ImportKind{}));
        const Origin& origin = object.lineage[0]->origin;
        if (area && !shape) {
            skip(origin, "it is a point or a text, has no area, or crosses itself");
            return;
        }
        Feature& feature = addFeature(verdict, object.lineage, &object);
        feature.at = object.figure.centre(transform);
        if (area && shape) {
            feature.shapes.push_back(*shape);
        }
    }

    void addObject(const Object& object) {
        const Verdict verdict = chooser_.judge(object.lineage, *layer_);
        if (counts(verdict) || (!verdict.kind && verdict.label == nullptr)) {
            addWhole(object, verdict);
        } else if (!verdict.kind) {
            skipUnknown(object.lineage[0]->origin, verdict, "");
        }
    }

    Heap& heapFor(const Verdict& verdict, const Lineage& lineage) {
        std::string key(verdict.kind.value_or(ImportKind{}).name);
        // Tiles share a heap only if they agree on every key of their kind, apart from their shapes.
        for (const std::span<const Key> keys : {obstacleKeys().own(), zoneKeys().own()}) {
            for (const Key& each : keys) {
                const Property* property = each.imported ? propertyOf(lineage, each.name) : nullptr;
                key += "\n" + (property != nullptr ? property->text : "");
            }
        }
        const auto entry = heaps_.try_emplace(key, Heap{found_.list.size()});
        if (entry.second) {
            addFeature(verdict, lineage, nullptr);
        }
        return entry.first->second;
    }

    /// The collision shapes of a tile. They come after the first `nearer` of its lineage, and with no kind
    /// they are walls.
    std::vector<Part> collidersOf(const TileDef& tile, const Lineage& lineage, std::ptrdiff_t nearer,
                                  const Transform& picture) {
        std::vector<Part> parts;
        for (const Collider& collider : tile.colliders) {
            Part part{{}, lineage, &collider.figure, collider.toPicture.then(picture)};
            part.lineage.insert(part.lineage.begin() + nearer, &collider.traits);
            part.verdict = chooser_.judge(part.lineage, *layer_);
            // What a game's own collision shape marks is solid, whatever it is called.
            part.verdict = part.verdict.guessed ? Verdict{} : part.verdict;
            const bool wanted = !part.verdict.kind || (counts(part.verdict) && hasArea(*part.verdict.kind));
            if (wanted && collider.figure.shape(part.toScreen.then(found_.toMap))) {
                part.heap = &heapFor(part.verdict, part.lineage);
                parts.push_back(std::move(part));
            } else if (wanted) {
                skip(collider.traits.origin, "it is a point, has no area, or crosses itself");
            }
        }
        return parts;
    }

    void addShapeOf(const Part& part, Vec2 offset) {
        if (++looseShapes_ > mostLooseShapes) {
            layerOrigin().fail(
                fmt::format("the map's tiles have over {} shapes; import a part of it", mostLooseShapes));
        }
        if (std::optional<Shape> shape = part.figure->shape(part.toScreen.moved(offset).then(found_.toMap))) {
            auto* line = std::get_if<LineShape>(&*shape);
            if (const Property* thickness =
                    line != nullptr ? propertyOf(part.lineage, "thickness") : nullptr) {
                const double metres = parseNumber(thickness->text).value_or(0);
                if (metres < 0.01 || metres > largestMapSide) {
                    thickness->origin.fail(
                        fmt::format("it must be a number from 0.01 to {:g}", largestMapSide));
                }
                line->thickness = static_cast<float>(metres);
            }
            found_.list[part.heap->feature].shapes.push_back(std::move(*shape));
        }
    }

    void addTileObject(const Object& object) {
        const Verdict verdict = chooser_.judge(object.lineage, *layer_);
        const TileDef& tile = *object.tile.tile;
        if (!tile.colliders.empty() && takesColliders(verdict)) {
            const auto nearer = std::find(object.lineage.begin(), object.lineage.end(), &tile.traits) -
                                object.lineage.begin();
            for (const Part& part : collidersOf(tile, object.lineage, nearer, object.toScreen)) {
                addShapeOf(part, {});
            }
        } else if (counts(verdict)) {
            addWhole(object, verdict);
        } else if (!verdict.kind) {
            skipUnknown(object.lineage[0]->origin, verdict, "its tile has no class and no collision shape");
        }
    }

    /// What a tile makes in any cell, from the top left of the cell's box.
    std::vector<Part> partsOf(const TileUse& use, Figure& box) {
        const Lineage lineage = lineageOf(use, *layer_);
        const Verdict verdict = chooser_.judge(lineage, *layer_);
        const Transform picture = use.tileset->inCell(*use.tile, use.gid, grid_);
        if (!use.tile->colliders.empty() && takesColliders(verdict)) {
            return collidersOf(*use.tile, lineage, 0, picture);
        }
        if (!counts(verdict)) {
            skipped_ = skipped_ || !verdict.kind;
            plainTiles_ += verdict.kind ? 0 : 1;
            return {};
        }
        // A layer marks out cells, whatever it is painted with; a tile that has a kind is as large as it
        // looks.
        box = {Figure::Form::Box, use.tile->size};
        const bool asItLooks = !verdict.byLayer && grid_.orientation() == Orientation::Orthogonal;
        return {{verdict, lineage, asItLooks ? &box : &cell_, asItLooks ? picture : Transform{},
                 hasArea(verdict.kind.value_or(ignoreKind)) ? &heapFor(verdict, lineage) : nullptr}};
    }

    bool fillsCell(const Part& part) const {
        const Box box = ai::boundsOf(part.figure->corners(part.toScreen));
        const bool same = grid_.orientation() == Orientation::Orthogonal &&
                          part.figure->form == Figure::Form::Box &&
                          std::abs(part.toScreen.x.x * part.toScreen.x.y) < 1e-4F &&
                          length(box.min) + distance(box.max, grid_.cellSize()) < 0.01F;
        return same || (grid_.square() && part.figure == &cell_);
    }

    void stamp(const Part& part, TilePoint cell) {
        const Vec2 corner = grid_.cellCorner(cell) + layer_->offset;
        if (part.heap == nullptr) {
            addFeature(part.verdict, part.lineage, nullptr).at =
                part.figure->centre(part.toScreen.moved(corner).then(found_.toMap));
        } else if (part.figure == nullptr) {
            part.heap->cells.push_back(cell);
        } else {
            addShapeOf(part, corner);
        }
    }

    /// For each tile of the layer's palette. A part that fills its cell is left with no figure.
    std::vector<std::vector<Part>> paletteParts(std::vector<Figure>& boxes) {
        std::vector<std::vector<Part>> parts(layer_->palette.size());
        for (std::size_t i = 1; i < parts.size(); ++i) {
            parts[i] = partsOf(layer_->palette[i], boxes[i]);
            for (Part& part : parts[i]) {
                if (part.heap != nullptr && layer_->counts[i] > part.heap->handleUses) {
                    part.heap->handleUses = layer_->counts[i];
                    found_.list[part.heap->feature].handle = layer_->palette[i].tile->handle;
                }
                part.figure = part.heap != nullptr && fillsCell(part) ? nullptr : part.figure;
            }
        }
        return parts;
    }

    void addTiles() {
        plainTiles_ = 0;
        std::vector<Figure> boxes(layer_->palette.size());
        const std::vector<std::vector<Part>> parts = paletteParts(boxes);
        if (plainTiles_ > 0 && plainTiles_ + 1 == parts.size()) {
            skip(layerOrigin(),
                 "its tiles have no kinds or collision shapes; --walls or --as gives it a kind");
        }
        for (const Chunk& chunk : layer_->chunks) {
            for (std::size_t i = 0; i < chunk.cells.size(); ++i) {
                const int index = static_cast<int>(i);
                for (const Part& part : parts[chunk.cells[i]]) {
                    stamp(part, {chunk.corner.x + index % chunk.width, chunk.corner.y + index / chunk.width});
                }
            }
        }
    }

    void join(const Heap& heap) {
        Feature& feature = found_.list[heap.feature];
        // A ramp or a stair rises the way that its rect is turned, which joining would lose.
        const bool joins =
            !feature.shapes.empty() && feature.kind.name != "ramp" && feature.kind.name != "stairs";
        if (!heap.cells.empty()) {
            const Transform transform = grid_.lattice().moved(layer_->offset).then(found_.toMap);
            for (const std::vector<TilePoint>& outline : outlinesOf(heap.cells, feature.origin)) {
                Ring corners;
                for (const TilePoint corner : outline) {
                    corners.push_back(
                        transform.of({static_cast<float>(corner.x), static_cast<float>(corner.y)}));
                }
                feature.shapes.push_back(shapeWithCorners(std::move(corners)));
            }
        }
        if (joins) {
            feature.shapes = joinShapes(feature.shapes);
        }
    }

    const CellGrid& grid_;
    Figure cell_;
    KindChooser chooser_;
    Features& found_;
    const Layer* layer_ = nullptr;
    std::map<std::string, Heap> heaps_; ///< Of that layer.
    std::size_t plainTiles_ = 0;        ///< Different ones in it that have no kind.
    std::size_t looseShapes_ = 0;
    bool ignored_ = false;
    bool skipped_ = false;
};

} // namespace

void Warnings::add(const std::string& cause, const Origin& origin, const std::string& message) {
    ++byCause_.try_emplace(cause, origin.warning(message), 0).first->second.second;
}

std::vector<Diagnostic> Warnings::all() const {
    std::vector<Diagnostic> all;
    for (const auto& entry : byCause_) {
        const std::size_t others = entry.second.second - 1;
        all.push_back(entry.second.first);
        all.back().message += others > 0 ? fmt::format(" (and {} more like it)", others) : "";
    }
    std::stable_sort(all.begin(), all.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(*a.place.file, a.place.line, a.place.column) <
               std::tie(*b.place.file, b.place.line, b.place.column);
    });
    return all;
}

Features featuresOf(const Drawing& drawing, const ImportOptions& options) {
    const std::pair<Transform, Vec2> ground = drawing.groundAt(options.tileWidth());
    checkImportedSize(ground.second, options.tileWidth(), drawing.traits.origin);
    Features features{ground.first, ground.second};
    FeatureFinder finder(drawing, options, features);
    for (const Layer& layer : drawing.layers) {
        finder.add(layer);
    }
    features.allIgnored = finder.allIgnored();
    return features;
}

} // namespace sandtable::tiled
