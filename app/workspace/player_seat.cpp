#include "app/workspace/player_seat.hpp"

#include <utility>

namespace sandtable {

bool PlayerSeat::seat(Session& session) const {
    if (!enabled_ || !session.branch().growing()) {
        return false;
    }
    if (options_ != SetPlayOptions{}) {
        session.branch().queue(options_);
    }
    const Level& level = session.level();
    const auto start = std::find_if(level.spawns.begin(), level.spawns.end(), [&](const Spawn& spawn) {
        return spawn.member->player && !level.squad(spawn.squad).reserve;
    });
    if (start != level.spawns.end()) {
        session.branch().queue(TakeControl{start->id});
        session.seek(1);
        session.select(start->id);
        session.setSpeed(std::min(session.speed(), 1.0F));
    }
    return start != level.spawns.end();
}

void PlayerSeat::notePlaying(const Session& session) {
    if (session.frame().player) {
        lastPlayed_ = session.frame().player->soldier;
        lastPlayedAt_ = std::chrono::steady_clock::now();
    }
}

bool PlayerSeat::justDied(const Session& session) const {
    const SoldierFrame* soldier = session.frame().soldier(lastPlayed_);
    return soldier != nullptr && !soldier->alive() &&
           std::chrono::steady_clock::now() - lastPlayedAt_ < std::chrono::milliseconds(1500);
}

std::vector<SoundCue> PlayerSeat::takeCues(const Session& session, bool muted) {
    constexpr Tick longestGap = 8;
    const Tick from = std::exchange(heard_, session.tick()) + 1;
    std::vector<SoundCue> cues;
    for (Tick tick = from; tick <= heard_ && heard_ - from < longestGap && !muted && !session.paused();
         ++tick) {
        const std::vector<SoundCue> more = cuesOf(session.level().map.rules, session.recording().at(tick));
        cues.insert(cues.end(), more.begin(), more.end());
    }
    return cues;
}

} // namespace sandtable
