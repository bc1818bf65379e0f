#pragma once

#include "engine/content/io/files.hpp"
#include "engine/fight/design_check.hpp"
#include "engine/fight/fight.hpp"
#include "engine/importer/importer.hpp"

#include <unistd.h>

namespace sandtable::fuzz {

/// Reads a map, checks it and runs a few ticks of it. One that would be too slow under the sanitizers is only
/// read.
inline void tryMap(const Node& root) {
    static const Assets assets = [] {
        Assets stock = loadStockAssets();
        stock.scripts.emplace();
        return stock;
    }();
    Map map = readMap(root, assets);
    std::size_t soldiers = 0;
    for (const MapSquad& squad : map.squads) {
        soldiers += squad.members.size();
    }
    if (map.size.x * map.size.y > 130 * 130 || soldiers > 60) {
        return;
    }
    const auto level = std::make_shared<const Level>(std::move(map));
    designWarnings(*level);
    Fight fight(level, {.keepDecisions = true});
    for (int tick = 0; tick < 15; ++tick) {
        fight.step();
    }
    fight.frame();
}

/// Imports the bytes from a file with that extension, and tries the result.
inline void tryImport(std::string_view bytes, const char* extension, int soldiers) {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("sandtable-fuzz-" + std::to_string(getpid()) + extension);
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
        std::fclose(file) != 0) {
        std::abort();
    }
    try {
        tryMap(parseYaml(importLevel(path, {.scale = 1, .soldiers = soldiers}).text,
                         Place::startOf("imported")));
    } catch (const InputError&) { // Refusing is the right answer to most inputs.
    }
    std::filesystem::remove(path);
}

} // namespace sandtable::fuzz
