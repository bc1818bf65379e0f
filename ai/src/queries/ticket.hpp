#pragma once

#include "moment.hpp"
#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

namespace sandtable::ai {

/// How soon an answer is needed. Under a budget the first of these is asked first.
enum class Urgency : std::uint8_t {
    Now,  ///< A soldier is waiting to fire or to move.
    Soon, ///< He is choosing cover or a throw.
    Routine,
    Learning, ///< It adds to what is known of the ground.
    Never,    ///< A guess will do.
};
constexpr Urgency lastOf(Urgency /*any*/) {
    return Urgency::Never;
}

enum class TicketState : std::uint8_t { Idle, Queued, Asked };
constexpr TicketState lastOf(TicketState /*any*/) {
    return TicketState::Asked;
}

/// How one question to the host stands.
struct Ticket {
    TicketState state = TicketState::Idle;
    Urgency urgency = Urgency::Never;
    Moment changed;  ///< When it was queued, or asked.
    Moment wanted;   ///< When anyone last looked for its answer.
    Moment answered; ///< Long ago if it has no answer.

    bool known() const { return answered != Moment{}; }
    void answer(Moment now) {
        state = TicketState::Idle;
        answered = now;
    }

    void serialise(auto& w) {
        w("state", state);
        w("urgency", urgency);
        w("changed", changed);
        w("wanted", wanted);
        w("answered", answered);
    }
};

/// The questions that wait their turn, as places in a table whose entries each have a `ticket`.
class TicketQueue {
public:
    void reset(std::size_t entries) {
        places_.clear();
        places_.reserve(entries);
    }

    void want(Ticket& ticket, std::size_t place, Urgency urgency, Moment now) {
        constexpr Seconds lostAfter = 2;
        if (ticket.state == TicketState::Queued) {
            ticket.urgency = std::min(ticket.urgency, urgency);
        } else if (ticket.state == TicketState::Idle || now - ticket.changed > lostAfter) {
            ticket.state = TicketState::Queued;
            ticket.urgency = urgency;
            ticket.changed = now;
            places_.push_back(static_cast<std::uint32_t>(place));
        }
    }

    /// Calls `ask` with the entries whose turn it is, no more than `most` of them.
    template <class Table, class Ask>
    void serve(Table& table, std::size_t most, Moment now, Ask ask) {
        constexpr Seconds unwantedAfter = 1;
        std::erase_if(places_, [&](std::uint32_t place) {
            Ticket& ticket = table[place].ticket;
            if (ticket.state == TicketState::Queued && now - ticket.wanted > unwantedAfter) {
                ticket.state = TicketState::Idle;
            }
            return ticket.state != TicketState::Queued;
        });
        // One that has waited moves up, so that none starves, but never ahead of a soldier who is held up.
        const auto rank = [&](std::uint32_t place) {
            constexpr double secondsAClass = 0.3;
            const Ticket& ticket = table[place].ticket;
            return std::tuple(ticket.urgency != Urgency::Now,
                              ticket.changed.seconds + secondsAClass * static_cast<int>(ticket.urgency),
                              place);
        };
        std::ranges::sort(places_, {}, rank);
        places_.erase(std::unique(places_.begin(), places_.end()), places_.end());
        const std::size_t count = std::min(most, places_.size());
        for (std::size_t i = 0; i < count; ++i) {
            Ticket& ticket = table[places_[i]].ticket;
            ticket.state = TicketState::Asked;
            ticket.changed = now;
            ask(table[places_[i]]);
        }
        places_.erase(places_.begin(), places_.begin() + static_cast<std::ptrdiff_t>(count));
    }

    bool fits(std::size_t entries) const {
        return std::ranges::all_of(places_, [&](std::uint32_t place) { return place < entries; });
    }
    void serialise(auto& w) { w("places", places_); }

private:
    std::vector<std::uint32_t> places_;
};

} // namespace sandtable::ai
