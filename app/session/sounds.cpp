#include "app/session/sounds.hpp"

#include <sandtable/core/random.hpp>

namespace sandtable {
namespace {

SoundKind soundOf(const ModeDef& mode) {
    if (mode.loudness < 25) {
        return SoundKind::QuietShot;
    }
    return mode.damage * static_cast<float>(mode.pellets) > 50 ? SoundKind::HeavyShot : SoundKind::Shot;
}

struct Timbre {
    Seconds decay;    ///< To 37%.
    float brightness; ///< The noise's cut-off, in Hz.
    float tone;       ///< In Hz, at the start.
    float level;
};

constexpr std::array<Timbre, soundKindCount> timbres{{{0.035F, 3500, 190, 0.55F},
                                                      {0.08F, 1800, 120, 0.75F},
                                                      {0.018F, 1200, 260, 0.3F},
                                                      {0.3F, 380, 70, 1},
                                                      {0.06F, 250, 110, 0.6F},
                                                      {0.006F, 6000, 1400, 0.3F},
                                                      {0.04F, 320, 150, 0.45F},
                                                      {0.13F, 900, 95, 0.8F}}};

} // namespace

std::vector<SoundCue> cuesOf(const Rules& rules, const Frame& frame) {
    std::vector<SoundCue> cues;
    if (!frame.player) {
        return cues;
    }
    const PlayerFrame& player = *frame.player;
    if (player.shots > 0 && player.arms.hand.weapon) {
        cues.push_back({soundOf(rules.mode(player.arms.hand))});
    }
    for (const Event& event : frame.events) {
        const Vec2 offset = event.from.xy() - frame.soldier(player.soldier)->position();
        const auto hear = [&](SoundKind kind, Metres carries) {
            if (length(offset) < carries) {
                cues.push_back(
                    {kind, 0.8F / (1 + 6 * length(offset) / carries), offset.x / (length(offset) + 8)});
            }
        };
        if (event.type == EventType::Shot && event.agent != player.soldier) {
            hear(soundOf(rules.mode(event.weapon)), 1.5F * rules.mode(event.weapon).loudness);
        } else if (event.type == EventType::Explosion) {
            hear(SoundKind::Blast, 250);
        } else if (event.type == EventType::Hit && event.other == player.soldier) {
            hear(SoundKind::Hurt, 10);
        } else if (event.type == EventType::Reload || event.type == EventType::Switch ||
                   event.type == EventType::Pickup) {
            hear(SoundKind::Click, 10);
        } else if (event.type == EventType::Destroyed || event.forced) {
            hear(SoundKind::Crash, 60);
        } else if (event.obstacle) {
            hear(SoundKind::Thud, 15);
        }
    }
    return cues;
}

std::vector<float> synthesise(SoundKind kind, int samplesPerSecond) {
    const Timbre& timbre = timbres[static_cast<std::size_t>(kind)];
    const Seconds step = 1 / static_cast<float>(samplesPerSecond);
    const float smoothing = 1 - std::exp(-2 * std::numbers::pi_v<float> * timbre.brightness * step);
    ai::Random random(1, static_cast<std::uint64_t>(kind));
    std::vector<float> samples(static_cast<std::size_t>(6 * timbre.decay / step));
    float noise = 0;
    float phase = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float age = static_cast<float>(i) * step / timbre.decay;
        noise += smoothing * (random.between(-1, 1) - noise);
        phase += 2 * std::numbers::pi_v<float> * timbre.tone * step / (1 + age / 2);
        samples[i] = timbre.level * std::exp(-age) *
                     std::tanh(1.2F * noise / std::sqrt(smoothing) + 0.6F * std::sin(phase));
    }
    return samples;
}

} // namespace sandtable
