#pragma once

#include "engine/fight/frame.hpp"
#include "engine/fight/level.hpp"

namespace sandtable {

struct FightOptions {
    std::uint64_t seed = 1;
    Tick timeLimit = 300 * ticksPerSecond;
    bool keepDecisions =
        false; ///< Whether frames carry the AI's decision records. The fight is the same either way.
};

/// One running fight: a function of its level and seed alone.
class Fight {
public:
    Fight(LevelPtr level, const FightOptions& options);
    Fight(Fight&&) noexcept;
    Fight& operator=(Fight&&) noexcept;
    ~Fight();

    /// Advances one tick, unless the fight is over.
    void step();

    bool over() const { return summary().result.has_value(); }
    Tick tick() const { return summary().ticks; }
    const Summary& summary() const;
    /// Of the latest tick.
    std::span<const Event> events() const;
    Frame frame() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sandtable
