#pragma once

#include "engine/geometry/types.hpp"

#include <array>
#include <chrono>
#include <sandtable/core/inspection.hpp>
#include <span>
#include <string_view>
#include <utility>

namespace sandtable {

/// The parts of a tick that are timed apart.
enum class System : std::uint8_t {
    Senses,
    Beliefs,
    Squads,
    Soldiers,
    Routes,
    Weapons,
    Movement,
    Referee,
    Recording
};

struct SystemInfo {
    std::string_view name;
    std::string_view help;
};

inline constexpr auto systems = std::to_array<SystemInfo>({
    {"senses", "The engine's sight and hearing."},
    {"beliefs", "The AI takes in what each soldier has sensed."},
    {"squads", "The AI's squads share what they know, draw their lines and give orders."},
    {"soldiers", "The AI's soldiers choose targets, cover and weapons, then steer and aim."},
    {"routes", "The engine finds the routes that the AI asks for."},
    {"weapons", "Weapon states, shots, projectiles, damage and pickups."},
    {"movement", "Bodies and collisions."},
    {"referee", "Triggers, the hash, the measures and the result."},
    {"recording", "Building a frame and storing it. A run that records nothing skips this."},
});

/// What one tick cost. It is only ever reported, and has no part in the fight.
struct TickTimes {
    std::array<float, systems.size()> micros{};
    std::uint32_t soldiers = 0; ///< Living.

    float& of(System system) { return micros[static_cast<std::size_t>(system)]; }
    float total() const;
};

/// Charges the time that passes to one system after another.
class Stopwatch final : public ai::StageObserver {
public:
    void start(System system);
    /// Returns the system that was running. It does nothing unless it has been started.
    System switchTo(System system);
    void begin(ai::Stage stage) override;
    void stop(std::size_t soldiers);

    System running() const { return running_; }
    const TickTimes& times() const { return times_; }

private:
    TickTimes times_;
    std::chrono::steady_clock::time_point since_;
    System running_ = System::Senses;
    bool started_ = false;
};

/// Many ticks, summed up. Times are microseconds.
struct Profile {
    explicit Profile(std::span<const TickTimes> ticks);

    TickTimes mean;
    double soldiers = 0; ///< Living, on average.
    float median = 0;
    float slowestHundredth = 0; ///< One tick in a hundred takes longer.
    float slowest = 0;

    double perSoldier(float micros) const { return soldiers > 0 ? micros / soldiers : 0; }
    double timesRealTime() const { return mean.total() > 0 ? 1e6 / ticksPerSecond / mean.total() : 0; }
};

} // namespace sandtable
