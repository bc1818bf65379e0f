#include "app/cli/documents.hpp"
#include "engine/content/map/override.hpp"

namespace sandtable::cli {
namespace {

ai::Rulebook rulebookFor(const ExportOptions& options, std::ostream& err) {
    if (options.map.empty()) {
        Node root = parseYaml("size: [10, 10]", Place::startOf("the stock assets"));
        applyOverrides(root, options.overrides);
        return readMap(root, loadStockAssets()).rules.rulebook();
    }
    ViewOptions view;
    view.map = options.map;
    view.overrides = options.overrides;
    const std::variant<Map, Replay> document = openDocument(view, err);
    const Replay* replay = std::get_if<Replay>(&document);
    return (replay != nullptr ? replay->recording.roster().rules() : std::get<Map>(document).rules)
        .rulebook();
}

} // namespace

Exit exportRulebook(const ExportOptions& options, Streams io) {
    const std::string text = ai::writeRulebook(rulebookFor(options, io.err));
    options.output.empty() ? void(io.out << text) : writeFile(options.output, text);
    return Exit::Done;
}

} // namespace sandtable::cli
