#pragma once

#include <deque>
#include <optional>
#include <sandtable/core/random.hpp>
#include <string_view>
#include <vector>

#include "engine/geometry/types.hpp"

namespace sandtable {

/// The network that a player's weapon is replicated over.
struct LinkSettings {
    bool remote = false;    ///< Otherwise he plays on the server itself, as a listen server, and only the
                            ///< observer is far away.
    Seconds latency = 0.1F; ///< One way.
    Seconds jitter = 0.02F; ///< Up to this much more, at random.
    float loss = 0;         ///< Share of packets.

    friend bool operator==(const LinkSettings&, const LinkSettings&) = default;
};

inline constexpr Seconds longestLatency = 1;
inline constexpr float highestLoss = 0.5F;

enum class MessageKind : std::uint8_t {
    // From the client to the authority.
    StartFire,
    StopFire,
    SetWeapon,
    SetMode,
    Reload,
    Item, ///< A drop or a pickup.
    // From the authority to the client.
    State,
    Owner, ///< Of a weapon that is new to him.
    // From the authority to the observer.
    Attachment,
};

inline std::string_view nameOf(MessageKind kind) {
    constexpr std::array<std::string_view, 9> names{"start_fire", "stop_fire", "set_weapon",
                                                    "set_mode",   "reload",    "item",
                                                    "state",      "owner",     "attachment"};
    return static_cast<std::size_t>(kind) < names.size() ? names[static_cast<std::size_t>(kind)] : "unknown";
}

/// One attempt to send a message, as it leaves.
struct Packet {
    MessageKind kind = MessageKind::State;
    Tick flight = 0; ///< How long it takes, or would have taken.
    bool lost = false;
    bool resent = false;
};

/// One direction of a link. A lost packet is sent again once its acknowledgement is overdue, and messages are
/// handed over in order, so one loss holds up all that follow.
template <class Message>
class Channel {
public:
    void send(MessageKind kind, Message message) { queue_.push_back({kind, std::move(message)}); }

    /// Sends what is new or overdue, and notes each packet in `log`.
    void transmit(Tick now, const LinkSettings& link, ai::Random& random, std::vector<Packet>& log) {
        for (Entry& entry : queue_) {
            if (!entry.arrives && entry.resendAt.value_or(now) <= now) {
                const Tick flight = tickAt(link.latency + random.between(0, link.jitter));
                const bool lost = random.between(0, 1) < link.loss;
                log.push_back({entry.kind, flight, lost, entry.resendAt.has_value()});
                entry.arrives = lost ? std::nullopt : std::optional(now + flight);
                entry.resendAt = now + tickAt(2 * (link.latency + link.jitter)) + 1;
            }
        }
    }

    /// The next message, if it has come.
    std::optional<Message> receive(Tick now) {
        if (queue_.empty() || queue_.front().arrives.value_or(now + 1) > now) {
            return std::nullopt;
        }
        std::optional<Message> message(std::move(queue_.front().message));
        queue_.pop_front();
        return message;
    }

    template <class Visit>
    void forEachInFlight(Visit visit) {
        for (Entry& entry : queue_) {
            visit(entry.message);
        }
    }

    bool idle() const { return queue_.empty(); }

private:
    struct Entry {
        MessageKind kind;
        Message message;
        std::optional<Tick> arrives{};
        std::optional<Tick> resendAt{};
    };

    std::deque<Entry> queue_;
};

} // namespace sandtable
