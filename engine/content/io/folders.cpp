#include "engine/content/io/folders.hpp"

#include "engine/content/io/text.hpp"

#include <glib.h>

#include "engine/content/io/system.hpp"
#include <algorithm>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

fs::path programFolder() {
    std::error_code ignored;
    return fs::weakly_canonical(system::programFile(), ignored).parent_path();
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

/// The folder that the environment names, or else the desktop's, whose name follows the user's language.
fs::path documentsFolder() {
    const char* given = g_getenv("XDG_DOCUMENTS_DIR");
    const char* folder =
        given != nullptr && given[0] == '/' ? given : g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    return folder != nullptr ? folder : fs::path(g_get_home_dir()) / "Documents";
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
    const fs::path documents = documentsFolder();
    return (fs::is_directory(documents, ignored) ? documents : g_get_home_dir()) / "Sandtable";
}

fs::path configFolder() {
    return fs::path(g_get_user_config_dir()) / "sandtable";
}

fs::path cacheFolder() {
    return fs::path(g_get_user_cache_dir()) / "sandtable";
}

std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file) {
    // Links among the folders are followed, since '..' follows them. One to the file itself keeps its name.
    const auto real = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path / ".", ignored), ignored);
    };
    return (real(file.parent_path()) / file.filename()).lexically_relative(real(folder));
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
    const fs::path shipped = dataFolder() / (bare ? "maps/" + lowerCased(word) + ".yaml" : word);
    std::error_code ignored;
    const bool free = !fs::exists(given, ignored) || fs::is_directory(given, ignored);
    return (bare || given.parent_path() == "maps") && free && fs::is_regular_file(shipped, ignored)
               ? shipped.string()
               : word;
}

} // namespace sandtable
