#include "engine/blunders/finder.hpp"

#include "engine/blunders/detectors/bunching.hpp"
#include "engine/blunders/detectors/dither.hpp"
#include "engine/blunders/detectors/friendly_fire.hpp"
#include "engine/blunders/detectors/idle_under_fire.hpp"
#include "engine/blunders/detectors/stall.hpp"
#include "engine/blunders/detectors/stuck.hpp"
#include "engine/blunders/detectors/wall_fire.hpp"
#include "engine/blunders/detectors/wrong_side.hpp"
#include "engine/blunders/detectors/wrong_way.hpp"

namespace sandtable {

struct BlunderFinder::State {
    Evidence evidence;
    StallDetector stall;
    std::tuple<WallFireDetector, IdleUnderFireDetector, StuckDetector, DitherDetector, WrongSideDetector,
               FriendlyFireDetector, WrongWayDetector, BunchingDetector>
        detectors;
    std::vector<Blunder> found;
    std::vector<std::uint64_t> looks; ///< By team: how many soldiers have been observed, over all ticks.

    explicit State(const Level& level) : evidence(level), stall(level), looks(level.map.teams.size()) {}

    void note(std::span<const Event> events) {
        evidence.note(events);
        for (const Event& event : events) {
            const MapTrigger* trigger =
                event.trigger ? &evidence.level.map.triggers[event.trigger.index()] : nullptr;
            if (trigger != nullptr && (trigger->goal || trigger->to || trigger->change.zones)) {
                const std::vector<ZoneId> zones = trigger->change.zones.value_or(std::vector{trigger->to});
                stall.order(trigger->squad, trigger->goal, zones.empty() ? ZoneId{} : zones[0]);
            }
        }
    }

    void judge(Tick tick) {
        evidence.weigh(tick);
        for (const ObservedSoldier& soldier : evidence.soldiers) {
            if (soldier.alive() && evidence.judged(soldier)) {
                ++looks[soldier.team.index()];
            }
        }
        stall.watch(evidence, found);
        std::apply([&](auto&... each) { (each.watch(evidence, found), ...); }, detectors);
    }
};

BlunderFinder::BlunderFinder(const Level& level) : state_(std::make_unique<State>(level)) {}
BlunderFinder::BlunderFinder(BlunderFinder&&) noexcept = default;
BlunderFinder& BlunderFinder::operator=(BlunderFinder&&) noexcept = default;
BlunderFinder::~BlunderFinder() = default;

bool BlunderFinder::looksClosely(Tick tick) {
    return tick > 0 && tick % observationInterval == 0;
}

void BlunderFinder::watch(const Fight& fight) {
    state_->note(fight.events());
    // The shot that ends a fight may be the blunder.
    if (looksClosely(fight.tick()) || fight.over()) {
        fight.observe(state_->evidence.soldiers);
        state_->judge(fight.tick());
    }
}

void BlunderFinder::watch(const Frame& frame) {
    state_->note(frame.events);
    if ((looksClosely(frame.tick) || frame.result) && !frame.soldiers.empty()) {
        observe(frame, state_->evidence.soldiers);
        state_->judge(frame.tick);
    }
}

void BlunderFinder::note(const Change::What& change) {
    if (const auto* order = std::get_if<OrderSquad>(&change)) {
        state_->stall.order(order->squad, Vec3{order->goal, order->height}, order->zone);
    }
}

std::span<const Blunder> BlunderFinder::found() const {
    return state_->found;
}

std::vector<Blunder> BlunderFinder::finish() const {
    std::vector<Blunder> sorted = state_->found;
    sortWorstFirst(sorted);
    return sorted;
}

double BlunderFinder::soldierMinutes(TeamId team) const {
    return static_cast<double>(state_->looks[team.index()]) * secondsAt(observationInterval) / 60;
}

} // namespace sandtable
