#pragma once

#include <sandtable/ai/forces.hpp>

namespace sandtable::ai {

/// One of the host's own soldiers, on one step.
struct Report {
    SoldierId id{};
    Body body{};
    /// Every enemy that he knows of, by the host's own perception; the squad pools them. One with no health
    /// is known to be dead. The span need only last for the step.
    std::span<const Belief> beliefs{};
    float strength = 1;   ///< Of his weapon: a rifle is 1, and 0 is unarmed.
    Metres range = 50;    ///< The farthest that it is of use.
    bool hasShot = false; ///< He could hit an enemy from where he is. One who long cannot is moved.
};

enum class FireOrder : std::uint8_t {
    AtWill,
    Suppress, ///< At where the target is believed to be, even unseen.
    Hold,     ///< Keep down.
};

/// What the squad wants of one soldier.
struct MoveOrder {
    Role role = Role::Idle;
    std::optional<int> lane{};
    /// Go to its `hide` by any route, and fire from its `fire`. He has arrived within a metre. If he stands
    /// still for five seconds on the way, he is given another. Nothing means stay.
    std::optional<CoverSlot> spot{};
    bool run = false;
    Vec2 watch{1, 0}; ///< Where the enemy is expected.
    SoldierId target{};
    FireOrder fire = FireOrder::AtWill;
    SoldierId covering{}; ///< The friend whose move he is covering.
    Confidence confidence = Confidence::Neutral;
};

/// The squad layer alone, for a game that has its own perception, movement and guns: beliefs in, orders out.
class Commander : public Forces {
public:
    /// `world` must outlive the commander. It is never asked for a flight.
    explicit Commander(World& world, Setup setup = {});

    /// As `Director::step`, it writes `orders[i]` for `reports[i]`; in a pause, the orders that stand. The
    /// enemy need not be among its soldiers.
    Status step(Seconds dt, std::span<const Report> reports, std::span<MoveOrder> orders,
                DecisionSink* sink = nullptr);
};

} // namespace sandtable::ai
