#include "squad/manoeuvres/crew.hpp"

namespace sandtable::ai {

void clearOrders(Orders& orders, OrderPart part) {
    if (part == OrderPart::Fire) {
        orders.fire = {};
    } else {
        static_cast<Conduct&>(orders.move) = {};
    }
}

Crew::Crew(BehaviourId manoeuvre, OrderPart part, std::span<Soldier* const> party,
           std::vector<const Soldier*>& claimed, bool starting)
    : manoeuvre_(manoeuvre), part_(static_cast<std::size_t>(part)), party_(party), claimed_(claimed),
      starting_(starting) {
    claimed_.clear();
}

Soldier& Crew::own(const Soldier& soldier) const {
    return **std::ranges::lower_bound(party_, soldier.id(), {}, &Soldier::id);
}

bool Crew::available(const Soldier& soldier) const {
    const BehaviourId claimant = soldier.orders().claimants[part_];
    return !claimant || claimant == manoeuvre_;
}

bool Crew::anyAvailable() const {
    return std::any_of(party_.begin(), party_.end(),
                       [&](const Soldier* member) { return available(*member); });
}

bool Crew::allAvailable() const {
    return std::ranges::all_of(party_, [&](const Soldier* member) { return available(*member); });
}

Orders& Crew::claimedOrders(const Soldier& soldier, OrderPart part) const {
    Orders& orders = own(soldier).orders();
    return static_cast<std::size_t>(part) == part_ && orders.claimants[part_] == manoeuvre_
               ? orders
               : stray_.emplace();
}

MoveOrders& Crew::move(const Soldier& soldier) const {
    return claimedOrders(soldier, OrderPart::Movement).move;
}

FireOrders& Crew::fire(const Soldier& soldier) const {
    return claimedOrders(soldier, OrderPart::Fire).fire;
}

bool Crew::anyNew() const {
    return std::any_of(claimed_.begin(), claimed_.end(),
                       [&](const Soldier* member) { return isNew(*member); });
}

void Crew::claim(const Soldier& soldier) {
    if (!available(soldier)) {
        stray_.emplace();
        return;
    }
    Orders& orders = own(soldier).orders();
    if (std::exchange(orders.claimants[part_], manoeuvre_) == manoeuvre_) {
        return;
    }
    claimed_.push_back(&soldier);
    if (!had(soldier)) {
        clearOrders(orders, static_cast<OrderPart>(part_));
    }
}

void Crew::release() {
    for (const Soldier* member : claimed_) {
        Orders& orders = own(*member).orders();
        orders.claimants[part_] = orders.owners[part_] = {};
        clearOrders(orders, static_cast<OrderPart>(part_));
    }
    claimed_.clear();
}

void Crew::assign(const Context& ctx, const Soldier& soldier, Role role, const Posting& posting,
                  Reason reason) const {
    move(soldier).post(role, posting);
    announce(ctx, {soldier.id(), soldier.squad()}, reason, {role, 0, {}});
}

} // namespace sandtable::ai
