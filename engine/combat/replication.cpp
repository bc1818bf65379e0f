#include "engine/combat/replication.hpp"

#include <utility>

namespace sandtable {
namespace {

/// A new weapon is replicated first, and its properties with the next update.
constexpr Tick ownerLag = 4;

MessageKind kindOf(const ai::Intent& command, const ai::Intent& before) {
    if (command.drop || command.pickUp) {
        return MessageKind::Item;
    }
    if (command.weapon || command.mode) {
        return command.weapon ? MessageKind::SetWeapon : MessageKind::SetMode;
    }
    if ((command.trigger && !before.trigger) || (command.secondTrigger && !before.secondTrigger)) {
        return MessageKind::StartFire;
    }
    return command.reload != before.reload ? MessageKind::Reload : MessageKind::StopFire;
}

} // namespace

Replication::Replication(const Arms& authority, const ai::Random& random)
    : random_(random), published_{authority}, attachment_{authority.status().hand.weapon},
      observed_(attachment_) {}

void Replication::configure(LinkSettings link) {
    link_ = {link.remote, std::clamp(link.latency, 0.0F, longestLatency),
             std::clamp(link.jitter, 0.0F, longestLatency), std::clamp(link.loss, 0.0F, highestLoss)};
}

ai::Intent Replication::press(const ai::Intent& intent, const Arms& authority) {
    packets_.clear();
    corrected_ = false;
    if (!link_.remote) {
        client_.reset();
        up_ = {};
        down_ = {};
        owners_.clear();
        held_ = sent_ = stillHeld(weaponButtons(intent));
        return intent;
    }
    if (!client_) {
        client_.emplace(authority, held_, now_);
        published_ = {authority};
    }
    if (const std::optional<ai::Intent> command = client_->step(intent)) {
        up_.send(kindOf(*command, sent_), *command);
        sent_ = *command;
    }
    up_.transmit(now_, link_, random_, packets_);
    // One command a tick, or a tap whose two halves came together would fire nothing.
    const std::optional<ai::Intent> command = up_.receive(now_);
    published_.taken += command ? 1 : 0;
    published_.age = command ? 0 : published_.age + 1;
    ai::Intent arrived = command.value_or(held_);
    held_ = stillHeld(arrived);
    arrived.move = intent.move;
    arrived.sprint = intent.sprint;
    arrived.heading = intent.heading;
    arrived.pitch = intent.pitch;
    arrived.stance = intent.stance;
    arrived.power = intent.power;
    arrived.use = intent.use;
    return arrived;
}

void Replication::tellClient(const Arms& authority) {
    for (const ai::CarriedWeapon& weapon : authority.inventory().carried()) {
        if (published_.arms.inventory().find(weapon.id) == nullptr) {
            owners_.emplace_back(now_ + ownerLag, weapon.id);
        }
    }
    if (published_.age == 0 || !sameWeapons(published_.arms, authority)) {
        published_.arms = authority;
        down_.send(MessageKind::State, published_);
    }
    for (; !owners_.empty() && owners_.front().first <= now_; owners_.pop_front()) {
        down_.send(MessageKind::Owner, owners_.front().second);
    }
    down_.transmit(now_, link_, random_, packets_);
    while (std::optional<News> news = down_.receive(now_)) {
        auto* correction = std::get_if<Correction>(&*news);
        corrected_ = (correction != nullptr ? client_->correct(*correction)
                                            : client_->learnOwner(std::get<WeaponId>(*news))) ||
                     corrected_;
    }
}

void Replication::rebind(std::span<const WeaponDef> catalogue) {
    published_.arms.rebind(catalogue);
    if (client_) {
        client_->rebind(catalogue);
    }
    down_.forEachInFlight([&](News& news) {
        if (auto* correction = std::get_if<Correction>(&news)) {
            correction->arms.rebind(catalogue);
        }
    });
}

void Replication::publish(const Arms& authority, std::size_t shots) {
    if (client_) {
        tellClient(authority);
    }
    const Attachment shown{authority.status().hand.weapon, attachment_.flashes + static_cast<int>(shots)};
    if (std::exchange(attachment_, shown) != shown) {
        toObserver_.send(MessageKind::Attachment, shown);
    }
    toObserver_.transmit(now_, link_, random_, packets_);
    while (const std::optional<Attachment> seen = toObserver_.receive(now_)) {
        observed_ = *seen;
    }
    ++now_;
}

} // namespace sandtable
