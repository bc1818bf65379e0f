#include "app/cli/commands.hpp"
#include "engine/content/map/map_includes.hpp"
#include "engine/fight/design_check.hpp"
#include "engine/script/selectors.hpp"

#include <fmt/core.h>

#include "engine/content/assets/tree_file.hpp"
#include "engine/content/io/text.hpp"
#include "engine/replay/replay_file.hpp"
#include <ostream>

namespace sandtable::cli {
namespace {

/// An asset file, or one for maps to include, has sections of rules and nothing else but a version.
bool isAssetFile(const Node& root) {
    const auto has = [&](const char* key) { return root.field(key) != nullptr; };
    const std::ptrdiff_t sections = std::ranges::count_if(includedSections, has) + (has("tuning") ? 1 : 0);
    return sections > 0 &&
           std::ssize(root.keys) == sections + std::ranges::count_if(std::array{"version", "include"}, has);
}

std::vector<Diagnostic> rulebookWarnings(const std::string& file) {
    const std::string text = readBytes(file, 16 * megabyte);
    ai::Rulebook rulebook;
    if (const ai::Status status = ai::readRulebook(text, rulebook); !status) {
        Place place = Place::startOf(file);
        place.line = std::stoi(status.error);
        throw InputError(place, validUtf8(status.error.substr(status.error.find(' ') + 1)));
    }
    // A game may have written it so, which is why the library cannot refuse it.
    if (text.starts_with("# A Sandtable rulebook") && rulebook.votes.empty() &&
        text.find("[end]") == std::string::npos) {
        return {{Place::startOf(file).at(static_cast<int>(splitLines(text).size()), 1),
                 "this may be cut short, since an exported rulebook of version 1 ends with its vote tables",
                 Severity::Warning}};
    }
    return {};
}

std::vector<Diagnostic> warningsOf(const std::string& file) {
    if (isReplay(file)) {
        throw InputError(Place::startOf(file),
                         "this is a replay or a capture; check it with 'sandtable replay info' or 'verify'");
    }
    if (sameWord(std::filesystem::path(file).extension().string(), ".rules")) {
        return rulebookWarnings(file);
    }
    const bool script = isScript(file);
    Report report;
    Node root = script ? parseYaml("{size: [10, 10]}", Place::startOf(file)) : loadYaml(file, &report);
    if (root.field("tree") != nullptr) {
        const Map bare = readMap(parseYaml("{size: [10, 10]}", root.place), loadStockAssets());
        readTree(loadScript(file), bare.rules.catalogue(), report);
        report.throwIfAny();
        return {};
    }
    const bool assets = isAssetFile(root);
    if (assets) {
        root.add(root.place, "size", parseYaml("[10, 10]", root.place));
    }
    Map map = readMap(root, loadStockAssets(), std::move(report));
    if (script) {
        map.rules.selectors.push_back({file, loadScript(file)});
    }
    if (const std::vector<Diagnostic> errors = scriptErrors(map.rules); !errors.empty()) {
        throw InputError(errors);
    }
    return assets ? std::move(map.rules.warnings) : designWarnings(Level(std::move(map)));
}

} // namespace

Exit check(const std::vector<std::string>& files, Streams io) {
    Exit status = Exit::Done;
    for (const std::string& file : files) {
        try {
            const std::vector<Diagnostic> warnings = warningsOf(file);
            for (const Diagnostic& warning : warnings) {
                io.err << warning.text() << '\n';
            }
            io.out << (warnings.empty() ? fmt::format("{}: ok\n", file)
                                        : fmt::format("{}: ok, with {} warning{}\n", file, warnings.size(),
                                                      warnings.size() == 1 ? "" : "s"));
        } catch (const InputError& error) {
            io.err << error.what() << '\n';
            status = Exit::BadInput;
        }
    }
    return status;
}

} // namespace sandtable::cli
