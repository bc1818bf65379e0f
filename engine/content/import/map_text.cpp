#include "engine/content/import/map_text.hpp"

#include "engine/content/import/start_points.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

std::string squadText(std::string_view name, std::string_view team, const SquadOrders& orders, int soldiers) {
    const int specialists = soldiers / 5;
    std::string text = fmt::format("  - name: {}\n    team: {}\n    at: {}\n    goal: {}\n    members:\n",
                                   name, team, orders.at, orders.goal);
    text += fmt::format("      - {{archetype: rifleman, count: {}}}\n", soldiers - 2 * specialists);
    if (specialists > 0) {
        text += fmt::format(
            "      - {{archetype: gunner, count: {0}}}\n      - {{archetype: grenadier, count: {0}}}\n",
            specialists);
    }
    return text;
}

} // namespace

std::string metresText(double metres) {
    return fmt::format("{}", std::round(metres * 1000) / 1000);
}

std::string pointText(double x, double y) {
    return fmt::format("[{}, {}]", metresText(x), metresText(y));
}

void checkImportedSize(Vec2 size, Metres scale, const Origin& origin, std::string_view unit) {
    constexpr Metres narrowest = 2;
    const Metres longest = std::max(size.x, size.y);
    const Metres shortest = std::min(size.x, size.y);
    if (!(shortest > 0)) {
        origin.fail("the map has no width or no height");
    }
    if (longest > largestMapSide) {
        origin.fail(fmt::format(
            "at {:g} m a {} the map would be {:g} m long, past the limit of {:g}; use --scale {:g} or less",
            scale, unit, longest, largestMapSide, std::floor(largestMapSide / longest * scale * 100) / 100));
    }
    if (shortest < narrowest) {
        origin.fail(fmt::format("at {:g} m a {} the map would be {:g} m across, under the limit of {:g}; "
                                "use --scale {:g} or more",
                                scale, unit, shortest, narrowest,
                                std::ceil(narrowest / shortest * scale * 100) / 100));
    }
}

std::string opposingSquadsText(const std::array<SquadOrders, 2>& orders, int soldiers, SourceMap& sources) {
    sources.note("/squads", {sources.originOf("").place, "the squads that --soldiers adds"});
    return "squads:\n" + squadText("alpha", "blue", orders[0], soldiers) +
           squadText("bravo", "red", orders[1], soldiers);
}

std::string opposingSquadsText(const TileGrid& grid, Metres cell, int soldiers, SourceMap& sources) {
    const Origin whole = sources.originOf("");
    const std::optional<StartPoints> starts = findStartPoints(grid, cell);
    if (!starts) {
        whole.fail("there is no connected ground for two squads; use a larger --scale, or no --soldiers");
    }
    const auto middle = [&](TilePoint tile) {
        return pointText((tile.x + 0.5) * cell, (tile.y + 0.5) * cell);
    };
    const std::string first = middle(starts->first);
    const std::string second = middle(starts->second);
    return opposingSquadsText({{{first, second}, {second, first}}}, soldiers, sources);
}

Node mapHeading(const std::filesystem::path& level, Vec2 size) {
    return mapOf({{"version", scalar(mapVersion)},
                  {"name", scalar(validUtf8(level.stem().string()))},
                  {"size", pointNode(size)}});
}

void readBack(Imported& imported, std::vector<NamedMesh> meshes) {
    if (imported.text.size() > largestYamlFile) {
        imported.sources.originOf("").fail(
            "the map would be over the limit of 4 MB; import a smaller or plainer level");
    }
    Assets assets = loadStockAssets();
    assets.meshes = std::move(meshes);
    try {
        imported.map =
            readMap(parseYaml(imported.text, Place::startOf(imported.sources.converted())), assets);
    } catch (const InputError& error) {
        throw imported.sources.traced(error, imported.text);
    }
}

} // namespace sandtable
