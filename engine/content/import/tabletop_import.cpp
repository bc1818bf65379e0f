#include "engine/content/import/tabletop_import.hpp"

#include "engine/content/import/map_text.hpp"
#include "engine/content/import/tabletop_file.hpp"
#include "engine/content/io/file_guard.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr Metres tabletopWallThickness = 0.2F;
/// A door is at least this wide, so that a soldier fits through it at any angle to the navmesh's grid.
constexpr Metres narrowestTabletopDoor = 1.1F;
/// In grid squares. A portal under this is a slit to shoot through, and no way in.
constexpr float widestSlit = 0.4F;

/// The part of a segment that is inside the box, if any is.
std::optional<std::pair<Vec2, Vec2>> clippedTo(const Box& box, Vec2 a, Vec2 b) {
    float enters = 0;
    float leaves = 1;
    for (float Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const float run = b.*axis - a.*axis;
        if (run != 0) {
            const float low = (box.min.*axis - a.*axis) / run;
            const float high = (box.max.*axis - a.*axis) / run;
            enters = std::max(enters, std::min(low, high));
            leaves = std::min(leaves, std::max(low, high));
        } else if (a.*axis < box.min.*axis || a.*axis > box.max.*axis) {
            return std::nullopt;
        }
    }
    return enters < leaves ? std::optional(std::pair{mix(a, b, enters), leaves < 1 ? mix(a, b, leaves) : b})
                           : std::nullopt;
}

/// The stretches of a wall that are inside the box, in metres to the centimetre, as a map stores them.
std::vector<std::vector<Vec2>> stretchesIn(const Box& box, std::span<const Vec2> wall, Metres scale) {
    constexpr std::size_t longestStretch = 1000;
    const auto stored = [](Vec2 p) { return Vec2{std::round(p.x * 100), std::round(p.y * 100)} / 100; };
    std::vector<std::vector<Vec2>> stretches;
    for (std::size_t i = 1; i < wall.size(); ++i) {
        const auto part = clippedTo(box, wall[i - 1] * scale, wall[i] * scale);
        if (!part || stored(part->first) == stored(part->second)) {
            continue;
        }
        if (stretches.empty() || stretches.back().back() != stored(part->first) ||
            stretches.back().size() == longestStretch) {
            stretches.push_back({stored(part->first)});
        }
        stretches.back().push_back(stored(part->second));
    }
    return stretches;
}

Node tabletopEntry(const char* kind, const Shape& shape) {
    Node entry = mapOf({{"kind", scalar(kind)}});
    addShape(entry, shape);
    return entry;
}

/// One that stands free of any wall, such as a gate, is a door like the rest.
Node portalEntry(const TabletopFile::Portal& portal, Metres scale) {
    const Vec2 span = portal.to - portal.from;
    const bool slit = length(span) < widestSlit;
    const Metres width = std::max(length(span) * scale, slit ? 0.1F : narrowestTabletopDoor);
    const Vec2 middle = mix(portal.from, portal.to, 0.5F) * scale;
    const Vec2 half = unit(span) * (width / 2);
    Node entry = tabletopEntry(slit ? "window" : "door",
                               LineShape{{middle - half, middle + half}, tabletopWallThickness});
    if (!slit) {
        setField(entry, "state", scalar(portal.closed ? "closed" : "open"));
    }
    return entry;
}

std::vector<Node> tabletopObstacles(const TabletopFile& file, Metres scale, Imported& imported) {
    // A wall that runs along the picture's edge still shows half its thickness.
    const Box kept = Box{{}, file.size * scale}.grown(tabletopWallThickness / 2);
    std::vector<Node> entries;
    std::size_t wallsOutside = 0;
    for (const std::vector<Vec2>& wall : file.walls) {
        const std::vector<std::vector<Vec2>> stretches = stretchesIn(kept, wall, scale);
        wallsOutside += stretches.empty() && !wall.empty() && !kept.contains(wall[0] * scale) ? 1 : 0;
        for (const std::vector<Vec2>& points : stretches) {
            entries.push_back(tabletopEntry("wall", LineShape{points, tabletopWallThickness}));
        }
    }
    std::size_t doorsOutside = 0;
    for (const TabletopFile::Portal& portal : file.portals) {
        if (!kept.contains(mix(portal.from, portal.to, 0.5F) * scale)) {
            ++doorsOutside;
        } else if (distance(portal.from, portal.to) > 1e-3F) {
            entries.push_back(portalEntry(portal, scale));
        }
    }
    const Origin& whole = imported.sources.originOf("");
    if (entries.empty() && wallsOutside + doorsOutside > 0) {
        whole.fail("nothing to import: every wall and door is outside the picture; check 'map_origin' and "
                   "'map_size'");
    }
    if (wallsOutside + doorsOutside > 0) {
        imported.skipped.push_back(whole.warning(
            fmt::format("left out what is outside the picture: {} of the walls and {} of the doors",
                        wallsOutside, doorsOutside)));
    }
    return entries;
}

/// Null if it is no picture.
const char* pictureExtension(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return ".png";
    }
    if (bytes.starts_with("\xFF\xD8")) {
        return ".jpg";
    }
    return bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP") ? ".webp" : nullptr;
}

/// Beside the map, under the first name that is free or that holds this very picture already.
std::filesystem::path picturePath(const std::filesystem::path& map, const std::string& bytes,
                                  const char* extension) {
    for (int attempt = 1;; ++attempt) {
        const std::string suffix = attempt > 1 ? fmt::format("-{}", attempt) : "";
        std::filesystem::path path =
            map.parent_path() / (validUtf8(map.stem().string()) + suffix + extension);
        std::error_code ignored;
        if (path != map && (!std::filesystem::exists(std::filesystem::symlink_status(path, ignored)) ||
                            (std::filesystem::file_size(path, ignored) == bytes.size() &&
                             readBytes(path, bytes.size()) == bytes))) {
            return path;
        }
    }
}

void addBackdrop(std::string bytes, const std::filesystem::path& map, Vec2 size, Node& root,
                 Imported& imported) {
    const auto warn = [&](const char* text) {
        imported.skipped.push_back(imported.sources.originOf("").warning(text));
    };
    const char* extension = pictureExtension(bytes);
    if (extension == nullptr) {
        warn("its 'image' is not a PNG, JPEG or WebP picture, so the map has no backdrop");
        return;
    }
    if (isStream(map)) {
        warn("the map is not going to a file, so there is nowhere to put its picture");
        return;
    }
    const std::filesystem::path path = picturePath(map, bytes, extension);
    if (path.extension() == ".webp") {
        warn("its picture is a WebP, which cannot be a backdrop; export the map with a PNG or JPEG picture, "
             "or "
             "convert this one and choose it in the editor");
    } else {
        setField(root, "backdrop",
                 mapOf({{"file", scalar(path.filename().string())},
                        {"rect", listOf({scalar(0.0), scalar(0.0), scalar(size.x), scalar(size.y)})}}));
    }
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
        imported.picture = {path, std::move(bytes)};
    }
}

} // namespace

Imported importTabletop(const std::filesystem::path& path, const ImportOptions& options) {
    const Origin whole{Place::startOf(path.string())};
    TabletopFile file = loadTabletopFile(path);
    const Metres scale = options.scaleFor(LevelFormat::Tabletop);
    const Vec2 size = file.size * scale;
    checkImportedSize(size, scale, whole, "square");

    Imported imported{"", {}, SourceMap(whole, options.output.string())};
    std::vector<Node> obstacles = tabletopObstacles(file, scale, imported);
    if (obstacles.empty() && pictureExtension(file.picture) == nullptr) {
        whole.fail("nothing to import: it has no walls, no doors and no picture");
    }
    if (obstacles.empty()) {
        imported.skipped.push_back(whole.warning(
            "it has no walls or doors, so the map is an empty field; trace the picture in the editor"));
    }
    Node root = mapHeading(path, size);
    if (!file.picture.empty()) {
        addBackdrop(std::move(file.picture), options.output, size, root, imported);
    }
    setField(root, "obstacles", listOf(std::move(obstacles)));
    imported.text =
        fmt::format("# Imported from a tabletop map, at {:g} m a square.\n{}", scale, toYaml(root));
    readBack(imported);
    return imported;
}

} // namespace sandtable
