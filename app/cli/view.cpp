#include "app/cli/commands.hpp"
#include "app/shell/app.hpp"
#include "app/shell/offscreen_renderer.hpp"
#include "app/shell/window.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include "app/cli/documents.hpp"
#include "engine/content/import/import.hpp"
#include <iostream>
#include <ostream>

namespace sandtable::cli {
namespace {

OpenOptions openingFor(const ViewOptions& view) {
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

/// Does nothing if the user has named a storey or a soldier.
void showTheFighting(Workspace& workspace, const ShotOptions& options) {
    const Session& session = workspace.session();
    if (!options.storey && !session.selected()) {
        workspace.showStorey(busiestStorey(session.recording(), session.tick()));
    }
}

void pinStorey(Workspace& workspace, Storey storey) {
    if (const int count = workspace.scenery().storeys; storey >= count) {
        throw UsageError(fmt::format("--storey is {}, but this map has only {}", storey,
                                     count > 1 ? fmt::format("storeys 0 to {}", count - 1) : "storey 0"));
    }
    workspace.pinStorey(storey);
}

std::string film(Workspace& workspace, OffscreenRenderer& renderer, const ShotOptions& options, Tick until) {
    // A film that changed storey more often than this could not be followed.
    constexpr Tick shortestStay = 3 * ticksPerSecond;
    GifEncoder gif(hundredthsAPicture);
    Session& session = workspace.session();
    const Tick first = session.tick();
    for (Tick tick = first; tick == session.tick();) {
        if ((tick - first) % shortestStay == 0) {
            showTheFighting(workspace, options);
        }
        gif.add(renderer.shoot(workspace));
        tick += ticksAPicture;
        session.seek(std::min(tick, until));
        session.catchUp();
    }
    return gif.finish();
}

LayerSet layersNamed(std::span<const std::string> names) {
    std::vector<std::string_view> keys;
    for (const Layer& layer : layers()) {
        keys.push_back(layer.key);
    }
    LayerSet shown = names.empty() ? defaultLayers() : LayerSet{};
    for (const std::string& name : names) {
        const std::optional<std::size_t> found = findName(name, keys);
        if (!found) {
            throw UsageError(fmt::format("unknown layer {}; {}", inQuotes(name), suggestion(name, keys)));
        }
        shown.set(*found);
    }
    return shown;
}

} // namespace

Exit watch(const WatchOptions& options) {
    if (std::error_code ignored;
        options.follow && (options.view.map.empty() || options.editing || !options.view.overrides.empty() ||
                           (std::filesystem::file_size(options.view.map, ignored) > 8 && !ignored &&
                            !isReplay(options.view.map)))) {
        throw UsageError("--follow takes the capture that a game is writing, as in 'sandtable game.capture "
                         "--follow', with no --edit or --set");
    }
    // A level that is to be imported is offered over the shipped fight, which waits.
    const std::string level = isForeignLevel(options.view.map) ? options.view.map : "";
    if (std::error_code ignored; !level.empty() && !std::filesystem::is_regular_file(level, ignored)) {
        throw InputError(Place::startOf(level), "cannot open the file: there is no such file");
    }
    const bool showcase = options.view.map.empty() || !level.empty();
    ViewOptions view = level.empty() ? options.view : ViewOptions{};
    view.map = showcase ? showcaseMap().string() : view.map;
    OpenOptions opening = openingFor(view);
    opening.paused = options.paused || !level.empty();
    opening.editing = options.editing;
    opening.inTheThickOfIt = showcase;
    opening.tour = showcase && !opening.paused && !options.editing && !view.at && !view.select &&
                   !loadLayout(layoutPath()).toured;
    if (showcase && !opening.selected && !opening.tour) {
        opening.selected = {1};
    }
    try {
        runApp(view.map, options.follow ? std::nullopt : std::optional(openDocument(view, std::cerr)),
               opening, level);
    } catch (const NoDisplay& error) {
        throw UsageError(fmt::format("cannot open a window: {}. {}", error.what(), headlessAdvice));
    }
    return Exit::Done;
}

Exit shot(const ShotOptions& options, Streams io) {
    const std::string extension = std::filesystem::path(options.output).extension().string();
    const bool animated = sameWord(extension, ".gif");
    if (!animated && !sameWord(extension, ".png")) {
        throw UsageError(
            fmt::format("the output must be a .png or a .gif file, but it is {}", inQuotes(options.output)));
    }
    const double from = options.view.at.value_or(0);
    if (options.until && (!animated || *options.until < from)) {
        throw UsageError("--until ends a GIF, so it needs a .gif output and must not be before --at");
    }
    OffscreenRenderer renderer(pictureSize(options.size.empty()
                                               ? (animated && !options.panels ? "960x540" : "1600x900")
                                               : options.size),
                               options.panels);
    Workspace workspace({.layers = layersNamed(options.layers)});
    std::variant<Map, Replay> document = openDocument(options.view, io.err);
    OutputFile file(options.output);
    if (Replay* recorded = std::get_if<Replay>(&document)) {
        recorded->damage.clear(); // It has been reported, and must not cover the picture.
        workspace.show(std::move(*recorded), options.view.map, openingFor(options.view));
    } else {
        workspace.show(std::make_shared<const Level>(std::get<Map>(std::move(document))), options.view.map,
                       openingFor(options.view));
    }
    if (options.storey) {
        pinStorey(workspace, *options.storey);
    }
    if (const std::optional<Diagnostic>& warning = workspace.scenery().backdropWarning) {
        io.err << warning->text() << '\n';
    }
    workspace.session().catchUp();
    showTheFighting(workspace, options);
    if (const Tick shown = workspace.session().tick(); shown < tickAt(options.view.at.value_or(0))) {
        io.err << fmt::format("There is nothing after {:.1f} s, so that is the moment drawn.\n",
                              secondsAt(shown));
    }
    file.write(animated ? film(workspace, renderer, options, tickAt(options.until.value_or(from + 10)))
                        : encodePng(renderer.shoot(workspace)));
    file.commit();
    return Exit::Done;
}

} // namespace sandtable::cli
