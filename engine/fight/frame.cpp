#include "engine/fight/frame.hpp"

namespace sandtable {
namespace {

template <class Item, class Id>
const Item* byId(const std::vector<Item>& sorted, Id id) {
    const auto found =
        std::partition_point(sorted.begin(), sorted.end(), [&](const Item& item) { return item.id < id; });
    return found != sorted.end() && found->id == id ? &*found : nullptr;
}

} // namespace

ai::CarriedWeapon SoldierFrame::inHand() const {
    const auto found = std::find_if(weapons.begin(), weapons.end(),
                                    [&](const ai::CarriedWeapon& w) { return w.id == body.weapon; });
    return found != weapons.end() ? *found : ai::CarriedWeapon{};
}

const SoldierFrame* Frame::soldier(SoldierId id) const {
    return byId(soldiers, id);
}
const ai::SoldierSnapshot* Frame::mind(SoldierId id) const {
    return byId(minds.soldiers, id);
}
const ai::SquadSnapshot* Frame::squad(SquadId id) const {
    return byId(minds.squads, id);
}

} // namespace sandtable
