#include "app/cli/commands.hpp"
#include "app/shell/app.hpp"
#include "app/shell/photographer.hpp"
#include "app/shell/window.hpp"
#include "engine/content/text.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sandtable::cli {
namespace {

Opening openingFor(const ViewOptions& view, const Map& map) {
    std::size_t soldiers = 0;
    for (const MapSquad& squad : map.squads) {
        soldiers += squad.members.size();
    }
    if (view.select.value_or(0) > soldiers) {
        throw UsageError(
            fmt::format("--select {}: there is no such soldier; this map has {}", *view.select, soldiers));
    }
    return {view.seed,
            false,
            view.at ? std::optional(tickAt(*view.at)) : std::nullopt,
            {view.select.value_or(0)},
            false,
            view.overrides};
}

Vec2 pictureSize(std::string_view text) {
    const std::size_t split = text.find('x');
    const double width = parseNumber(text.substr(0, split)).value_or(0);
    const double height =
        split != std::string_view::npos ? parseNumber(text.substr(split + 1)).value_or(0) : 0;
    if (std::min(width, height) < 200 || std::max(width, height) > 8192) {
        throw UsageError(fmt::format("--size must be like 1600x900, each side from 200 to 8192, but it is {}",
                                     inQuotes(text)));
    }
    return {std::floor(static_cast<float>(width)), std::floor(static_cast<float>(height))};
}

LayerSet layersNamed(std::span<const std::string> names) {
    std::vector<std::string_view> keys;
    for (const Layer& layer : layers()) {
        keys.push_back(layer.key);
    }
    LayerSet shown = names.empty() ? defaultLayers() : LayerSet{};
    for (const std::string& name : names) {
        const auto found = std::find(keys.begin(), keys.end(), name);
        if (found == keys.end()) {
            throw UsageError(fmt::format("unknown layer {}; {}", inQuotes(name), suggestion(name, keys)));
        }
        shown.set(static_cast<std::size_t>(found - keys.begin()));
    }
    return shown;
}

} // namespace

Exit watch(const WatchOptions& options) {
    const bool showcase = options.view.map.empty();
    const std::filesystem::path file =
        showcase ? dataFolder() / "maps" / "farmhouse.yaml" : std::filesystem::path(options.view.map);
    Map map = loadMap(file, options.view.overrides);
    Opening opening = openingFor(options.view, map);
    opening.paused = options.paused;
    opening.inTheThickOfIt = showcase;
    if (showcase && !opening.selected) {
        opening.selected = {1};
    }
    try {
        runApp(file, std::move(map), opening);
    } catch (const NoDisplay& error) {
        throw UsageError(fmt::format(
            "cannot open a window: {}. 'sandtable sim MAP' and 'sandtable shot MAP -o FILE.png' need none",
            error.what()));
    }
    return Exit::Done;
}

Exit shot(const ShotOptions& options, Streams io) {
    if (!sameWord(std::filesystem::path(options.output).extension().string(), ".png")) {
        throw UsageError(
            fmt::format("the output must be a .png file, but it is {}", inQuotes(options.output)));
    }
    refuseToOverwrite(options.view.map, options.output);
    Photographer photographer(pictureSize(options.size), options.panels);
    Workspace workspace({.layers = layersNamed(options.layers)});
    const auto level = std::make_shared<const Level>(loadMap(options.view.map, options.view.overrides));
    workspace.show(level, options.view.map, openingFor(options.view, level->map));
    workspace.session().catchUp();
    if (const Tick shown = workspace.session().tick(); shown < tickAt(options.view.at.value_or(0))) {
        io.err << fmt::format("The fight ends at {:.1f} s, so that is the moment drawn.\n", secondsAt(shown));
    }
    writeFile(options.output, encodePng(photographer.shoot(workspace)));
    return Exit::Done;
}

} // namespace sandtable::cli
