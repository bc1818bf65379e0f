#pragma once

#include <SDL.h>

#include "app/session/sounds.hpp"

namespace sandtable {

/// Plays cues. The sound device is opened at the first one, and with none it stays silent.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(std::span<const SoundCue> cues);

private:
    struct Playing {
        SoundCue cue;
        std::size_t at = 0;
    };

    void open();
    static void fill(void* speaker, Uint8* bytes, int length);

    bool opened_ = false;
    SDL_AudioDeviceID device_ = 0;
    std::array<std::vector<float>, soundKindCount> sounds_;
    std::vector<Playing> playing_; ///< Under the device's lock.
};

} // namespace sandtable
