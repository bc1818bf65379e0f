#include "engine/content/folders.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

fs::path folderFrom(const char* variable) {
    const char* value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): nothing here sets variables
    return value != nullptr && value[0] == '/' ? value : "";
}

fs::path configHome() {
    const fs::path given = folderFrom("XDG_CONFIG_HOME");
    return given.empty() && !folderFrom("HOME").empty() ? folderFrom("HOME") / ".config" : given;
}

fs::path programFolder() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored).parent_path();
}

bool holdsData(const fs::path& folder) {
    std::error_code ignored;
    return fs::exists(folder / "assets" / "tuning.yaml", ignored);
}

/// Empty unless the program is installed. It goes by the program's own place, so an installation can be
/// moved.
fs::path installedData() {
    std::error_code ignored;
    const fs::path folder = fs::weakly_canonical(programFolder() / SANDTABLE_DATA_FROM_BIN, ignored);
    return holdsData(folder) ? folder : fs::path();
}

/// The desktop's name for it, which follows the user's language.
fs::path documentsIn(const fs::path& home) {
    constexpr std::string_view key = "XDG_DOCUMENTS_DIR=\"$HOME/";
    std::ifstream settings(configHome() / "user-dirs.dirs");
    for (std::string line; std::getline(settings, line);) {
        if (line.starts_with(key) && line.size() > key.size() && line.ends_with('"')) {
            return home / line.substr(key.size(), line.size() - key.size() - 1);
        }
    }
    return home / "Documents";
}

} // namespace

fs::path dataFolder() {
    if (fs::path installed = installedData(); !installed.empty()) {
        return installed;
    }
    return holdsData(programFolder().parent_path()) ? programFolder().parent_path() : SANDTABLE_SOURCE_DIR;
}

fs::path manualFolder() {
    return dataFolder() / "docs";
}

bool isInstalled(const fs::path& file) {
    std::error_code ignored;
    const fs::path data = installedData();
    return !data.empty() && fs::weakly_canonical(file, ignored).string().starts_with((data / "").string());
}

fs::path userFolder() {
    std::error_code ignored;
    const fs::path home = folderFrom("HOME");
    if (home.empty()) {
        return fs::current_path(ignored);
    }
    return (fs::is_directory(documentsIn(home), ignored) ? documentsIn(home) : home) / "Sandtable";
}

fs::path configFolder() {
    return configHome().empty() ? fs::path() : configHome() / "sandtable";
}

std::vector<std::string> shippedMaps() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(dataFolder() / "maps", ignored)) {
        if (entry.path().extension() == ".yaml" && !entry.path().filename().string().starts_with('.')) {
            names.push_back(entry.path().stem().string());
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::string mapNamed(const std::string& word) {
    const fs::path given = word;
    const bool bare = !word.empty() && !given.has_parent_path() && !given.has_extension();
    const fs::path shipped = dataFolder() / (bare ? "maps/" + word + ".yaml" : word);
    std::error_code ignored;
    const bool free = !fs::exists(given, ignored) || fs::is_directory(given, ignored);
    return (bare || given.parent_path() == "maps") && free && fs::is_regular_file(shipped, ignored)
               ? shipped.string()
               : word;
}

} // namespace sandtable
