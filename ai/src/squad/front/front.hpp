#pragma once

#include "squad/front/clusters.hpp"
#include "squad/front/lane_fit.hpp"
#include "squad/front/smoothing.hpp"

namespace sandtable::ai {

/// What a squad's state asks of its line.
struct Bearing {
    FrontMode mode = FrontMode::Close;
    bool pressing = false;
    std::optional<Vec2> home; ///< A retreat turns its back on this.
};

/// Keeps a squad's frontline and lanes up to date.
class Front {
public:
    /// The party must know of a threat.
    void update(const Context& ctx, const Party& party, const Bearing& bearing);

    void reserve(std::size_t members);
    void dissolve();

    const std::optional<Frontline>& line() const { return line_; }
    /// Only a soldier who shapes the line has one.
    std::optional<int> laneOf(SoldierId id) const;
    /// The way to the enemy, which a line that has turned toward home does not face.
    std::optional<Vec2> enemyBearing() const { return line_ ? std::optional(enemyBearing_) : std::nullopt; }
    const Clusters& clusters() const { return clusters_; }
    void describe(const Context& ctx, SquadSnapshot& snapshot) const;

    void serialise(auto& w) {
        w("clusters", clusters_);
        w("smoothing", smoothing_);
        w("lane_fit", laneFit_);
        w("line", line_);
        w("raw", raw_);
        w("enemy_bearing", enemyBearing_);
        w("ghosts", ghosts_);
        w("places", places_);
        w("holders", holders_);
        w("lanes", lanes_);
        w("way_round", wayRound_);
        w("way_checked", wayChecked_);
        w("walls", walls_);
        w("room_measured", roomMeasured_);
        w.require(places_.size() == holders_.size() && places_.size() == lanes_.size(),
                  "a frontline's lanes do not match its men");
    }

private:
    static constexpr std::size_t mostGhosts = 4;

    void takePlaces(const Context& ctx, const Party& party);
    /// Leaves a ghost in the place of each who has just left the line.
    void leaveGhosts(const Context& ctx, const Party& party);
    /// The enemies that the line is drawn against. Those whom a wall hides are put along the way round it, as
    /// far off as the walk to them is long.
    FixedList<Vec2, maxThreats> enemiesAlongTheGround(const Context& ctx, const Party& party, Vec2 pivot);
    /// Narrows and shifts a line to fit the room between the walls on either side.
    void fitToGround(const Context& ctx, const Party& party, Frontline& raw);

    Clusters clusters_;
    Smoothing smoothing_;
    LaneFit laneFit_;
    std::optional<Frontline> line_;
    std::optional<Frontline> raw_;
    Vec2 enemyBearing_;
    FixedList<Ghost, mostGhosts> ghosts_;
    std::vector<Vec2> places_;       ///< Of the soldiers and ghosts that shape the line.
    std::vector<SoldierId> holders_; ///< Of each place; none for a ghost.
    std::vector<int> lanes_;

    std::array<Vec2, 2> walls_{}; ///< A point on each.
    Moment roomMeasured_;
    std::optional<Vec2> wayRound_; ///< Where the nearest enemy would be if the way to him were straight.
    Moment wayChecked_;
};

} // namespace sandtable::ai
