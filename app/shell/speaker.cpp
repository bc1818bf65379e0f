#include "app/shell/speaker.hpp"

namespace sandtable {
namespace {

constexpr int sampleRate = 44100;
constexpr std::size_t mostVoices = 24;

} // namespace

Speaker::~Speaker() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(device_);
    }
}

void Speaker::open() {
    opened_ = true;
    for (std::size_t i = 0; i < sounds_.size(); ++i) {
        sounds_[i] = synthesise(static_cast<SoundKind>(i), sampleRate);
    }
    SDL_AudioSpec wanted{};
    wanted.freq = sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 512;
    wanted.callback = fill;
    wanted.userdata = this;
    device_ =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    SDL_PauseAudioDevice(device_, 0);
}

void Speaker::play(std::span<const SoundCue> cues) {
    if (!cues.empty() && !opened_) {
        open();
    }
    if (cues.empty() || device_ == 0) {
        return;
    }
    SDL_LockAudioDevice(device_);
    for (const SoundCue& cue : cues.first(std::min(cues.size(), mostVoices - playing_.size()))) {
        playing_.push_back({cue});
    }
    SDL_UnlockAudioDevice(device_);
}

void Speaker::fill(void* speaker, Uint8* bytes, int length) {
    Speaker& self = *static_cast<Speaker*>(speaker);
    const std::span out(reinterpret_cast<float*>(bytes), static_cast<std::size_t>(length) / sizeof(float));
    const auto soundOf = [&](const Playing& voice) -> const std::vector<float>& {
        return self.sounds_[static_cast<std::size_t>(voice.cue.kind)];
    };
    for (std::size_t i = 0; i + 1 < out.size(); i += 2) {
        Vec2 sum;
        for (Playing& voice : self.playing_) {
            const float sample =
                voice.at < soundOf(voice).size() ? soundOf(voice)[voice.at++] * voice.cue.gain : 0;
            sum += Vec2{1 - voice.cue.pan, 1 + voice.cue.pan} * (sample / 2);
        }
        out[i] = std::tanh(sum.x);
        out[i + 1] = std::tanh(sum.y);
    }
    std::erase_if(self.playing_, [&](const Playing& voice) { return voice.at >= soundOf(voice).size(); });
}

} // namespace sandtable
