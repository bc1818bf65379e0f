#include "engine/fight/player.hpp"

#include <utility>

namespace sandtable {

Player::Player(const Combatant& soldier, const ai::Random& random)
    : soldier_(soldier.id), replication_(soldier.arms, random) {
    intent_.heading = soldier.body.facing;
    intent_.stance = soldier.body.stance;
}

ai::Intent Player::decide(const Battlefield& field, const LinkSettings& link) {
    replication_.configure(link);
    return replication_.press(std::exchange(intent_, stillHeld(intent_)), field.soldier(soldier_).arms);
}

void Player::publish(const Battlefield& field) {
    shots_ =
        static_cast<int>(std::count_if(field.events.begin(), field.events.end(), [&](const Event& event) {
            return event.agent == soldier_ &&
                   (event.type == EventType::Shot || event.type == EventType::Throw);
        }));
    replication_.publish(field.soldier(soldier_).arms, static_cast<std::size_t>(shots_));
}

PlayerFrame Player::frame(const Battlefield& field) const {
    const WeaponClient* client = replication_.client();
    const Arms& arms = client != nullptr ? client->arms() : field.soldier(soldier_).arms;
    const std::span<const ai::CarriedWeapon> carried = arms.inventory().carried();
    return {soldier_,
            arms.status(),
            {carried.begin(), carried.end()},
            client != nullptr && client->awaitingOwner(),
            replication_.corrected(),
            client != nullptr ? static_cast<int>(client->shots()) : shots_,
            replication_.observed(),
            {replication_.packets().begin(), replication_.packets().end()}};
}

} // namespace sandtable
