#pragma once

#include "engine/combat/battlefield.hpp"

namespace sandtable {

enum class SightResult : std::uint8_t { Seen, TooFar, OutOfView, Blocked, TooMany };

/// What came of a soldier's last look for one enemy.
struct SightCheck {
    SoldierId enemy;
    SightResult result = SightResult::Seen;
    Metres distance = 0;
};

struct Glimpse {
    SoldierId id;
    float visibility = 0; ///< 0..1: how much of him shows, from the head down.
};

/// The most enemies that a soldier can see, or hear, on one look.
inline constexpr std::size_t widestAttention = 12;

/// What a soldier keeps from one look to the next.
struct View {
    ai::FixedList<Glimpse, widestAttention> seen; ///< The living, nearest first, then bodies.
    Metres reach = 0;                             ///< That was enough to fill his attention.
    Screens screens{};
};

/// Looks round for one soldier after another. The work is counted: he takes the nearest enemies first, and
/// stops once he has seen enough of them, or has tried many and seen one.
class SightScanner {
public:
    void look(const Battlefield& field, const Combatant& self, View& view);
    /// Of the last look: the nearest enemies who made a noise and were not seen.
    std::span<const Glimpse> heard() const { return heard_; }
    /// Of the last look, for the nearest living enemies.
    ai::FixedList<SightCheck, widestAttention> explain(const Battlefield& field, const Combatant& self) const;

private:
    struct Candidate {
        SoldierId id;
        Metres away = 0;
        bool inField = false;
        bool audible = false;
        bool body = false;
        Metres noise = 0;
        SightResult result = SightResult::TooMany;
    };

    /// Adds those whom he might see or hear, from beyond `near` out to `far`.
    void gather(const Battlefield& field, const Combatant& self, Metres near, Metres far);
    /// Fills `order_`, nearest first.
    void putInOrder(std::span<const Candidate> candidates);
    /// Returns whether he has seen enough.
    bool examine(const Battlefield& field, const Combatant& self, View& view,
                 std::span<Candidate> candidates);
    void findBodies(const Battlefield& field, const Combatant& self, View& view);
    bool inField(Vec2 offset, Metres away) const {
        return away <= awareRadius_ || (away <= sightRange_ && dot(offset, facing_) >= edgeOfView_ * away);
    }

    Vec2 facing_;
    Metres sightRange_ = 0;
    Metres awareRadius_ = 0;
    float edgeOfView_ = 0; ///< A cosine.
    std::size_t attention_ = 0;
    std::size_t triesLeft_ = 0;
    std::vector<const Presence*> inRange_;
    std::vector<Candidate> candidates_;
    std::vector<std::uint64_t> order_;
    ai::FixedList<Glimpse, widestAttention> heard_;
};

} // namespace sandtable
