#include "engine/content/import/tiled/tiled_buildings.hpp"

#include "engine/content/map/map_keys.hpp"
#include "engine/content/map/map_obstacles.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable::tiled {
namespace {

template <class Read>
std::optional<std::string> firstErrorOf(Read read) {
    try {
        Report report;
        read(report);
        report.throwIfAny();
    } catch (const InputError& error) {
        return error.diagnostics()[0].message;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> buildingKeyFault(const KeyList& keys, std::string_view name, const Node& value) {
    const bool obstacle = &keys == &obstacleKeys();
    if (name != "storey" && name != "storey_height" && name != "group" &&
        !(obstacle && (name == "state" || name == "vault" || name == "health" || name == "facing"))) {
        return std::nullopt;
    }
    return firstErrorOf([&](Report& report) {
        const Key& key = keys[name];
        const Value given(&value, name, report);
        switch (key.type) {
        case KeyType::Whole: given.integer(key.range, 0); break;
        case KeyType::Number: given.number(key.range, 0); break;
        case KeyType::Flag: given.flag(false); break;
        case KeyType::Word: given.word(key.words, 0); break;
        default: given.name();
        }
    });
}

std::optional<std::string> obstacleFault(const Node& obstacle, const Node& root, Vec2 size) {
    return firstErrorOf([&](Report& report) {
        Map map;
        map.size = size;
        map.storeyHeight = mapKeys().number({&root, "the map", report}, "storey_height");
        const Node file = mapOf({{"obstacles", listOf({obstacle})}});
        readObstacles({&file, "the map", report}, {}, map);
    });
}

} // namespace sandtable::tiled
