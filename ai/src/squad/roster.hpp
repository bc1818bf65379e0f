#pragma once

#include "squad/squad.hpp"
#include <sandtable/ai/forces.hpp>

namespace sandtable::ai {

/// All the squads of a fight. It merges like squads that come together and splits those that come apart, at a
/// much greater distance, so that neither undoes the other.
class Roster {
public:
    explicit Roster(std::uint64_t seed) : seed_(seed) {}

    /// False if the id is taken.
    bool add(const Context& ctx, const SquadDef& def);
    void remove(SquadId id);
    /// Null if there is no such squad.
    Squad* find(SquadId id);
    /// That squad, or the one that it has merged into. Null if it has no soldiers.
    const Squad* successorOf(SquadId id);
    SquadId nextId() const;
    /// In order of id, the empty ones included.
    std::span<Squad> squads() { return squads_; }

    void regroup(const Context& ctx);
    /// Carries what each squad knows to its allies, its leader's squad and its companions, after a delay.
    void passNews(const Context& ctx);
    std::span<const Transfer> transfers() const { return transfers_; }

    void serialise(auto& w) {
        w("seed", seed_);
        w("highest", highest_);
        w("squads", squads_);
        w("transfers", transfers_);
        w("checked", checked_);
        w("news_passed", newsPassed_);
    }

private:
    struct Extent {
        Box box;
        std::size_t squad = 0;
    };

    void insert(Squad squad);
    void split(const Context& ctx, std::size_t index);
    void merge(const Context& ctx);
    bool inTouch(const Context& ctx, const Squad& teller, const Squad& listener);

    std::uint64_t seed_;
    SquadId highest_;
    std::vector<Squad> squads_;
    std::vector<Transfer> transfers_;
    Moment checked_;
    Moment newsPassed_;

    std::vector<Soldier*> group_;
    std::vector<Extent> extents_;
};

} // namespace sandtable::ai
