#include "engine/fight/fight_snapshot.hpp"

#include "engine/fight/fight_state.hpp"

namespace sandtable {

std::size_t FightSnapshot::bytes() const {
    // These two cover the grids and the short lists that are not counted one by one.
    constexpr std::size_t otherBytes = std::size_t{16} << 10U;
    constexpr std::size_t otherBytesASoldier = 256;
    std::size_t total =
        otherBytes + ai.capacity() + std::span(combat.pickups).size_bytes() +
        std::span(combat.events).size_bytes() + std::span(values.decisions).size_bytes() +
        combat.soldiers.size() * (sizeof(Combatant) + sizeof(Perception) + otherBytesASoldier);
    for (const Projectile& projectile : combat.projectiles) {
        total += sizeof(projectile) + std::span(projectile.path).size_bytes();
    }
    for (const SavedSelectors::Entry& entry : selectors.scripts) {
        total += entry.script.sandbox.heap.bytes();
    }
    return total;
}

std::shared_ptr<const FightSnapshot> Fight::save() const {
    std::optional<SavedSelectors> selectors = state_->selectors.save();
    if (!selectors) {
        return nullptr;
    }
    std::string minds;
    accepted(state_->director.save(minds));
    return std::make_shared<const FightSnapshot>(FightSnapshot{static_cast<const FightValues&>(*state_),
                                                               static_cast<const CombatState&>(state_->field),
                                                               std::move(minds), std::move(*selectors)});
}

Fight::Fight(const FightSnapshot& snapshot, const FightOptions& options)
    : state_(std::make_unique<State>(snapshot.values, options)) {
    State& state = *state_;
    state.adoptRules();
    state.field.load(snapshot.combat);
    state.world.update();
    if (state.player) {
        state.player->rebind(state.rules.weapons);
    }
    state.selectors.load(snapshot.selectors);
    accepted(state.director.load(snapshot.ai, [&](ai::SoldierDef& def) { def = state.defOf(def.id); }));
}

bool saveAndReload(Fight& fight) {
    const std::shared_ptr<const FightSnapshot> snapshot = fight.save();
    if (snapshot) {
        fight = Fight(*snapshot, fight.options());
    }
    return snapshot != nullptr;
}

} // namespace sandtable
