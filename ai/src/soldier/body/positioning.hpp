#pragma once

#include "soldier/body/cover_query.hpp"
#include "soldier/body/mover.hpp"

namespace sandtable::ai {

/// Why a soldier looks for a spot, and what he wants of it beyond what his posting says.
struct SpotRequest {
    Reason reason = Reason::NewOrder;
    std::optional<float> fireWeight{}; ///< Scales the worth of a line of fire; by default his role says.
    bool urgent = false;               ///< He looks farther for shelter, and it counts for more.
    bool keepsBonus = true;            ///< The spot that he is in gets its bonus for staying.
    bool mustLeave = false;            ///< Neither that spot nor one beside it will do.

    void serialise(auto& w) {
        w("reason", reason);
        w("fire_weight", fireWeight);
        w("urgent", urgent);
        w("keeps_bonus", keepsBonus);
        w("must_leave", mustLeave);
    }
};

/// The spot that a soldier fights from. His actions say when to look for one, and this picks it, claims it
/// and sets his mover going.
class Positioning {
public:
    /// Call on each thought.
    void tend(const Context& ctx, const Mover& mover);

    /// Finds out whether his cover is still there, and whether he can now get to a post that he could not.
    void groundChanged(const Context& ctx, const Self& self, const Box& area);

    /// Takes up the posting in his orders, and drops any detour.
    void obey(const Context& ctx, const MoveOrders& orders);
    /// Puts a posting of his own in place of the ordered one, until he is given another. Nothing ends a
    /// detour.
    void detourTo(const std::optional<Posting>& posting) { detour_ = posting; }
    /// Counts his orders as carried out, though he has not gone where they say.
    void setOrdersAside(const MoveOrders& orders) { obeyed_ = orders.serial; }
    /// Has him take up his posting anew, once he is free to.
    void forgetOrders() { obeyed_ = 0; }

    /// Picks the best spot for his detour, or else his posting, and sets off for it.
    void look(const Context& ctx, const Self& self, Mover& mover, const SpotRequest& request);
    /// As the last look, when a friend has taken the spot first.
    void lookAgain(const Context& ctx, const Self& self, Mover& mover);
    /// If the last look had to guess at rays or routes, repeats it now that the host has had time to answer.
    void checkGuess(const Context& ctx, const Self& self, Mover& mover);
    /// Sets off for the point itself.
    void goStraight(const Context& ctx, const Self& self, Mover& mover, Vec3 point, Pace pace);

    /// Held or headed for.
    const std::optional<CoverSlot>& spot() const { return spot_; }
    Pace pace() const { return pace_; }
    /// Whether he has chosen a spot for these orders, or found that there is none.
    bool obeyed(const MoveOrders& orders) const { return obeyed_ == orders.serial; }
    bool detouring() const { return detour_.has_value(); }
    bool routeless() const { return routeless_; }
    /// Whether he has found that there is no way to his post.
    bool cutOff() const { return nearest_.has_value(); }
    /// Whether a change in the ground calls for another look.
    bool outdated() const { return outdated_; }
    /// The share of the threats that could not see into his spot when he took it.
    float shelter() const { return shelter_; }
    /// Whether he is under fire on open ground.
    bool exposed(const Context& ctx, const Self& self) const;
    const Shortlist& shortlist() const { return *shortlist_; }

    /// When he last took up a new posting.
    Moment ordered() const { return ordered_; }
    Moment arrived() const { return arrived_; }
    Moment looked() const { return looked_; }

    void serialise(auto& w) {
        w("spot", spot_);
        w("detour", detour_);
        w("shortlist", *shortlist_);
        w("unreached", unreached_);
        w("pace", pace_);
        w("obeyed", obeyed_);
        w("shelter", shelter_);
        w("routeless", routeless_);
        w("nearest", nearest_);
        w("outdated", outdated_);
        w("ordered", ordered_);
        w("arrived", arrived_);
        w("looked", looked_);
        w("guesses", guesses_);
        w("request", request_);
        w("left", left_);
    }

private:
    CoverSearch searchFor(const Context& ctx, const Self& self) const;
    /// Notes how near he can get to his post, if the route in the scratch does not get him there.
    void noteReach(const Context& ctx, const Self& self, RouteStatus status);
    /// Vetoes the best candidates until one has a sensible route, and sets off along it.
    const SpotRating* setOff(const Context& ctx, Mover& mover, Vec3 anchor);
    void take(const Context& ctx, const Self& self, const CoverSlot& spot);
    void record(const Context& ctx, const Self& self, const SpotRating& winner) const;

    std::optional<CoverSlot> spot_;
    std::optional<Posting> detour_;
    Cold<Shortlist> shortlist_;
    /// Slots that he has failed to get to, though there is a route, since he last got to one.
    FixedList<CoverId, 4> unreached_;
    Pace pace_ = Pace::Walk;
    std::uint32_t obeyed_ = 0; ///< The serial of his orders.
    float shelter_ = 0;
    bool routeless_ = false;
    std::optional<Vec3> nearest_; ///< To a post that he cannot reach. He looks for a spot there instead.
    bool outdated_ = false;
    Moment ordered_;
    Moment arrived_;
    Moment looked_;
    std::uint8_t guesses_ = 0; ///< How many looks in a row have had to guess.
    bool recheck_ = false;     ///< The look that is under way repeats one of those.
    // These two are of the last look, so that it can be repeated.
    SpotRequest request_;
    std::optional<CoverSlot> left_;
};

} // namespace sandtable::ai
