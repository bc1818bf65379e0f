#include "engine/lab/study.hpp"

#include <fmt/format.h>
#include <future>

#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include "engine/fight/thread_pool.hpp"
#include "engine/lab/outlines.hpp"
#include "engine/replay/recording.hpp"
#include <utility>

namespace sandtable {
namespace {

template <class Item>
std::string_view bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

/// The settings of one axis. A comma within brackets or quotes belongs to its value.
std::vector<std::string> settingsOf(const std::string& axis, const Place& place) {
    const std::size_t equals = axis.find('=');
    if (equals == std::string::npos) {
        throw InputError(
            place, fmt::format("{} is not KEY=V1,V2,..., as in weapons.saw.damage=20,30", inQuotes(axis)));
    }
    const std::string key = axis.substr(0, equals + 1);
    std::vector<std::string> settings{key};
    int depth = 0;
    bool quoted = false;
    for (const char c : axis.substr(equals + 1)) {
        quoted = quoted != (c == '"');
        depth += quoted ? 0 : static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
        if (c == ',' && depth == 0 && !quoted) {
            settings.push_back(key);
        } else if (c != ' ' || settings.back() != key) {
            settings.back() += c;
        }
    }
    return settings;
}

} // namespace

/// FNV-1a, chained.
std::string fingerprintOf(std::initializer_list<std::string_view> parts) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::string_view part : parts) {
        for (const char c : part) {
            hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
        }
    }
    return fmt::format("s{:016x}", hash);
}

void Study::startFrom(std::span<const std::string> overrides) {
    for (Variant& variant : variants) {
        variant.overrides.insert(variant.overrides.begin(), overrides.begin(), overrides.end());
    }
}

Results::Results(Study of) : study(std::move(of)) {
    for (const Variant& variant : study.variants) {
        heat.emplace_back(variant.size);
    }
}

std::span<const Run> Results::of(std::size_t variant) const {
    const auto from = [&](std::size_t least) {
        return std::partition_point(runs.begin(), runs.end(),
                                    [&](const Run& run) { return run.variant < least; });
    };
    return {from(variant), from(variant + 1)};
}

void Results::sort() {
    std::sort(runs.begin(), runs.end(), [](const Run& a, const Run& b) {
        return std::pair{a.variant, a.summary.seed} < std::pair{b.variant, b.summary.seed};
    });
}

void Plan::add(Map map, std::string label, const std::vector<std::string>& settings) {
    if (levels.empty()) {
        study.name = map.name;
        study.teams = map.teams;
        const std::vector<std::string> outlines = outlinesOf(map);
        study.outline = outlines[0];
        study.upperOutlines.assign(outlines.begin() + 1, outlines.end());
        study.fingerprint = fingerprintOf({buildId(), std::to_string(study.timeLimit)});
    } else if (map.teams != study.teams) {
        throw InputError(map.place, fmt::format("{} has other teams than {}, so the two cannot be compared",
                                                inQuotes(label), inQuotes(study.variants[0].label)));
    }
    study.fingerprint = fingerprintOf({study.fingerprint, label, map.source.map, map.source.assets});
    for (const Script& script : map.source.scripts) {
        study.fingerprint = fingerprintOf({study.fingerprint, script.source});
    }
    for (const NamedMesh& named : map.source.meshes) {
        study.fingerprint =
            fingerprintOf({study.fingerprint, bytesOf(named.mesh->vertices), bytesOf(named.mesh->faces)});
    }
    study.variants.push_back({std::move(label), settings, map.size, map.expectations, settings});
    for (std::size_t i = 0; !map.alliances.empty() && i < map.teams.size(); ++i) {
        study.variants.back().sides.push_back(map.sideOf(TeamId::fromIndex(i)));
    }
    levels.push_back(std::make_shared<const Level>(std::move(map)));
}

Plan planSweep(const Node& map, const Assets& assets, std::span<const std::string> axes, Seeds seeds,
               Tick timeLimit) {
    const Place place = Place::startOf("--vary");
    std::vector<std::vector<std::string>> combinations(1);
    for (const std::string& axis : axes) {
        const std::vector<std::string> settings = settingsOf(axis, place);
        if (combinations.size() * settings.size() > mostVariants) {
            throw InputError(place, fmt::format("too many combinations; the limit is {}", mostVariants));
        }
        if (std::count_if(axes.begin(), axes.end(), [&](const std::string& other) {
                return other.starts_with(axis.substr(0, axis.find('=') + 1));
            }) > 1) {
            throw InputError(place, fmt::format("{} is varied twice; list all its values at once",
                                                inQuotes(axis.substr(0, axis.find('=')))));
        }
        for (const std::vector<std::string>& before : std::exchange(combinations, {})) {
            for (const std::string& setting : settings) {
                combinations.emplace_back(before).push_back(setting);
            }
        }
    }
    if (seeds.last - seeds.first >= mostRuns / combinations.size()) {
        throw InputError(Place::startOf("--seeds"),
                         fmt::format("too many fights; the limit is {}", mostRuns));
    }
    Plan plan{{{}, {}, {}, {}, seeds, timeLimit, {}}, {}};
    for (const std::vector<std::string>& settings : combinations) {
        Node varied = map;
        if (varied.is(Node::Kind::Map)) {
            applyOverrides(varied, settings, place);
        }
        plan.add(readMap(varied, assets), fmt::format("{}", fmt::join(settings, " ")), settings);
    }
    return plan;
}

Results runPlan(const Plan& plan, unsigned jobs, Shard shard, LabProgress& progress) {
    Results results(plan.study);
    continuePlan(plan, jobs, shard, progress, results, [](const Run& /*run*/, const Heat& /*heat*/) {});
    return results;
}

void continuePlan(const Plan& plan, unsigned jobs, Shard shard, LabProgress& progress, Results& results,
                  const std::function<void(const Run&, const Heat&)>& finished) {
    const Study& study = plan.study;
    const std::size_t variants = plan.levels.size();
    const std::size_t total = shard.seedCount(study.seeds) * variants;
    std::vector<bool> had(total);
    for (const Run& run : results.runs) {
        had[(run.summary.seed - study.seeds.first) / shard.count * variants + run.variant] = true;
    }
    progress.total = std::max<std::size_t>(progress.total, progress.done + total);
    progress.done += results.runs.size();
    progress.resumed += results.runs.size();
    std::mutex guard;
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        // A seed at a time, so that whatever is finished is paired.
        for (std::size_t i = next++; i < total && !progress.cancelled; i = next++) {
            if (had[i]) {
                continue;
            }
            const std::size_t variant = i % variants;
            Heat heat(study.variants[variant].size);
            const std::uint64_t seed = study.seeds.first + shard.index + i / variants * shard.count;
            if (std::optional<Run> run =
                    runFight(plan.levels[variant], {seed, study.timeLimit}, heat, progress.cancelled)) {
                const std::lock_guard lock(guard);
                run->variant = variant;
                results.runs.push_back(*run);
                results.heat[variant].add(heat);
                finished(*run, heat);
                ++progress.done;
            }
        }
    };
    std::vector<std::future<void>> workers(
        std::min<std::size_t>(jobs > 0 ? jobs : ThreadPool::cores(), total));
    std::generate(workers.begin(), workers.end(), [&] { return std::async(std::launch::async, work); });
    std::for_each(workers.begin(), workers.end(), [](std::future<void>& worker) { worker.get(); });
    results.sort();
}

} // namespace sandtable
