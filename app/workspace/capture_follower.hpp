#pragma once

#include "app/workspace/fight_view.hpp"
#include "engine/replay/capture_file.hpp"
#include <chrono>
#include <future>

namespace sandtable {

/// Shows a game while it writes its capture. It outlasts that game's crash, and picks up its next run.
class CaptureFollower {
public:
    /// The file need not be there yet.
    CaptureFollower(AppState& app, FightView& view, std::filesystem::path path, OpenOptions opening);

    /// Call a few times a second. True if there is anything new to show.
    bool poll();
    const std::filesystem::path& path() const { return path_; }

private:
    struct Reading {
        CaptureFeed feed;
        std::optional<Replay> replay; ///< Nothing if the file has no frames yet.
        std::string error{};
    };

    static Reading readWhole(const std::filesystem::path& path);
    /// Starts reading the whole file in the background, unless it is as it was the last time.
    void readAgain();
    void show(Reading reading);
    void takeNewBytes(std::uintmax_t size);
    /// Whether the playhead is running at the newest frames, and not studying older ones.
    bool keepingUp() const;
    void catchUp();
    std::string status() const;

    AppState& app_;
    FightView& view_;
    std::filesystem::path path_;
    OpenOptions opening_;
    std::optional<CaptureFeed> feed_; ///< Of the run on show.
    bool restarted_ = false;          ///< The file no longer holds that run.
    std::optional<std::filesystem::file_time_type> tried_;
    std::chrono::steady_clock::time_point grown_;
    std::future<Reading> reading_;
};

} // namespace sandtable
