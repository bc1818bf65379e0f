#include "engine/content/yaml/yaml_writer.hpp"
#include "engine/importer/importer.hpp"
#include "tests/bench/gauntlet/families.hpp"

#include <future>

namespace sandtable::gauntlet {
namespace {

struct KnownLevel {
    const char* file;
    std::optional<Metres> scale{};
};

constexpr std::array<KnownLevel, 11> knownLevels{{
    {"movingai/arena.map"},
    {"meshes/nav_test.obj"},
    {"uvtt/red_tower.dd2vtt"},
    {"movingai/den312d.map"},
    {"meshes/fdm6.obj", 0.125F},
    {"movingai/den520d.map"},
    {"meshes/undulating.obj"},
    {"uvtt/headmasters_quarters.dd2vtt"},
    {"movingai/Berlin_0_256.map"},
    {"meshes/zdm2.glb"},
    {"movingai/icecrown.map"},
}};

/// The squads start where `import --soldiers` puts them, and the second defends the ground round its start.
Site importedSite(const std::filesystem::path& file, std::optional<Metres> scale) {
    // A mesh is then named from the working folder, where a printed map is likely to be saved.
    const Imported imported =
        importLevel(file, {.scale = scale.value_or(2), .soldiers = 6, .output = "gauntlet.yaml"});
    Node root = parseYaml(imported.text, Place::startOf(file.string()));
    removeField(root, "squads");
    removeField(root, "backdrop");
    const MapSquad& first = imported.map.squads.at(0);
    const MapSquad& second = imported.map.squads.at(1);
    const Metres side = std::min(distance(first.at.xy(), second.at.xy()), 30.0F);
    return {toYaml(root),
            {first.at, second.at},
            {first.goal.value_or(second.at), second.goal.value_or(first.at)},
            second.at,
            boxAt(second.at.xy(), {side, side}),
            static_cast<int>(std::max(std::round(second.at.z / imported.map.storeyHeight), 0.0F))};
}

} // namespace

std::optional<Family> thirdPartyLevels(const std::filesystem::path& folder) {
    std::vector<std::shared_future<Site>> sites;
    for (const KnownLevel& level : knownLevels) {
        if (std::filesystem::exists(folder / level.file)) {
            sites.push_back(
                std::async(std::launch::deferred, importedSite, folder / level.file, level.scale).share());
        }
    }
    if (sites.empty()) {
        return std::nullopt;
    }
    return Family{
        "third-party",
        [sites](std::uint64_t seed) { return std::shared_future(sites[seed % sites.size()]).get(); },
        sites.size()};
}

} // namespace sandtable::gauntlet
