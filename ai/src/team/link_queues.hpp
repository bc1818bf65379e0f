#pragma once

#include "context.hpp"

namespace sandtable::ai {

/// A soldier's approach to a link that has room for one. He tells his team of it on each step until he is
/// over.
struct Passage {
    LinkId link;
    Vec3 way;          ///< From his end of the link to the other.
    Metres toGo = 0;   ///< To his end of it. It is negative once he is on it.
    bool open = false; ///< It is an open door, through which they can follow each other closely.
};

enum class LinkTurn : std::uint8_t {
    None,    ///< He is not in its queue.
    GiveWay, ///< Others are coming the other way.
    Follow,  ///< His side has the link, but a friend is just ahead of him.
    Go,
};
constexpr LinkTurn lastOf(LinkTurn /*any*/) {
    return LinkTurn::Go;
}

/// Whose turn it is at each narrow door and ladder. One side has a link at a time, and crosses it nearest
/// first. The side that has waited longest has it next.
class LinkQueues {
public:
    void reserve(std::size_t soldiers) { tickets_.reserve(soldiers); }

    /// Keeps a soldier's place for this step, or gives him one at the back.
    void renew(const Context& ctx, SoldierId id, const Passage& passage);
    /// Drops whoever has not renewed his place on this step, and works out the turns for the next.
    void settle(const Context& ctx);

    LinkTurn turnOf(SoldierId id, LinkId link) const;

    void serialise(auto& w) { w("tickets", tickets_); }

private:
    struct Ticket : Passage {
        SoldierId soldier;
        Moment joined;
        Moment renewed;
        LinkTurn turn = LinkTurn::GiveWay;

        void serialise(auto& w) {
            w("link", link);
            w("way", way);
            w("to_go", toGo);
            w("open", open);
            w("soldier", soldier);
            w("joined", joined);
            w("renewed", renewed);
            w("turn", turn);
        }
    };

    static bool mustGiveWay(std::span<const Ticket> queue, const Ticket& ticket);
    static bool mustFollow(std::span<const Ticket> queue, const Ticket& ticket);

    std::vector<Ticket> tickets_; ///< By link, and then in the order that they came.
};

} // namespace sandtable::ai
