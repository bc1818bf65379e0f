#include "engine/fight/frame.hpp"
#include "engine/fight/frame_fields.hpp"
#include "engine/fight/level.hpp"

namespace sandtable {
namespace {

struct Rounder : ai::Bystander {
    static void real(float& value, double steps) { value = ai::fromSteps(ai::toSteps(value, steps), steps); }
};

template <class Item, class Id>
const Item* byId(const std::vector<Item>& sorted, Id id) {
    if (sorted.empty() || !id || sorted.back().id < id) {
        return nullptr;
    }
    // Ids count from 1 with few gaps, which leaves few places where one can be.
    const std::size_t most = std::min<std::size_t>(id.index(), sorted.size() - 1);
    const std::size_t least =
        sorted.size() - 1 - std::min<std::size_t>(sorted.back().id.value - id.value, sorted.size() - 1);
    const auto found = std::partition_point(
        sorted.begin() + static_cast<std::ptrdiff_t>(std::min(least, most)),
        sorted.begin() + static_cast<std::ptrdiff_t>(most), [&](const Item& item) { return item.id < id; });
    return found->id == id ? &*found : nullptr;
}

} // namespace

void quantise(Frame& frame) {
    Rounder rounder;
    Walker<Rounder>{rounder}("", frame);
}

void quantise(Event& event) {
    Rounder rounder;
    Walker<Rounder>{rounder}("", event);
}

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

const BarrierFrame* Frame::barrier(ObstacleId id) const {
    return byId(barriers, id);
}

Terrain terrainAt(const Level& level, const Frame& frame) {
    Terrain terrain = level.terrain;
    for (const BarrierFrame& barrier : frame.barriers) {
        if (level.map.obstacle(barrier.id).isBarrier()) {
            terrain.setState(barrier.id, barrier.state);
        }
    }
    return terrain;
}

void quantise(Change::What& change) {
    Rounder rounder;
    Walker<Rounder>{rounder}("", change);
}

} // namespace sandtable
