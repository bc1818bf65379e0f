#pragma once

#include "engine/replay/replay_file.hpp"

namespace sandtable {

/// Why a capture cannot be branched, probed, played or verified.
inline constexpr const char* onlyWatchable =
    "This is a capture of another game's fight, which Sandtable can show but cannot run.";

bool startsLikeCapture(std::string_view bytes);
/// As `readReplay`, for what the AI library has written in another game.
Replay readCapture(std::string_view bytes, const Place& place, const Progress& progress);

/// Turns a capture into a recording as its bytes come.
class CaptureFeed {
public:
    CaptureFeed();
    CaptureFeed(CaptureFeed&&) noexcept;
    CaptureFeed& operator=(CaptureFeed&&) noexcept;
    ~CaptureFeed();

    /// Reads every whole chunk so far. The recording lacks the latest frame until `finish`, and so may be
    /// empty. Throws `CorruptData` if the head is not whole, and `InputError` if the file is too new.
    Replay begin(std::string_view bytes, const Place& place, const Progress& progress = {});
    /// Adds the whole chunks among the bytes that follow those taken. False, and nothing changes, if they
    /// bring newcomers or new ground, for which it must begin again.
    bool extend(std::string_view more, Recording& recording);
    void finish(Recording& recording);

    /// How many bytes it has read.
    std::size_t taken() const { return taken_; }
    /// Whether no more will come.
    bool ended() const { return ended_; }

private:
    struct State;

    std::unique_ptr<State> state_;
    std::size_t taken_ = 0;
    bool ended_ = false;
};

} // namespace sandtable
