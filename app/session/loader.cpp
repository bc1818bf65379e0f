#include "app/session/loader.hpp"

namespace sandtable {

Loader::Loader(std::filesystem::path path, std::vector<std::string> overrides, std::optional<Map> map)
    : path_(std::move(path)), overrides_(std::move(overrides)),
      work_(std::async(std::launch::async, &Loader::load, this, std::move(map))) {}

Loader::Outcome Loader::load(std::optional<Map> map) {
    const Progress report = [this](float share) {
        progress_ = share;
        if (abandoned_) {
            throw std::runtime_error("abandoned");
        }
    };
    bool read = false;
    try {
        if (!map && isReplay(path_)) {
            Replay replay = loadReplay(path_, report);
            return {replay.recording.roster().sharedLevel(), {}, std::move(replay)};
        }
        Map source = map ? std::move(*map) : loadMap(path_, overrides_);
        read = true;
        return {std::make_shared<const Level>(std::move(source), report), {}};
    } catch (const std::exception& error) {
        return {nullptr, error.what(), std::nullopt, read};
    }
}

std::optional<Loader::Outcome> Loader::take(std::chrono::milliseconds wait) {
    return work_.valid() && work_.wait_for(wait) == std::future_status::ready ? std::optional(work_.get())
                                                                              : std::nullopt;
}

} // namespace sandtable
