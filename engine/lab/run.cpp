#include "engine/lab/run.hpp"
#include "engine/blunders/finder.hpp"

namespace sandtable {
namespace {

constexpr Tick surveyInterval = 12;

class Observer {
public:
    Observer(const Level& level, Heat& heat)
        : level_(level), heat_(heat), layered_(level.map.layered()), weapons_(level.map.rules.weapons.size()),
          lowest_(level.map.teams.size()), finder_(level) {}

    void watch(const Fight& fight) {
        finder_.watch(fight);
        for (const Event& event : fight.events()) {
            note(fight, event);
        }
        if (fight.summary().stuck > 0 && run_.stuck.size == 0) {
            run_.stuck = {fight.tick(), fight.summary().lastStuck, 1};
        }
        if (fight.tick() % surveyInterval == 0) {
            survey(fight);
        }
    }

    Run finish(const Summary& summary) {
        run_.summary = summary;
        run_.comeback = summary.result->winner ? lowest_[summary.result->winner.index()] : Incident{};
        for (std::size_t i = 0; i < weapons_.size(); ++i) {
            if (weapons_[i].shots > 0 || weapons_[i].damage > 0) {
                run_.weapons[level_.map.rules.weapons[i].name] = weapons_[i];
            }
        }
        keepBlunders();
        return std::move(run_);
    }

private:
    TeamId teamOf(SoldierId id) const { return level_.squad(level_.spawns[id.index()].squad).team; }

    void keepBlunders() {
        run_.blunderTallies = talliesOf(level_, finder_);
        std::vector<Blunder> rest;
        for (const Blunder& blunder : finder_.finish()) {
            (std::ranges::count(run_.blunders, blunder.kind, &Blunder::kind) == 0 ? run_.blunders : rest)
                .push_back(blunder);
        }
        rest.resize(std::min(rest.size(), mostBlundersKept - run_.blunders.size()));
        run_.blunders.insert(run_.blunders.end(), rest.begin(), rest.end());
        sortWorstFirst(run_.blunders);
    }

    void warm(HeatLayer layer, Vec3 feet) {
        heat_.add(layer, feet.xy(), layered_ ? level_.map.storeyAt(feet.z) : 0);
    }

    void note(const Fight& fight, const Event& event) {
        if (event.type == EventType::Shot || event.type == EventType::Throw) {
            ++weapons_[event.weapon.weapon.index()].shots;
            warm(HeatLayer::Firing, event.from.raised(-physique.eye({}, ai::Stance::Crouch).z));
            run_.firstShot =
                run_.firstShot.size > 0 ? run_.firstShot : Incident{fight.tick(), event.agent, 1};
        } else if (event.type == EventType::Hit &&
                   level_.map.alliances.hostile(teamOf(event.agent), teamOf(event.other))) {
            weapons_[event.weapon.weapon.index()].hits += event.scores ? 1 : 0;
            weapons_[event.weapon.weapon.index()].damage += event.damage;
        } else if (event.type == EventType::Hit && event.damage > run_.friendlyFire.size) {
            run_.friendlyFire = {fight.tick(), event.agent, event.damage};
        } else if (event.type == EventType::Death) {
            warm(HeatLayer::Deaths, event.from);
            weighLoss(fight, event);
        }
    }

    void weighLoss(const Fight& fight, const Event& death) {
        const auto standing = [](const TeamTally& team) {
            return static_cast<double>(team.alive) / std::max(team.start, 1);
        };
        const std::vector<TeamTally>& teams = fight.summary().teams;
        const TeamTally& best =
            *std::max_element(teams.begin(), teams.end(), [&](const TeamTally& a, const TeamTally& b) {
                return standing(a) < standing(b);
            });
        const std::size_t own = teamOf(death.agent).index();
        if (const double behind = standing(best) - standing(teams[own]); behind > lowest_[own].size) {
            lowest_[own] = {fight.tick(), death.agent, behind};
        }
    }

    void survey(const Fight& fight) {
        fight.survey(moving_, lines_);
        for (const Vec3 at : moving_) {
            warm(HeatLayer::Traffic, at);
        }
        for (const ai::Frontline& line : lines_) {
            const int steps = static_cast<int>(line.width / heat_.cellSize()) + 1;
            for (int i = 0; i < steps; ++i) {
                heat_.add(HeatLayer::Frontline,
                          line.at(line.neutralDepth / 2,
                                  line.width *
                                      ((static_cast<float>(i) + 0.5F) / static_cast<float>(steps) - 0.5F)));
            }
        }
    }

    const Level& level_;
    Heat& heat_;
    bool layered_;
    Run run_;
    std::vector<WeaponTally> weapons_;
    std::vector<Incident> lowest_; ///< By team.
    BlunderFinder finder_;
    std::vector<Vec3> moving_;
    std::vector<ai::Frontline> lines_;
};

} // namespace

std::vector<BlunderTally> talliesOf(const Level& level, const BlunderFinder& finder) {
    std::vector<BlunderTally> tallies;
    for (std::size_t i = 0; i < level.map.teams.size(); ++i) {
        tallies.push_back({{}, finder.soldierMinutes(TeamId::fromIndex(i))});
    }
    for (const Blunder& blunder : finder.found()) {
        const TeamId team = level.squad(level.spawns[blunder.soldier.index()].squad).team;
        ++tallies[team.index()].counts[static_cast<std::size_t>(blunder.kind)];
    }
    return tallies;
}

std::optional<Run> runFight(const LevelPtr& level, const FightOptions& options, Heat& heat,
                            const std::atomic<bool>& cancelled) {
    Fight fight(level, options);
    Observer observer(*level, heat);
    while (!fight.over() && !cancelled.load(std::memory_order_relaxed)) {
        fight.step();
        observer.watch(fight);
    }
    return fight.over() ? std::optional(observer.finish(fight.summary())) : std::nullopt;
}

std::set<std::string> weaponsUsed(std::span<const Run> runs) {
    std::set<std::string> names;
    for (const Run& run : runs) {
        for (const auto& weapon : run.weapons) {
            names.insert(weapon.first);
        }
    }
    return names;
}

} // namespace sandtable
