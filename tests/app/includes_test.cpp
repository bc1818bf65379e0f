#include "tests/support/support.hpp"

#include "engine/content/io/text.hpp"

namespace sandtable::test {
namespace {

/// Each folder may include its own files and those of the folders before it.
const std::vector<std::string> layering{"ai/include",
                                        "ai/core",
                                        "ai/src/rulebook",

                                        "ai/src/perception",
                                        "ai/src/ground",
                                        "ai/src/weapons",
                                        "ai/src/team",
                                        "ai/src/positions",
                                        "ai/src/queries",
                                        "ai/src/soldier/body",
                                        "ai/src/soldier/actions",
                                        "ai/src/soldier",
                                        "ai/src/squad/situation",
                                        "ai/src/squad/front",
                                        "ai/src/squad/manoeuvres",
                                        "ai/src/squad",
                                        "ai/src/capture",
                                        "ai/src/host",
                                        "ai/src/sampling",
                                        "engine/geometry",
                                        "engine/content/io",
                                        "engine/content/yaml",
                                        "engine/content/mesh",
                                        "engine/content/assets",
                                        "engine/content/map",
                                        "engine/content/import",
                                        "engine/physics",
                                        "engine/nav",
                                        "engine/combat",
                                        "engine/script",
                                        "engine/fight",
                                        "engine/plan",
                                        "engine/importer",
                                        "engine/replay",
                                        "engine/blunders",
                                        "engine/lab",
                                        "app/session",
                                        "app/editor",
                                        "app/view",
                                        "app/panels/common",
                                        "app/panels/fight",
                                        "app/panels/editor",
                                        "app/panels/lab",
                                        "app/share",
                                        "app/workspace",
                                        "app/shell",
                                        "app/cli"};

/// The start of a library's header names, and a folder that may use them. No other folder may.
const std::vector<std::pair<std::string, std::string>> owners{
    {"yaml-cpp/", "engine/content/yaml"},
    {"box2d/", "engine/physics"},
    {"Recast", "engine/nav"},
    {"boost/pending/", "engine/nav"},
    {"Detour", "engine/nav"},
    {"polyclipping/", "engine/geometry"},
    {"polyclipping/", "engine/content/import"},
    {"lua", "engine/script"},
    {"zstd", "engine/"},
    {"zlib", "engine/"},
    {"zlib", "app/share"},
    {"nlopt", "engine/lab/tune"},
    {"oneapi/", "engine/fight"},
    {"tbb/", "engine/fight"},
    {"unistd", "engine/content/io/system_posix.cpp"},
    {"sys/", "engine/content/io/system_"},
    {"pugixml", "engine/content/import"},
    {"tiny_", "engine/content/mesh"},
    {"boost/", "engine/lab/statistics.cpp"},
    {"cgif", "app/shell"},
    {"SDL", "app/shell"},
    {"imgui", "app/"},
    {"CLI/", "app/cli"}};

std::ptrdiff_t rankOf(const std::string& path) {
    return std::find_if(layering.begin(), layering.end(),
                        [&](const std::string& folder) { return path.starts_with(folder + "/"); }) -
           layering.begin();
}

bool allowedInAi(const std::string& file, const std::string& header) {
    const std::vector<std::string> forbidden{"chrono", "thread",  "mutex",    "future",
                                             "atomic", "fstream", "iostream", "filesystem",
                                             "cstdio", "random",  "ctime"};
    const bool standard = header.find_first_of("./") == std::string::npos;
    const bool internal = header.starts_with("sandtable/core/") || header.ends_with(".inc");
    return header.starts_with("sandtable/ai/") || (internal && !file.starts_with("ai/include")) ||
           (standard && std::find(forbidden.begin(), forbidden.end(), header) == forbidden.end());
}

bool allowed(const std::string& file, const std::string& header, bool system) {
    const bool inAi = file.starts_with("ai/");
    if (system) {
        const auto owns = [&](const auto& owner) { return header.starts_with(owner.first); };
        const auto here = [&](const auto& owner) { return owns(owner) && file.starts_with(owner.second); };
        return inAi ? allowedInAi(file, header)
                    : std::none_of(owners.begin(), owners.end(), owns) ||
                          std::any_of(owners.begin(), owners.end(), here);
    }
    if (inAi) {
        return file.starts_with("ai/src") && std::filesystem::exists(sourcePath("ai/src/" + header)) &&
               (header == "context.hpp" || header == "cache.hpp" || header == "checked_world.hpp" ||
                header == "registry.hpp" || header == "moment.hpp" ||
                rankOf("ai/src/" + header) <= rankOf(file));
    }
    return header.ends_with(".inc") || (!header.starts_with("ai/") && rankOf(header) <= rankOf(file));
}

TEST(Architecture, IncludesRunOneWayAndEachLibraryStaysInItsFolder) {
    int checked = 0;
    for (const char* top : {"ai/include", "ai/core", "ai/src", "engine", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(top))) {
            const std::string file = entry.path().lexically_relative(sourcePath(""));
            const std::string text = entry.is_regular_file() ? readText(entry.path(), megabyte) : "";
            for (const std::string_view line : splitLines(text)) {
                if (line.starts_with("#include ")) {
                    const std::string header(line.substr(10, line.find_first_of(">\"", 10) - 10));
                    EXPECT_TRUE(allowed(file, header, line[9] == '<')) << file << " includes " << header;
                    ++checked;
                }
            }
        }
    }
    EXPECT_GT(checked, 300);
}

} // namespace
} // namespace sandtable::test
