#include "app/panels/common/layout.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

using Json = nlohmann::ordered_json;

void read(const Json& json, const char* key, float low, float high, float& value) {
    const auto found = json.find(key);
    if (found != json.end() && found->is_number() && *found >= low && *found <= high) {
        value = found->get<float>();
    }
}

} // namespace

void Layout::noteRecent(const std::filesystem::path& file) {
    constexpr std::size_t mostRecent = 10;
    std::error_code ignored;
    const std::string name = std::filesystem::weakly_canonical(file, ignored).string();
    if (std::filesystem::is_regular_file(file, ignored) && validUtf8(name) == name) {
        std::erase(recent, name);
        recent.insert(recent.begin(), name);
        recent.resize(std::min(recent.size(), mostRecent));
    }
}

std::filesystem::path layoutPath() {
    return configFolder() / "layout.json";
}

Layout loadLayout(const std::filesystem::path& path) {
    Layout layout;
    Json json;
    try {
        constexpr int deepest = 4;
        json = Json::parse(
            readText(path, megabyte),
            [](int depth, Json::parse_event_t, const Json&) { return depth < deepest; }, false);
    } catch (const InputError&) {
        return layout;
    }
    read(json, "left", 100, 4000, layout.left);
    read(json, "right", 100, 4000, layout.right);
    read(json, "bottom", 40, 4000, layout.bottom);
    read(json, "width", 640, 16000, layout.window.x);
    read(json, "height", 400, 16000, layout.window.y);
    read(json, "scale", 0.75F, 4, layout.scale);
    if (const auto recent = json.find("recent"); recent != json.end() && recent->is_array()) {
        for (auto file = recent->rbegin(); file != recent->rend(); ++file) {
            layout.noteRecent(file->is_string() ? file->get<std::string>() : "");
        }
    }
    layout.muted = json.contains("muted") && json["muted"] == true;
    layout.toured = json.contains("toured") && json["toured"] == true;
    layout.legendFolded = json.contains("legend_folded") && json["legend_folded"] == true;
    const auto shown = json.find("layers");
    for (std::size_t i = 0; shown != json.end() && i < layers().size(); ++i) {
        const auto found = shown->find(layers()[i].key);
        if (found != shown->end() && found->is_boolean()) {
            layout.layers[i] = found->get<bool>();
        }
    }
    return layout;
}

void saveLayout(const Layout& layout, const std::filesystem::path& path) {
    Json json{{"version", 1},
              {"left", layout.left},
              {"right", layout.right},
              {"bottom", layout.bottom},
              {"width", layout.window.x},
              {"height", layout.window.y},
              {"scale", layout.scale},
              {"recent", layout.recent},
              {"muted", layout.muted},
              {"toured", layout.toured},
              {"legend_folded", layout.legendFolded}};
    for (std::size_t i = 0; i < layers().size(); ++i) {
        json["layers"][std::string(layers()[i].key)] = layout.layers[i];
    }
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    writeFile(path, json.dump(2) + "\n");
}

} // namespace sandtable
