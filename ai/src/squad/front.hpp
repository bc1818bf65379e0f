#pragma once

#include "squad/clusters.hpp"
#include "squad/lane_fit.hpp"
#include "squad/smoothing.hpp"

namespace sandtable::ai {

/// What a squad's state asks of its line.
struct Bearing {
    FrontMode mode = FrontMode::Close;
    bool pressing = false;
    std::optional<Vec2> home; ///< A retreat turns its back on this.
};

/// Keeps a squad's frontline and lanes up to date, and writes them into the members' orders.
class Front {
public:
    /// The party must know of a threat.
    void update(const Context& ctx, const Party& party, const Bearing& bearing);

    void reserve(std::size_t members);
    void dissolve(const Party& party);
    /// Call as a soldier sets off to flank.
    void leaveGhost(const Context& ctx, const Soldier& flanker);

    const std::optional<Frontline>& line() const { return line_; }
    const Clusters& clusters() const { return clusters_; }
    void describe(const Context& ctx, SquadSnapshot& snapshot) const;

private:
    void takePlaces(const Context& ctx, const Party& party);
    /// In the sideways order of their places, so that nobody has to cross another.
    void dealLanes(const Party& party);
    /// Narrows and shifts a line to fit the room between the walls on either side.
    void fitToGround(const Context& ctx, const Party& party, Frontline& raw);

    Clusters clusters_;
    Smoothing smoothing_;
    LaneFit laneFit_;
    std::optional<Frontline> line_;
    std::optional<Frontline> raw_;
    FixedList<Ghost, 4> ghosts_;
    std::vector<Vec2> places_;       ///< Of the soldiers and ghosts that shape the line.
    std::vector<SoldierId> holders_; ///< Of each place; none for a ghost.
    std::vector<int> lanes_;

    std::array<Vec2, 2> walls_{}; ///< A point on each.
    Moment roomMeasured_;
};

} // namespace sandtable::ai
