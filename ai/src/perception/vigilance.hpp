#pragma once

#include "context.hpp"
#include <sandtable/ai/senses.hpp>

namespace sandtable::ai {

/// Something that a soldier would like a closer look at.
struct Clue {
    Vec3 position;
    Moment time;
    void serialise(auto& w) {
        w("position", position);
        w("time", time);
    }
};

/// Whether a soldier has woken up to the enemy. Until he has, what he senses only builds his suspicion.
class Vigilance {
public:
    explicit Vigilance(Alertness start = Alertness::Alert);

    /// Call on each step, before he takes anything in. `minded` is whether he has an enemy in mind.
    void sense(const Context& ctx, Author author, const Senses& senses, bool minded);
    /// Makes him alert at once.
    void alarm(const Context& ctx, Author author, Reason reason, std::optional<Vec3> place);

    Alertness level() const { return level_; }
    float suspicion() const { return suspicion_; }
    const std::optional<Clue>& clue() const { return clue_; }
    bool startled(const Context& ctx) const { return ctx.since(startled_) < ctx.tuning.startleTime; }
    /// When he last changed his level.
    Moment changed() const { return changed_; }

    void serialise(auto& w) {
        w("calms", calms_);
        w("level", level_);
        w("suspicion", suspicion_);
        w("clue", clue_);
        w("changed", changed_);
        w("troubled", troubled_);
        w("startled", startled_);
    }

private:
    void become(const Context& ctx, Author author, Alertness level, Reason reason);
    void grow(const Context& ctx, Author author, const Senses& senses);

    bool calms_; ///< One who starts alert stays so.
    Alertness level_;
    float suspicion_;
    std::optional<Clue> clue_;
    Moment changed_;
    Moment troubled_;
    Moment startled_;
};

} // namespace sandtable::ai
