#pragma once

#include "engine/fight/change.hpp"
#include "engine/fight/level.hpp"

namespace sandtable {

/// Who each soldier of a fight is (first the map's, then the recruits) and the rules that they fight by.
class Roster {
public:
    explicit Roster(LevelPtr level) : level_(std::move(level)) {}

    /// False, and nobody joins, if the archetype or the squad is unknown or the fight is full.
    bool enlist(const SpawnSoldier& spawn);

    /// Throws `InputError`, and changes nothing, if the value is wrong, or if it would add or remove a
    /// weapon, a
    /// mode, a selector or an archetype, as the frames so far refer to those by position.
    void revise(const SetRule& change);
    /// False where `revise` would throw.
    bool tryToRevise(const SetRule& change);

    const Rules& rules() const { return revised_ ? revised_->rules : level_->map.rules; }
    /// The map's YAML less its ground, with the rules as they are now.
    Node settings() const;
    const Level& level() const { return *level_; }
    const LevelPtr& sharedLevel() const { return level_; }
    std::size_t size() const { return level_->spawns.size() + recruits_.size(); }
    const Kit& kitOf(SoldierId id) const {
        if (recruit(id) != nullptr) {
            return recruit(id)->kit;
        }
        return revised_ ? revised_->kits[id.index()] : level_->kitOf(id);
    }
    /// The squad of the map that he started in.
    SquadId firstSquadOf(SoldierId id) const {
        return recruit(id) != nullptr ? recruit(id)->squad : level_->spawns[id.index()].squad;
    }
    TeamId teamOf(SoldierId id) const { return level_->squad(firstSquadOf(id)).team; }
    /// The tunables that he has of his own while he is of a faction: that faction's, then his squad's, then
    /// his kit's.
    TuningLayer tuningOf(SoldierId id, FactionId faction) const {
        return stacked(stacked(rules().faction(faction).tuning, level_->squad(firstSquadOf(id)).tuning),
                       kitOf(id).tuning);
    }

private:
    struct RevisedRules {
        Node settings;
        Rules rules;
        std::vector<Kit> kits; ///< Of the map's own soldiers.
    };
    struct Recruit {
        SquadId squad;
        Kit kit;
    };

    const Recruit* recruit(SoldierId id) const {
        return id.index() < level_->spawns.size() ? nullptr : &recruits_[id.index() - level_->spawns.size()];
    }

    LevelPtr level_;
    std::shared_ptr<const RevisedRules> revised_; ///< Null until a rule changes.
    std::vector<Recruit> recruits_;
};

} // namespace sandtable
