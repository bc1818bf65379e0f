#pragma once

#include "engine/combat/link.hpp"
#include "engine/combat/weapon_client.hpp"
#include <variant>

namespace sandtable {

/// All that a remote observer knows of a weapon: nothing of its state or its ammunition.
struct Attachment {
    WeaponId weapon;
    int flashes = 0; ///< Counts shots.

    friend bool operator==(const Attachment&, const Attachment&) = default;
};

/// Runs a player's weapons on a client beside the authority's, joined by a link.
class Replication {
public:
    Replication(const Arms& authority, const ai::Random& random);

    /// Takes effect on the next tick. Values out of range are clamped.
    void configure(LinkSettings link);
    /// Starts a tick: the client acts on `intent`. Returns it with the weapon buttons that have reached the
    /// authority.
    ai::Intent press(const ai::Intent& intent, const Arms& authority);
    /// Ends the tick, once the authority has stepped and fired so many shots.
    void publish(const Arms& authority, std::size_t shots);
    /// As `Inventory::rebind`, for every copy of the weapons, those in flight too.
    void rebind(std::span<const WeaponDef> catalogue);

    const LinkSettings& link() const { return link_; }
    /// Null on a listen server, where the player sees the authority's own weapons.
    const WeaponClient* client() const { return client_ ? &*client_ : nullptr; }
    const Attachment& observed() const { return observed_; }
    /// Those that left on the last tick.
    std::span<const Packet> packets() const { return packets_; }
    /// Whether the client's prediction was overruled on the last tick.
    bool corrected() const { return corrected_; }
    bool drained() const { return up_.idle() && down_.idle() && toObserver_.idle() && owners_.empty(); }

private:
    using News = std::variant<Correction, WeaponId>;

    void tellClient(const Arms& authority);

    LinkSettings link_;
    ai::Random random_;
    Tick now_ = 0;
    std::optional<WeaponClient> client_;
    Channel<ai::Intent> up_;
    Channel<News> down_;
    Channel<Attachment> toObserver_;
    ai::Intent sent_;                              ///< The client's last command.
    ai::Intent held_;                              ///< By the authority.
    Correction published_;                         ///< With the count and the age of now.
    std::deque<std::pair<Tick, WeaponId>> owners_; ///< Still to be sent, and when.
    Attachment attachment_;
    Attachment observed_;
    std::vector<Packet> packets_;
    bool corrected_ = false;
};

} // namespace sandtable
