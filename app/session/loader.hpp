#pragma once

#include "engine/replay/replay_file.hpp"

#include <atomic>
#include <future>

namespace sandtable {

/// Reads a map or a replay and builds its level on another thread. Destroying the loader abandons the work.
class Loader {
public:
    struct Outcome {
        LevelPtr level; ///< Null on failure.
        std::string error;
        std::optional<Replay> replay{}; ///< If the file was one.
        bool mendable = false;          ///< It failed, but reads as a map, so the editor can show it.
    };

    /// With `map` given, the file is not read again.
    Loader(std::filesystem::path path, std::vector<std::string> overrides, std::optional<Map> map);
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    ~Loader() { abandoned_ = true; }

    /// The outcome, once, if the work ends within `wait`.
    std::optional<Outcome> take(std::chrono::milliseconds wait = {});
    float progress() const { return progress_; }
    const std::filesystem::path& path() const { return path_; }

private:
    Outcome load(std::optional<Map> map);

    std::filesystem::path path_;
    std::vector<std::string> overrides_;
    std::atomic<float> progress_ = 0;
    std::atomic<bool> abandoned_ = false;
    std::future<Outcome> work_; ///< Last, so that it is joined before the rest goes.
};

} // namespace sandtable
