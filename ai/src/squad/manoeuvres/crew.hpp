#pragma once

#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// The soldiers whom one manoeuvre has claimed on one thought. Claiming a soldier is the only way to write
/// his orders.
class Crew {
public:
    using List = std::span<const Soldier*>;

    /// `claimed` is a buffer. `starting` is whether the manoeuvre begins, or must begin again, on this
    /// thought.
    Crew(BehaviourId manoeuvre, OrderPart part, std::span<Soldier* const> party,
         std::vector<const Soldier*>& claimed, bool starting);

    /// Whether no higher manoeuvre has claimed him on this thought.
    bool available(const Soldier& soldier) const;
    bool anyAvailable() const;
    bool allAvailable() const;
    /// Takes an available soldier, until the next thought.
    void claim(const Soldier& soldier);
    /// Takes each available soldier who passes a test. Returns the whole crew, which the caller may reorder.
    template <class Test>
    List claimWhere(Test test) {
        for (const Soldier* member : party_) {
            if (available(*member) && test(*member)) {
                claim(*member);
            }
        }
        return claimed_;
    }
    List claimAll() {
        return claimWhere([](const Soldier& /*any*/) { return true; });
    }
    /// Gives up everyone, for lower manoeuvres to have.
    void release();

    bool empty() const { return claimed_.empty(); }
    bool starting() const { return starting_; }
    /// Whether the manoeuvre had him on the last thought.
    bool had(const Soldier& soldier) const { return soldier.orders().owners[part_] == manoeuvre_; }
    /// Whether he has yet to be given his first orders.
    bool isNew(const Soldier& soldier) const { return starting_ || !had(soldier); }
    bool anyNew() const;

    // The soldier must be one of the crew, and these must match the manoeuvre's `part`. If not, what is
    // written is thrown
    // away and the manoeuvre fails.
    MoveOrders& move(const Soldier& soldier) const;
    FireOrders& fire(const Soldier& soldier) const;
    /// Whether the manoeuvre has reached for a soldier or for orders that were not its to have.
    bool overstepped() const { return stray_.has_value(); }
    Voice& voice(const Soldier& soldier) const { return own(soldier).voice(); }
    /// Gives a soldier a role and a place, and records why.
    void assign(const Context& ctx, const Soldier& soldier, Role role, const Posting& posting,
                Reason reason) const;

private:
    Soldier& own(const Soldier& soldier) const;
    Orders& claimedOrders(const Soldier& soldier, OrderPart part) const;

    BehaviourId manoeuvre_;
    std::size_t part_;
    std::span<Soldier* const> party_; ///< In order of id.
    std::vector<const Soldier*>& claimed_;
    bool starting_;
    mutable std::optional<Orders> stray_; ///< Takes the orders that must reach nobody.
};

/// Puts one part of a soldier's orders back as it is when no manoeuvre has written it.
void clearOrders(Orders& orders, OrderPart part);

} // namespace sandtable::ai
