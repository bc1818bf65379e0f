#pragma once

#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// Sorts the enemies that a squad knows of into one main body, those behind it, and flankers.
class Clusters {
public:
    /// The party must know of a threat. `own` are the places of its line soldiers.
    void update(const Context& ctx, const Party& party, std::span<const Vec2> own);
    void clear() {
        enemies_.clear();
        playerFront_.reset();
    }

    /// The positions that the line is drawn against; never empty.
    FixedList<Vec2, maxThreats> body() const;
    /// The nearest enemy who counts as a flanker, or none.
    SoldierId flanker(Vec2 to) const;
    /// For how much longer a player counts as a flanker; 0 if none does.
    Seconds playerFlanks(const Context& ctx) const;
    std::vector<Cluster> describe(const Context& ctx) const;

    void serialise(auto& w) {
        w("enemies", enemies_);
        w("player_front", playerFront_);
        w("updated", updated_);
    }

private:
    struct Enemy {
        SoldierId id;
        TeamId team;
        Vec2 position;
        std::size_t cluster = 0; ///< The place in the list of one of its members.
        ClusterKind kind = ClusterKind::Flanker;
        std::optional<Moment> flankingSince;
        bool player = false;

        void serialise(auto& w) {
            w("id", id);
            w("team", team);
            w("position", position);
            w("cluster", cluster);
            w("kind", kind);
            w("flanking_since", flankingSince);
            w("player", player);
        }
    };
    using Enemies = FixedList<Enemy, maxThreats>;

    void gather(const Context& ctx, const Party& party, const Enemies& before);
    void link(Metres gap);
    void pickMainBody(const Context& ctx, Vec2 centre, const Enemies& before);
    void sortTheRest(const Context& ctx, std::span<const Vec2> own);

    /// With nobody to flank for, a player flanks the place where he was.
    void trackLonePlayer(const Context& ctx, Vec2 centre, std::optional<Moment> flankingSince);

    Enemies enemies_;
    std::optional<Vec2> playerFront_; ///< Follows a lone player at a stroll.
    Moment updated_;
};

} // namespace sandtable::ai
