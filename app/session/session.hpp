#pragma once

#include "app/session/history.hpp"
#include "engine/fight/fight.hpp"

namespace sandtable {

inline constexpr std::array<float, 8> playbackSpeeds{0.1F, 0.25F, 0.5F, 1, 2, 4, 8, 16};

/// One fight being watched: it runs as far as the playhead needs, and keeps its frames. How it is played
/// never changes the fight.
class Session {
public:
    Session(LevelPtr level, std::uint64_t seed);

    void restart(std::uint64_t seed);
    /// Plays on by so much real time. Simulating stops after `workLimit` seconds, and playback slows to
    /// match.
    void advance(double elapsed, double workLimit);
    /// A tick that has not been simulated yet is reached over the next calls to `advance`.
    void seek(Tick tick);
    /// Simulates up to the playhead's destination, however long that takes.
    void catchUp() { advance(0, 1e9); }
    /// Pauses, and moves by whole ticks.
    void stepBy(Tick ticks);
    /// Runs on until shots have been traded for a few seconds, or for a minute if none are.
    void skipToAction();

    void setPaused(bool paused);
    bool paused() const { return paused_; }
    void setSpeed(float speed) { speed_ = speed; }
    float speed() const { return speed_; }
    /// One notch along `playbackSpeeds`, up or down.
    void shiftSpeed(int notches);
    /// Whether the picture will change with no input.
    bool moving() const { return seeking() || (!paused_ && !atEnd()); }
    bool seeking() const { return destination_.has_value(); }

    const Level& level() const { return *level_; }
    const LevelPtr& sharedLevel() const { return level_; }
    const History& history() const { return history_; }
    std::uint64_t seed() const { return seed_; }
    Tick tick() const { return static_cast<Tick>(std::ceil(playhead_)); }
    const Frame& frame() const { return history_.at(tick()); }
    /// 0..1: how far the picture is from the frame before toward `frame()`.
    float blend() const { return static_cast<float>(1 - (tick() - playhead_)); }
    /// The recent mean cost of simulating one tick, in seconds.
    double tickCost() const { return tickCost_; }

    /// An id that the map does not have selects nobody.
    void select(SoldierId id) { selected_ = id.value <= level_->spawns.size() ? id : SoldierId{}; }
    SoldierId selected() const { return selected_; }
    /// The next living soldier, forward or back, wrapping round.
    void selectNext(bool forward);

private:
    bool atEnd() const { return fight_.over() && playhead_ >= history_.last(); }
    void simulateTick();

    LevelPtr level_;
    std::uint64_t seed_;
    Fight fight_;
    History history_;
    double playhead_ = 0; ///< In ticks.
    std::optional<Tick> destination_;
    bool paused_ = false;
    float speed_ = 1;
    double tickCost_ = 0;
    SoldierId selected_;
};

} // namespace sandtable
