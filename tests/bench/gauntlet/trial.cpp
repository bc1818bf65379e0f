#include "tests/bench/gauntlet/trial.hpp"

#include "engine/blunders/finder.hpp"
#include "engine/content/map/override.hpp"
#include "engine/fight/design_check.hpp"
#include "engine/fight/fight.hpp"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <set>

namespace sandtable::gauntlet {
namespace {

Map mapOn(const Site& site, Scenario scenario, std::uint64_t seed,
          std::span<const std::string> overrides = {}, bool eastFirst = false) {
    static const Assets assets = loadStockAssets();
    Node root = parseYaml(mapText(site, scenario, seed), Place::startOf("gauntlet.yaml"));
    applyOverrides(root, overrides);
    if (eastFirst) {
        std::ranges::reverse(root.field("squads")->items);
    }
    return readMap(root, assets);
}

Summary playOut(Map map, const Level& ground, std::uint64_t seed) {
    Fight fight(std::make_shared<const Level>(std::move(map), ground), {seed});
    while (!fight.over()) {
        fight.step();
    }
    return fight.summary();
}

/// A squad reports a manoeuvre for some seconds after it has ended, so a look every second misses none.
void noteManoeuvres(const Fight& fight, std::set<std::string>& seen) {
    if (fight.tick() % ticksPerSecond != 0 && !fight.over()) {
        return;
    }
    const Frame frame = fight.exactFrame();
    for (const ai::SquadSnapshot& squad : frame.minds.squads) {
        for (const ai::ManoeuvreReport& report : squad.manoeuvres) {
            if (report.state != ai::ManoeuvreState::Declined &&
                report.state != ai::ManoeuvreState::Outscored) {
                seen.insert(report.name);
            }
        }
    }
}

Bout playBout(Map map, const Level& ground, Bout bout, const Trial& trial, const Plan& plan) {
    map.squads[1 - indexOf(bout.side)].control = ai::Control::Individual;
    const auto level = std::make_shared<const Level>(map, ground);
    Fight fight(level, {trial.seed});
    BlunderFinder finder(*level);
    std::set<std::string> ran;
    while (!fight.over()) {
        fight.step();
        finder.watch(fight);
        if (trial.ablated) {
            noteManoeuvres(fight, ran);
        }
    }
    bout.summary = fight.summary();
    bout.blunders = talliesOf(*level, finder);
    for (const std::string& name : ran) {
        if (plan.manoeuvres.empty() || std::ranges::count(plan.manoeuvres, name) > 0) {
            Map lacking = map;
            std::vector<ai::ManoeuvreWeight>& weights = lacking.squads[indexOf(bout.side)].manoeuvres;
            std::erase_if(weights, [&](const ai::ManoeuvreWeight& weight) { return weight.name == name; });
            weights.push_back({name, 0});
            bout.without[name] = score(playOut(std::move(lacking), ground, trial.seed), bout.side);
        }
    }
    return bout;
}

Trial playTrial(const Family& family, std::size_t index, const Plan& plan) {
    Trial trial{.seed = plan.firstSeed + index, .ablated = index < plan.ablatedMaps};
    const Site site = family.site(trial.seed);
    const Level ground(mapOn(site, Scenario::Meeting, trial.seed, plan.overrides));
    for (const Scenario scenario : scenarios) {
        const Map map = mapOn(site, scenario, trial.seed, plan.overrides);
        for (const Side side : {Side::West, Side::East}) {
            trial.bouts.push_back(playBout(map, ground, {scenario, side}, trial, plan));
        }
    }
    if (!plan.mirrors) {
        return trial;
    }
    trial.mirrors = {
        playOut(ground.map, ground, trial.seed),
        playOut(mapOn(site, Scenario::Meeting, trial.seed, plan.overrides, true), ground, trial.seed)};
    return trial;
}

} // namespace

double score(const Summary& fight, Side side) {
    const TeamId winner = fight.result->winner;
    if (!winner) {
        return 0.5;
    }
    return winner.index() == indexOf(side) ? 1 : 0;
}

std::vector<std::vector<Trial>> playTrials(std::span<const Family> families, const Plan& plan) {
    std::vector trials(families.size(), std::vector<Trial>(plan.maps));
    std::atomic<std::size_t> next = 0;
    // The first maps take the longest, so those of every family go first.
    const auto work = [&] {
        for (std::size_t job = next++; job < families.size() * plan.maps; job = next++) {
            const std::size_t family = job % families.size();
            const std::size_t index = job / families.size();
            trials[family][index] = playTrial(families[family], index, plan);
        }
    };
    std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    return trials;
}

std::vector<std::string> faultsOf(const Family& family, std::uint64_t seed) {
    const Site site = family.site(seed);
    const Level ground(mapOn(site, Scenario::Meeting, seed));
    std::vector<std::string> faults;
    for (const Scenario scenario : scenarios) {
        const std::string name =
            fmt::format("{} {}{}", family.name, seed, scenario == Scenario::Attack ? " --attack" : "");
        const auto level = std::make_shared<const Level>(mapOn(site, scenario, seed), ground);
        for (const Diagnostic& warning : designWarnings(*level)) {
            faults.push_back(fmt::format("{}: line {}: {}", name, warning.place.line, warning.message));
        }
        Fight fight(level, {seed});
        const auto bloodless = [&] {
            return fight.summary().teams[0].damage + fight.summary().teams[1].damage == 0;
        };
        while (!fight.over() && bloodless()) {
            fight.step();
        }
        if (bloodless()) {
            faults.push_back(name + ": the sides never hurt each other");
        }
    }
    return faults;
}

} // namespace sandtable::gauntlet
