#pragma once

#include "engine/fight/level.hpp"

#include <variant>

namespace sandtable {

struct MoveSoldier {
    SoldierId soldier;
    Vec2 to;
};

/// The recruit takes the next soldier id.
struct SpawnSoldier {
    std::string archetype;
    SquadId squad; ///< One of the map's own.
    Vec2 at;
};

struct RemoveSoldier {
    SoldierId soldier;
};

struct OrderSquad {
    SquadId squad;
    Vec2 goal;
};

struct SetTunable {
    std::string key; ///< "group.name"
    float value = 0;
};

/// Something that reaches a running fight from outside. It is applied just before the step from its tick to
/// the next, and does nothing if what it names is gone.
struct Change {
    /// Replays store the position of the alternative, so new ones go at the end.
    using What = std::variant<MoveSoldier, SpawnSoldier, RemoveSoldier, OrderSquad, SetTunable>;

    Tick tick = 0;
    What what;
};

/// Rounds the numbers as a replay stores them. Do so before applying a change, or the replay will not verify.
void quantise(Change::What& change);
/// Sets the tunable, within its range, if there is one of that name.
void apply(const SetTunable& change, Tuning& tuning);

/// Who each soldier of a fight is: first the map's, then the recruits.
class Cast {
public:
    explicit Cast(LevelPtr level) : level_(std::move(level)) {}

    /// False, and nobody joins, if the archetype or the squad is unknown or the fight is full.
    bool enlist(const SpawnSoldier& spawn);

    const Level& level() const { return *level_; }
    const LevelPtr& sharedLevel() const { return level_; }
    std::size_t size() const { return level_->spawns.size() + recruits_.size(); }
    const Kit& kitOf(SoldierId id) const {
        return recruit(id) != nullptr ? recruit(id)->kit : level_->kitOf(id);
    }
    /// The squad of the map that he started in.
    SquadId firstSquadOf(SoldierId id) const {
        return recruit(id) != nullptr ? recruit(id)->squad : level_->spawns[id.index()].squad;
    }
    TeamId teamOf(SoldierId id) const { return level_->squad(firstSquadOf(id)).team; }

private:
    struct Recruit {
        SquadId squad;
        Kit kit;
    };

    const Recruit* recruit(SoldierId id) const {
        return id.index() < level_->spawns.size() ? nullptr : &recruits_[id.index() - level_->spawns.size()];
    }

    LevelPtr level_;
    std::vector<Recruit> recruits_;
};

} // namespace sandtable
