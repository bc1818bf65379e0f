#include "app/cli/cli.hpp"

#include "engine/content/import/import.hpp"
#include "engine/content/io/diagnostic.hpp"
#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "engine/fight/thread_pool.hpp"
#include <charconv>
#include <filesystem>

namespace sandtable::cli {
namespace {

using Action = std::function<Exit(Streams)>;

constexpr double longestFight = 24 * 3600;

/// CLI11 would take "010" for octal, wrap "-1" round, and accept "nan".
template <class Number, class Target>
CLI::Option* numberOption(CLI::App& app, const std::string& flag, Target& target, Number low, Number high,
                          const std::string& help) {
    const auto assign = [&target, flag, low, high](const std::string& text) {
        Number value{};
        const std::from_chars_result result = std::from_chars(text.data(), text.data() + text.size(), value);
        if (result.ec != std::errc{} || result.ptr != text.data() + text.size() ||
            !(value >= low && value <= high)) {
            throw UsageError(fmt::format("{} must be a {}number from {} to {}, but it is {}", flag,
                                         std::is_integral_v<Number> ? "whole " : "", low, high,
                                         inQuotes(text)));
        }
        target = value;
    };
    return app.add_option_function<std::string>(flag, assign, help)->type_name("N");
}

CLI::Option* addMap(CLI::App& app, std::string& map, const std::string& help) {
    return app.add_option_function<std::string>(
        "MAP",
        [&map](const std::string& word) {
            if (isForeignLevel(word)) {
                throw InputError(
                    Place::startOf(word),
                    "this is another program's level; convert it with 'sandtable import FILE -o MAP'");
            }
            map = mapNamed(word);
        },
        help);
}

void addSeed(CLI::App& app, std::uint64_t& seed) {
    numberOption<std::uint64_t>(app, "--seed", seed, 0, UINT64_MAX,
                                "The same seed gives the same fight (default 1)");
}

void addOverrides(CLI::App& app, std::vector<std::string>& overrides) {
    app.add_option("--set", overrides, "Override part of the map, as in squads.alpha.control=individual")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

void addList(CLI::App& app, const std::string& flag, std::vector<std::string>& items,
             const std::string& help) {
    app.add_option(flag, items, help)->type_name("LIST")->delimiter(',')->allow_extra_args(false);
}

void addView(CLI::App& app, ViewOptions& view) {
    addOverrides(app, view.overrides);
    addSeed(app, view.seed);
    numberOption<double>(app, "--at", view.at, 0, longestFight, "Go to this many seconds into the fight")
        ->type_name("S");
    numberOption<std::uint32_t>(app, "--select", view.select, 1, UINT32_MAX,
                                "Select this soldier; ids count from 1 in file order")
        ->type_name("ID");
}

Action defineWatch(CLI::App& app) {
    const auto options = std::make_shared<WatchOptions>();
    app.add_option_function<std::string>(
        "MAP", [options](const std::string& word) { options->view.map = mapNamed(word); },
        "A map, replay or capture to watch, or a level to import; without one, a shipped fight");
    addView(app, options->view);
    app.add_flag("--paused", options->paused, "Start paused");
    app.add_flag("--edit", options->editing, "Start in the editor");
    app.add_flag("--follow", options->follow, "Watch a game while it writes this capture");
    app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    return [options](Streams /*io*/) { return watch(*options); };
}

Action defineSim(CLI::App& app) {
    const auto options = std::make_shared<SimOptions>();
    addMap(app, options->map, "The map")->required();
    addSeed(app, options->seed);
    numberOption<double>(app, "--seconds", options->seconds, 0, longestFight,
                         "Stop after this long (default 300)")
        ->type_name("S");
    addOverrides(app, options->overrides);
    app.add_flag("--json", options->json, "Print the summary as JSON");
    app.add_option("--trace", options->trace, "Write every tick to this file as JSON Lines")
        ->type_name("FILE");
    numberOption<int>(app, "--every", options->every, 1, INT32_MAX,
                      "Ticks between lines of the trace (default 1)")
        ->type_name("TICKS");
    app.add_option("--record", options->record, "Write a replay to this file")->type_name("FILE");
    app.add_flag("--profile", options->profile, "Also report the time that each system takes");
    numberOption<std::size_t>(app, "--threads", options->threads, 1, ThreadPool::mostThreads,
                              "Spread each tick over so many threads (default 1); the fight is the same");
    app.add_flag("--sync-test", options->syncTest,
                 "Save the fight every second and go on from the save; the output must not change");
    return [options](Streams io) { return sim(*options, io); };
}

Action defineCheck(CLI::App& app) {
    const auto files = std::make_shared<std::vector<std::string>>();
    app.add_option("FILE", *files, "Maps, asset files, Lua selectors or rulebooks")->required();
    return [files](Streams io) {
        std::transform(files->begin(), files->end(), files->begin(), mapNamed);
        return check(*files, io);
    };
}

Action defineImport(CLI::App& app) {
    const auto options = std::make_shared<ImportCommandOptions>();
    app.add_option("FILE", options->input,
                   "A mesh (.obj, .gltf, .glb), a tabletop map (.dd2vtt, .uvtt, .df2vtt), a Tiled map (.tmx, "
                   ".tmj, .json) or a Moving AI .map")
        ->required();
    app.add_option("--walls", options->walls, "The tile layer of a Tiled map to make walls of")
        ->type_name("LAYER");
    app.add_option("--as", options->kinds, "Read a Tiled layer, class or type of yours as a kind of ours")
        ->type_name("NAME=KIND")
        ->allow_extra_args(false);
    app.add_option("-o,--output", options->output, "The map to write")->type_name("MAP")->required();
    numberOption<double>(app, "--scale", options->scale, 1e-5, 2048,
                         "Metres a tile (default 2), a tabletop square (1.5) or a unit of a mesh (1)")
        ->type_name("METRES");
    app.add_option("--up", options->up, "The axis of a mesh that points up (default y)")->type_name("y|z");
    numberOption<int>(app, "--soldiers", options->soldiers, 0, 10'000,
                      "Add two opposing squads of this many");
    return [options](Streams io) { return importMap(*options, io); };
}

Action definePath(CLI::App& app) {
    const auto options = std::make_shared<PathOptions>();
    addMap(app, options->map, "The map")->required();
    app.add_option("--pairs", options->pairs, "Lines of 'x1 y1 x2 y2' or 'x1 y1 z1 x2 y2 z2', in metres")
        ->type_name("FILE")
        ->required();
    return [options](Streams io) { return path(*options, io); };
}

Action defineShot(CLI::App& app) {
    const auto options = std::make_shared<ShotOptions>();
    addMap(app, options->view.map, "The map, replay or capture")->required();
    app.add_option("-o,--output", options->output, "The PNG or GIF file to write")
        ->type_name("FILE")
        ->required();
    addView(app, options->view);
    numberOption<double>(app, "--until", options->until, 0, longestFight,
                         "Where a GIF ends (default: 10 s after --at)")
        ->type_name("S");
    numberOption<int>(
        app, "--storey", options->storey, 0, highestStorey,
        "The storey to draw (default: the selected soldier's, else where most of the fighting is)")
        ->type_name("N");
    app.add_flag("--panels", options->panels, "Draw the whole window, not the map alone");
    app.add_option("--size", options->size,
                   "In pixels (default 1600x900; for a GIF of the map alone, 960x540)")
        ->type_name("WxH");
    addList(app, "--layers", options->layers, "The layers to draw, as in frontline,cover,beliefs");
    return [options](Streams io) { return shot(*options, io); };
}

Action defineWeapons(CLI::App& app) {
    const auto options = std::make_shared<WeaponsOptions>();
    numberOption<double>(app, "--distance", options->distance, 0, 100000,
                         "Give the terms at this distance, not a table over many")
        ->type_name("M");
    app.add_option("--usage", options->usage, "direct (default), spray, suppress, snipe, scan or lob")
        ->type_name("U");
    app.add_option("--selector", options->selector,
                   "fitness, voting, article, a .lua file or a tree (default: the first two)")
        ->type_name("NAME");
    addList(app, "--loadout", options->loadout, "Only these weapons, as in rifle,pistol");
    addList(app, "--features", options->features, "Features that vote, as in multiple_enemies,ambush");
    app.add_option("--map", options->map, "Use this map's weapons, votes and tuning")->type_name("MAP");
    app.add_flag("--json", options->json, "Print JSON");
    return [options](Streams io) { return weapons(*options, io); };
}

Action defineExplain(CLI::App& app) {
    const auto options = std::make_shared<ExplainOptions>();
    addMap(app, options->view.map, "The map, replay or capture")->required();
    numberOption<std::uint32_t>(app, "--agent", options->view.select, 1, UINT32_MAX,
                                "The soldier; ids count from 1 in file order")
        ->type_name("ID")
        ->required();
    numberOption<double>(app, "--at", options->view.at, 0, longestFight, "So many seconds into the fight")
        ->type_name("S")
        ->required();
    addSeed(app, options->view.seed);
    addOverrides(app, options->view.overrides);
    app.add_flag("--json", options->json, "Print JSON");
    return [options](Streams io) { return explain(*options, io); };
}

Action defineReplay(CLI::App& app) {
    const auto options = std::make_shared<ReplayOptions>();
    app.add_option("ACTION", options->action, "info, verify or trace")->required();
    app.add_option("FILE", options->file, "The replay or capture")->required();
    numberOption<int>(app, "--every", options->every, 1, INT32_MAX,
                      "Ticks between lines of the trace (default 1)")
        ->type_name("TICKS");
    app.add_flag("--json", options->json, "Print JSON");
    return [options](Streams io) { return replay(*options, io); };
}

void addLabInput(CLI::App& app, LabInput& input) {
    addMap(app, input.map, "The map")->required();
    numberOption<double>(app, "--seconds", input.seconds, 0, longestFight,
                         "Stop each fight after this long (default 300)")
        ->type_name("S");
    addOverrides(app, input.overrides);
    numberOption<unsigned>(app, "--jobs", input.jobs, 1, 1024,
                           "Fights at a time (default: one for each core)");
}

void addLabOutput(CLI::App& app, LabOutput& output) {
    app.add_flag("--json", output.json, "Print JSON");
    app.add_option("--csv", output.csv, "Write a row for each fight, which 'merge' reads")->type_name("FILE");
    app.add_option("--report", output.report, "Write a page with plots and heat maps")
        ->type_name("FILE.html");
}

Action defineBatch(CLI::App& app) {
    const auto options = std::make_shared<BatchOptions>();
    addLabInput(app, options->input);
    app.add_option("--seeds", options->seeds, "The seeds, both ends included, as in 1..200")
        ->type_name("A..B")
        ->required();
    app.add_option("--vary", options->axes, "Run each value on the same seeds; several form a product")
        ->type_name("KEY=V1,V2,...")
        ->allow_extra_args(false);
    app.add_option("--shard", options->shard, "Run only this part of the seeds, counted from 1")
        ->type_name("I/N");
    addLabOutput(app, options->output);
    return [options](Streams io) { return batch(*options, io); };
}

Action defineFind(CLI::App& app) {
    const auto options = std::make_shared<FindOptions>();
    addLabInput(app, options->input);
    app.get_option("MAP")->description("A map, a replay or a capture");
    app.add_option("--seeds", options->seeds, "A map's seeds, both ends included (default 1..20)")
        ->type_name("A..B");
    app.add_option("--where", options->where,
                   "Find where this Lua expression turns true, in place of blunders")
        ->type_name("EXPR");
    app.add_flag("--all", options->all, "List every finding, and not only the first 30");
    app.add_flag("--json", options->json, "Print JSON");
    return [options](Streams io) { return find(*options, io); };
}

Action defineMerge(CLI::App& app) {
    const auto options = std::make_shared<MergeOptions>();
    app.add_option("CSV", options->files, "Files that 'batch --csv' wrote")->required();
    addLabOutput(app, options->output);
    return [options](Streams io) { return merge(*options, io); };
}

Action defineBalance(CLI::App& app) {
    const auto options = std::make_shared<BalanceOptions>();
    addLabInput(app, options->input);
    app.add_option("--key", options->key, "What to adjust, as --set names it")->type_name("KEY")->required();
    app.add_option("--range", options->range, "The values to search, as in 10..40")
        ->type_name("A..B")
        ->required();
    app.add_option("--team", options->team, "Whose win rate (default: the first)")->type_name("NAME");
    numberOption<double>(app, "--target", options->target, 0.01, 0.99, "The win rate wanted (default 0.5)");
    numberOption<std::uint64_t>(app, "--fights", options->fights, 2, 100'000,
                                "For each value tried (default 200)");
    app.add_flag("--json", options->json, "Print JSON");
    return [options](Streams io) { return balance(*options, io); };
}

Action defineTune(CLI::App& app) {
    const auto options = std::make_shared<TuneOptions>();
    addLabInput(app, options->input);
    app.add_option("--free", options->free, "A key that may change, as --set names it, with its range")
        ->type_name("KEY=A..B")
        ->required();
    numberOption<std::uint64_t>(
        app, "--fights", options->fights, 2, 10'000,
        "For each first try (default 50); the answer is confirmed on eight times as many");
    app.add_option("-o,--output", options->output,
                   "Write the map with the values found; it may be the map itself")
        ->type_name("MAP");
    app.add_flag("--json", options->json, "Print JSON");
    return [options](Streams io) { return tune(*options, io); };
}

Action defineDistil(CLI::App& app) {
    const auto options = std::make_shared<DistilOptions>();
    addLabInput(app, options->input);
    app.add_option("--selector", options->selector, "The teacher: fitness, a vote table or a .lua file")
        ->type_name("NAME")
        ->required();
    app.add_option("-o,--output", options->output, "The tree to write")->type_name("FILE.yaml")->required();
    numberOption<std::uint64_t>(app, "--fights", options->fights, 2, 10'000, "To learn from (default 60)");
    numberOption<std::size_t>(app, "--leaves", options->leaves, 1, 500,
                              "The most that the tree may have (default 40)");
    app.add_flag("--json", options->json, "Print JSON");
    return [options](Streams io) { return distil(*options, io); };
}

Action defineShare(CLI::App& app) {
    const auto options = std::make_shared<ShareOptions>();
    addMap(app, options->view.map, "The map, replay or capture")->required();
    app.add_option("-o,--output", options->output, "The page to write")->type_name("FILE.html")->required();
    addView(app, options->view);
    app.add_option("--note", options->note, "Words of your own for the top of the page")->type_name("TEXT");
    numberOption<double>(app, "--from", options->from, 0, longestFight, "Leave out all before this")
        ->type_name("S");
    numberOption<double>(app, "--until", options->until, 0, longestFight,
                         "Leave out all after this (default for a map: 300)")
        ->type_name("S");
    return [options](Streams io) { return share(*options, io); };
}

Action defineExport(CLI::App& app) {
    const auto options = std::make_shared<ExportOptions>();
    addMap(app, options->map, "A map or a replay; without one, the stock assets");
    app.add_option("-o,--output", options->output, "The rulebook to write (default: standard output)")
        ->type_name("FILE");
    addOverrides(app, options->overrides);
    return [options](Streams io) { return exportRulebook(*options, io); };
}

Action defineTuning(CLI::App& /*app*/) {
    return tuning;
}

struct CommandDef {
    std::string_view name;
    std::string_view summary;
    Action (*define)(CLI::App&);
    std::string_view example; ///< The arguments after the name.
};

constexpr auto commandDefs = std::to_array<CommandDef>({
    {"sim", "Run one fight with no display and print its result", defineSim,
     "crossroads --seed 7 --json --set squads.alpha.control=individual"},
    {"batch", "Run many seeds and variants, and report what differs", defineBatch,
     "crossroads --seeds 1..20 --vary weapons.rifle.damage=18,26 --csv runs.csv"},
    {"find", "List the blunders in many fights, or in a replay or a capture", defineFind,
     "farmhouse --seeds 1..20"},
    {"merge", "Join the shards of a batch", defineMerge, "runs.csv --report report.html"},
    {"balance", "Find the value of a key that gives a win rate", defineBalance,
     "crossroads --key squads.alpha.courage --range 0.5..2 --fights 20"},
    {"tune", "Search some keys for values that meet the map's expectations", defineTune,
     "ambush --free squads.convoy.courage=0.5..2 --fights 4"},
    {"distil", "Learn a decision tree from a selector's choices", defineDistil,
     "crossroads --selector voting -o tree.yaml --fights 4"},
    {"share", "Write a fight as one web page", defineShare, "farmhouse --at 40 --select 3 -o fight.html"},
    {"check", "Report the errors and design warnings of maps", defineCheck, "farmhouse"},
    {"import", "Convert a mesh, a tabletop map, a Tiled map or a Moving AI grid", defineImport,
     "level.tmx -o level.yaml --soldiers 6"},
    {"path", "Print the length of the route between each pair of points", definePath,
     "farmhouse --pairs pairs.txt"},
    {"shot", "Draw a moment of a fight to a PNG, or a stretch of it to a GIF", defineShot,
     "farmhouse --at 40 --select 3 --panels -o moment.png"},
    {"weapons", "Rate the weapons over distance, by fitness and by votes", defineWeapons,
     "--distance 25 --loadout rifle,shotgun,pistol"},
    {"explain", "Say what a soldier is doing at a moment, and why", defineExplain,
     "farmhouse --agent 3 --at 40"},
    {"replay", "Describe a replay, verify it, or print its trace", defineReplay, "info fight.replay"},
    {"tuning", "List every tunable, with its default, range and meaning", defineTuning, ""},
    {"export", "Write tuning and weapons as a rulebook, which the AI library reads", defineExport,
     "farmhouse --set tuning.aim.base=2.5 -o game.rules"},
});

std::string commandList() {
    std::string text = "Commands, none of which needs a display (see 'sandtable COMMAND --help'):\n";
    for (const CommandDef& command : commandDefs) {
        text += fmt::format("  {:<10}{}\n", command.name, command.summary);
    }
    return text +
           "\nExamples:\n  sandtable\n  sandtable crossroads --seed 7 --paused\n  sandtable my_map.yaml "
           "--edit\n  sandtable sim crossroads --json\n\nA MAP is a file, or the name of a shipped map. The "
           "manual is in " +
           manualFolder().string() + ".";
}

/// Before CLI11 parses, since it would first complain of whatever the misspelt flag has left missing.
void refuseUnknownFlags(const CLI::App& app, std::span<const std::string> arguments) {
    std::vector<std::string> flags;
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            flags.push_back("--" + name);
        }
    }
    for (const std::string& argument : arguments.first(static_cast<std::size_t>(
             std::find(arguments.begin(), arguments.end(), "--") - arguments.begin()))) {
        const std::string flag = argument.substr(0, argument.find('='));
        if (flag.starts_with("--") && std::find(flags.begin(), flags.end(), flag) == flags.end()) {
            throw UsageError(
                fmt::format("unknown flag {}; {}", inQuotes(flag),
                            suggestion(flag, std::vector<std::string_view>(flags.begin(), flags.end()))));
        }
    }
}

/// The command that the first argument names; null if it is a flag or a file for the app.
const CommandDef* commandNamed(const std::string& word) {
    const auto* found = std::find_if(commandDefs.begin(), commandDefs.end(),
                                     [&](const CommandDef& c) { return c.name == word; });
    if (found != commandDefs.end()) {
        return found;
    }
    std::error_code ignored;
    if (!word.starts_with('-') && word.find_first_of("./") == std::string::npos &&
        !std::filesystem::is_regular_file(mapNamed(word), ignored)) {
        std::vector<std::string_view> names = namesOf(commandDefs);
        const std::vector<std::string> maps = shippedMaps();
        names.insert(names.end(), maps.begin(), maps.end());
        throw UsageError(
            fmt::format("{} is neither a command nor a file; {}", inQuotes(word), suggestion(word, names)));
    }
    return nullptr;
}

Exit dispatch(std::span<const std::string> arguments, Streams io) {
    const CommandDef* command = arguments.empty() ? nullptr : commandNamed(arguments[0]);
    CLI::App app(command != nullptr ? std::string(command->summary)
                                    : "Sandtable: watch squads fight, and see why they do what they do",
                 command != nullptr ? fmt::format("sandtable {}", command->name) : "sandtable");
    const Action action = command != nullptr ? command->define(app) : defineWatch(app);
    app.footer(command == nullptr
                   ? commandList()
                   : fmt::format("Example:\n  sandtable {} {}", command->name, command->example));
    arguments = arguments.subspan(command != nullptr ? 1 : 0);
    const auto isCommand = [](const std::string& word) {
        return std::any_of(commandDefs.begin(), commandDefs.end(),
                           [&](const CommandDef& c) { return c.name == word; });
    };
    if (const auto late = std::find_if(arguments.begin(), arguments.end(), isCommand);
        command == nullptr && late != arguments.end()) {
        throw UsageError(fmt::format("the command comes first, as in 'sandtable {} ...'", *late));
    }
    refuseUnknownFlags(app, arguments);
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request, io.out, io.err);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; see '{} --help'", error.what(), app.get_name()));
    }
    // The app is left unguarded, since it saves the maps that it has read.
    std::optional<FileGuard> guard;
    if (command != nullptr) {
        guard.emplace();
    }
    return action(io);
}

} // namespace

Exit run(const std::vector<std::string>& arguments, Streams io) {
    try {
        const Exit status = dispatch(arguments, io);
        if (!io.out.flush()) {
            throw UsageError("cannot write to standard output");
        }
        return status;
    } catch (const InputError& error) {
        io.err << error.what() << '\n';
    } catch (const UsageError& error) {
        io.err << "sandtable: " << error.what() << '\n';
    }
    return Exit::BadInput;
}

} // namespace sandtable::cli
