// Prints the table of fight quality in docs/reference/measurements.md.
//   fight_quality [SEEDS [MIRROR_SEEDS]] [KEY=VALUE]... [MAP.yaml]...

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/map/override.hpp"
#include "engine/fight/fight.hpp"
#include "tests/support/fields.hpp"

#include <fmt/core.h>

#include <atomic>
#include <thread>

namespace sandtable::test {
namespace {

using Overrides = std::vector<std::string>;

/// A map with two squads, or with no file, a new cover field for every ten seeds.
struct Family {
    std::string file;
    Overrides overrides;

    /// `swapped` lists the second squad first.
    LevelPtr level(std::uint64_t seed, const Overrides& more, bool swapped) const {
        static const Assets assets = loadStockAssets();
        Node root = file.empty() ? parseYaml(coverField(seed / 10), Place::startOf("field")) : loadYaml(file);
        applyOverrides(root, overrides);
        applyOverrides(root, more);
        if (swapped) {
            std::swap(root.field("squads")->items.at(0), root.field("squads")->items.at(1));
        }
        return std::make_shared<const Level>(readMap(root, assets));
    }

    std::vector<Summary> play(std::size_t seeds, const Overrides& more = {}, bool swapped = false) const {
        std::vector<Summary> results(seeds);
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t first = next.fetch_add(10); first < seeds; first = next.fetch_add(10)) {
                const LevelPtr ground = level(first, more, swapped);
                for (std::size_t i = first; i < std::min(first + 10, seeds); ++i) {
                    Fight fight(ground, {i + 1});
                    while (!fight.over()) {
                        fight.step();
                    }
                    results[i] = fight.summary();
                }
            }
        };
        std::vector<std::jthread> threads(std::max(std::thread::hardware_concurrency(), 1U));
        std::generate(threads.begin(), threads.end(), [&] { return std::jthread(work); });
        threads.clear();
        return results;
    }
};

Ratio winsOf(std::span<const Summary> fights, TeamId team) {
    Ratio wins;
    for (const Summary& fight : fights) {
        wins.add(fight.result->winner == team ? 1 : 0, fight.result->winner ? 1 : 0);
    }
    return wins;
}

Measures measuresOf(std::span<const Summary> fights, std::initializer_list<std::size_t> teams = {0, 1}) {
    Measures total;
    for (const Summary& fight : fights) {
        for (const std::size_t team : teams) {
            total += fight.measures[team];
        }
    }
    return total;
}

using Column = std::vector<std::pair<std::string, std::string>>;

std::string percent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

Column measure(const Family& family, std::size_t seeds, std::size_t mirrorSeeds) {
    const std::vector<Summary> mirrored = family.play(std::max(seeds, mirrorSeeds));
    const std::span<const Summary> even = std::span(mirrored).first(seeds);
    const std::vector<Summary> first = family.play(seeds, {"squads.2.control=individual"});
    const std::vector<Summary> second = family.play(seeds, {"squads.1.control=individual"});
    Ratio wins = winsOf(first, {1});
    wins.add(winsOf(second, {2}).part, winsOf(second, {2}).whole);
    Measures squad = measuresOf(first, {0});
    squad += measuresOf(second, {1});
    Measures baseline = measuresOf(first, {1});
    baseline += measuresOf(second, {0});
    const Measures all = measuresOf(even);

    std::array<Ratio, 4> featured;
    Ratio friendly;
    int stuck = 0;
    std::vector<Tick> lengths;
    for (const Summary& fight : even) {
        const Measures both = measuresOf({&fight, 1});
        const std::array counts{both.presses, both.retreats, both.flanks,
                                fight.teams[0].grenades + fight.teams[1].grenades};
        for (std::size_t i = 0; i < counts.size(); ++i) {
            featured[i].add(counts[i] > 0 ? 1 : 0, 1);
        }
        for (const TeamTally& team : fight.teams) {
            friendly.add(team.friendlyDamage, team.damage + team.friendlyDamage);
        }
        lengths.push_back(fight.ticks);
    }
    for (const std::vector<Summary>* fights : {&mirrored, &first, &second}) {
        for (const Summary& fight : *fights) {
            stuck += fight.stuck;
        }
    }
    std::sort(lengths.begin(), lengths.end());
    return {
        {"Squad beats individual", percent(wins.value())},
        {"West wins, listed first; second",
         fmt::format("{}; {}", percent(winsOf(mirrored, {1}).value()),
                     percent(winsOf(family.play(mirrorSeeds, {}, true), {2}).value()))},
        {"Cover changes, against a squad", fmt::format("{:.2f}", all.coverChanges.value())},
        {"Cover changes, squad; baseline",
         fmt::format("{:.2f}; {:.2f}", squad.coverChanges.value(), baseline.coverChanges.value())},
        {"In lane", percent(all.inLane.value())},
        {"Apart", percent(all.apart.value())},
        {"With a press, retreat, flank, grenade",
         fmt::format("{:.0f}, {:.0f}, {:.0f}, {:.0f}%", 100 * featured[0].value(), 100 * featured[1].value(),
                     100 * featured[2].value(), 100 * featured[3].value())},
        {"Jitter; with smoothing off",
         fmt::format("{:.2f}; {:.2f}", all.jitter.value(),
                     measuresOf(family.play(seeds, {"tuning.frontline.smoothing=0"})).jitter.value())},
        {"Decided within 300 s", percent(winsOf(even, {1}).whole / static_cast<double>(seeds))},
        {"Length: 5%, median, 95%",
         fmt::format("{:.0f}, {:.0f}, {:.0f} s", secondsAt(lengths[seeds / 20]),
                     secondsAt(lengths[seeds / 2]), secondsAt(lengths[seeds * 19 / 20]))},
        {"Friendly and self damage", percent(friendly.value())},
        {"Stuck; changes undone", fmt::format("{}; {}", stuck, percent(all.undone.value()))},
    };
}

void run(std::span<char*> arguments) {
    std::vector<std::size_t> counts;
    Overrides overrides;
    std::vector<std::string> files;
    for (const std::string argument : arguments) {
        if (argument.find('=') != std::string::npos) {
            overrides.push_back(argument);
        } else if (argument.ends_with(".yaml")) {
            files.push_back(argument);
        } else {
            counts.push_back(std::stoul(argument));
        }
    }
    if (files.empty()) {
        files = {dataFolder() / "maps/crossroads.yaml", dataFolder() / "maps/street.yaml", ""};
    }
    std::vector<Column> columns;
    std::string text = "| Measure |";
    std::string rule = "|---|";
    for (const std::string& file : files) {
        columns.push_back(measure({file, overrides},
                                  counts.empty() ? 200 : std::max<std::size_t>(counts[0], 1),
                                  counts.size() < 2 ? 1000 : counts[1]));
        text +=
            fmt::format(" {} |", file.empty() ? "cover fields" : std::filesystem::path(file).stem().string());
        rule += "---|";
    }
    text += "\n" + rule;
    for (std::size_t row = 0; row < columns[0].size(); ++row) {
        text += fmt::format("\n| {} |", columns[0][row].first);
        for (const Column& column : columns) {
            text += fmt::format(" {} |", column[row].second);
        }
    }
    fmt::print("{}\n", text);
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) {
    try {
        sandtable::test::run(std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
