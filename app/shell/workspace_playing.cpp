#include "app/shell/workspace.hpp"

namespace sandtable {

void Workspace::runPlayCommand(Command command) {
    if (command == Command::GiveOrder) {
        panelState_.page = Page::Change;
        panelState_.tool =
            session_.frame().mind(session_.selected()) != nullptr ? MapTool::Order : MapTool::Select;
        return;
    }
    const std::optional<PlayerFrame>& player = session_.frame().player;
    const SoldierId chosen = session_.frame().mind(session_.selected()) != nullptr
                                 ? session_.selected()
                                 : (player ? player->soldier : SoldierId{});
    if (chosen) {
        branchOff(
            TakeControl{player && player->soldier == chosen && session_.atLiveEnd() ? SoldierId{} : chosen});
    } else {
        panelState_.page = Page::Play;
        receipt_ = "select a living soldier first";
    }
}

void Workspace::startPlaying() {
    session_.play(false);
    session_.setSpeed(std::min(session_.speed(), 1.0F));
    session_.pilot() = {};
    if (const std::optional<PlayerFrame>& player = session_.frame().player) {
        session_.select(player->soldier);
    }
    const Box view = camera_.visible();
    following_ = !view.contains({}) || !view.contains(session_.level().map.size);
    panelState_.page = Page::Play;
}

void Workspace::seatPlayer() {
    if (!welcomesPlayers_ || !session_.branch().growing()) {
        return;
    }
    if (playOptions_ != SetPlayOptions{}) {
        session_.branch().queue(playOptions_);
    }
    const Level& level = session_.level();
    const auto seat = std::find_if(level.spawns.begin(), level.spawns.end(), [&](const Spawn& spawn) {
        return spawn.member->player && !level.squad(spawn.squad).reserve;
    });
    if (seat != level.spawns.end()) {
        session_.branch().queue(TakeControl{seat->id});
        session_.seek(1);
        session_.select(seat->id);
        session_.setSpeed(std::min(session_.speed(), 1.0F));
        panelState_.page = Page::Play;
    }
}

bool Workspace::playerJustDied() const {
    const SoldierFrame* soldier = session_.frame().soldier(lastPlayed_);
    return soldier != nullptr && !soldier->alive() &&
           std::chrono::steady_clock::now() - lastPlayedAt_ < std::chrono::milliseconds(1500);
}

std::vector<SoundCue> Workspace::takeCues() {
    constexpr Tick longestGap = 8;
    const Tick from = std::exchange(heard_, session_.tick()) + 1;
    std::vector<SoundCue> cues;
    for (Tick tick = from;
         tick <= heard_ && heard_ - from < longestGap && !layout_.muted && !session_.paused(); ++tick) {
        const std::vector<SoundCue> more = cuesOf(session_.level().map.rules, session_.recording().at(tick));
        cues.insert(cues.end(), more.begin(), more.end());
    }
    return cues;
}

} // namespace sandtable
