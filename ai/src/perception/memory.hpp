#pragma once

#include "context.hpp"

namespace sandtable::ai {

/// How a soldier carries himself, which anyone who sees him can tell.
struct Manner {
    Confidence confidence = Confidence::Neutral;
    Specialty specialty = Specialty::Line;
    bool player = false;
    bool alert = true;
};

/// What a soldier believes about one enemy.
struct Threat {
    SoldierId id;
    TeamId team;
    Body body;         ///< As last known. One who has only been heard is presumed ordinary.
    Moment updated;    ///< When the news was fresh.
    Moment lastSeen;   ///< By the owner of this memory himself.
    Moment stillSince; ///< When he last moved more than a step from `restingAt`.
    Vec2 restingAt;
    Vec2 acceleration;    ///< Averaged, while he is in view.
    Metres newsError = 0; ///< The uncertainty at `updated`.
    float visibility = 0; ///< Zero unless he is in view on this step.
    BeliefSource source = BeliefSource::Seen;
    Manner manner;        ///< When last seen.
    bool unarmed = false; ///< He was seen with empty hands.
    bool vacated = false; ///< Someone has looked, and he is no longer there.

    bool inView() const { return visibility > 0; }
    /// Whether to leave him be for now, so as to take him by surprise.
    bool notYet(const Context& ctx, Metres away) const {
        return !manner.alert && away > ctx.tuning.ambushRange;
    }
    Vec3 position() const { return body.position; }
    Metres uncertainty(const Context& ctx) const;
    Belief belief(const Context& ctx) const {
        return {id,     position(), uncertainty(ctx), ctx.since(updated),
                source, inView(),   body.health,      body.armour};
    }
};

struct Casualty {
    SoldierId id;
    Moment time;
    bool friendly = false;
};

inline constexpr std::size_t maxThreats = 16;

/// The threats and casualties that a soldier, or a squad as a whole, knows of.
class Memory {
public:
    /// Starts a step: nothing is in view until it is seen again, and stale news is dropped.
    void age(const Context& ctx);
    /// `from` is the owner's position: a full memory keeps the near and the recent.
    void see(const Context& ctx, const Sighting& sighting, Manner manner, Vec3 from);
    void hear(const Context& ctx, const Sound& sound, Vec3 from);
    /// Takes over whatever `other` knows better.
    void learnFrom(const Context& ctx, const Memory& other, Vec3 from);
    void noteCasualty(const Casualty& casualty);
    /// Gives up a threat's position if the owner is looking straight at the place and it is empty.
    void checkVacated(const Context& ctx, SoldierId id, const Body& owner);

    const Threat* find(SoldierId id) const;
    std::span<const Threat> threats() const { return threats_; }
    std::span<const Casualty> casualties() const { return casualties_; }
    /// When the newest news of a threat that is still believed to be there was fresh.
    Moment latestNews() const;

private:
    Threat* existing(SoldierId id);
    Threat* admit(const Context& ctx, const Threat& threat, Vec3 from);
    bool knownDead(SoldierId id) const;

    FixedList<Threat, maxThreats> threats_;
    FixedList<Casualty, 24> casualties_; ///< Newest first.
};

} // namespace sandtable::ai
