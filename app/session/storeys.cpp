#include "app/session/storeys.hpp"

namespace sandtable {

Storey busiestStorey(const Recording& recording, Tick tick) {
    constexpr Tick span = 5 * ticksPerSecond;
    const Map& map = recording.level().map;
    if (!map.layered()) {
        return 0;
    }
    // For each storey: the shots fired and the wounds taken there, then the soldiers.
    std::array<std::pair<int, int>, highestStorey + 1> scores{};
    const auto scoreOf = [&](const SoldierFrame& soldier) -> std::pair<int, int>& {
        return scores[static_cast<std::size_t>(map.storeyAt(soldier.body.position.z))];
    };
    for (Tick past = std::max(tick - span, recording.first()); past <= tick; ++past) {
        const Frame& frame = recording.at(past);
        for (const Event& event : frame.events) {
            const bool wound = event.type == EventType::Hit;
            const SoldierFrame* soldier = frame.soldier(wound ? event.other : event.agent);
            if (soldier != nullptr && (wound || event.type == EventType::Shot)) {
                ++scoreOf(*soldier).first;
            }
        }
    }
    for (const SoldierFrame& soldier : recording.at(tick).soldiers) {
        scoreOf(soldier).second += soldier.alive() ? 1 : 0;
    }
    return static_cast<Storey>(std::ranges::max_element(scores) - scores.begin());
}

void StoreyChoice::follow(const Map& map, int count, const SoldierFrame* selected) {
    // Without a margin the view would flicker as he walked along a slope between two storeys.
    constexpr Metres margin = 0.25F;
    if (selected != nullptr && !pinned_) {
        const Metres z = selected->body.position.z;
        if (selected->id != followed_ || map.storeyAt(z - margin) > followedOn_ ||
            map.storeyAt(z + margin) < followedOn_) {
            followedOn_ = map.storeyAt(z);
            shown_ = followedOn_;
        }
    }
    followed_ = selected != nullptr ? selected->id : SoldierId{};
    shown_ = std::min(shown_, count - 1);
}

} // namespace sandtable
