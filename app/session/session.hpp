#pragma once

#include "app/session/blunder_scan.hpp"
#include "app/session/breakpoints.hpp"
#include "app/session/pilot.hpp"
#include "app/session/probe.hpp"

namespace sandtable {

inline constexpr std::array<float, 8> playbackSpeeds{0.1F, 0.25F, 0.5F, 1, 2, 4, 8, 16};

/// One fight being watched: it runs as far as the playhead needs, and keeps its frames. How it is played
/// never changes the fight.
class Session {
public:
    Session(const LevelPtr& level, std::uint64_t seed) : branch_(level, seed) {}
    explicit Session(Recording replay) : branch_(std::move(replay)), playhead_(branch_.recording().first()) {}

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

    /// Looks for blunders in frames that came from a file or from before a branch, for so many seconds.
    void findBlunders(double workLimit);
    /// Those that have been found so far, in the whole recording.
    std::span<const Blunder> blunders() const { return scan_.found(); }
    bool findingBlunders() const { return scan_.behind(recording()); }

    /// Pauses at the next notable event or bookmark, or the previous one.
    void jumpToEvent(bool forward);
    /// Goes on live from the moment on show. See `Branch::branchOff`.
    void branchOff(std::optional<Change::What> change);
    void returnToOriginal();

    void setPaused(bool paused);
    /// Plays, backward or forward.
    void play(bool reversed) {
        setPaused(false);
        reversed_ = reversed;
    }
    bool reversed() const { return reversed_; }
    bool paused() const { return paused_; }
    void setSpeed(float speed) { speed_ = speed; }
    float speed() const { return speed_; }
    /// One notch along `playbackSpeeds`, up or down.
    void shiftSpeed(int notches);
    /// Whether the picture will change with no input.
    bool moving() const {
        return seeking() || probing_ || findingBlunders() || branch_.progress() || (!paused_ && !atEnd());
    }
    /// While more frames are expected, playback waits at the last one and does not pause.
    void expectMore(bool more) { moreExpected_ = more; }
    bool seeking() const { return destination_.has_value(); }
    /// From 0 to 1, while a seek has more than a second left to simulate.
    std::optional<float> seekProgress() const;

    const Level& level() const { return recording().level(); }
    const Recording& recording() const { return branch_.recording(); }
    Branch& branch() { return branch_; }
    const Branch& branch() const { return branch_; }
    Pilot& pilot() { return pilot_; }
    const Pilot& pilot() const { return pilot_; }
    /// Whether a human's controls are driving a soldier now.
    bool piloting() const {
        return !paused_ && !reversed_ && !seeking() && atLiveEnd() && frame().player && !branch_.repeating();
    }
    bool atLiveEnd() const { return branch_.growing() && tick() == recording().last(); }
    Probe& probe() { return probe_; }
    const Probe& probe() const { return probe_; }
    Breakpoints& breakpoints() { return breakpoints_; }
    /// What playback has paused on, until it moves again.
    const std::optional<BreakpointHit>& stop() const { return stop_; }
    std::uint64_t seed() const { return recording().options().seed; }
    Tick tick() const { return static_cast<Tick>(std::ceil(playhead_)); }
    const Frame& frame() const { return recording().at(tick()); }
    /// 0..1: how far the picture is from the frame before toward `frame()`.
    float blend() const { return static_cast<float>(1 - (tick() - playhead_)); }
    /// An id that the fight does not have selects nobody.
    void select(SoldierId id) { selected_ = id.value <= recording().roster().size() ? id : SoldierId{}; }
    SoldierId selected() const { return selected_; }
    /// The next living soldier, forward or back, wrapping round.
    void selectNext(bool forward);

private:
    bool atEnd() const {
        return reversed_ ? playhead_ <= recording().first()
                         : !branch_.growing() && playhead_ >= recording().last();
    }
    void simulateTick();
    /// Moves the playhead toward a tick, and stops short at a breakpoint or when the time for work is up.
    void moveToward(double wanted, const Breakpoints& breakpoints, double deadline);
    void arrive();

    Branch branch_;
    BlunderScan scan_{branch_.recording()};
    Pilot pilot_;
    Probe probe_;
    Breakpoints breakpoints_;
    std::optional<BreakpointHit> stop_;
    bool jumping_ = false; ///< The destination is only the farthest that it will look for an event.
    bool probing_ = false;
    bool moreExpected_ = false;
    bool reversed_ = false;
    double playhead_ = 0; ///< In ticks.
    std::optional<Tick> destination_;
    bool paused_ = false;
    float speed_ = 1;

    SoldierId selected_;
};

} // namespace sandtable
