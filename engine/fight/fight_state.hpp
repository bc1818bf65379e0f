#pragma once

#include "engine/fight/fight_snapshot.hpp"
#include "engine/fight/level_world.hpp"

#include <sandtable/ai/director.hpp>

#include "engine/fight/accepted.hpp"
#include "engine/fight/thread_pool.hpp"
#include <stdexcept>

namespace sandtable {

/// The inside of a `Fight`. fight.cpp has its tick, fight_changes.cpp all that alters it from outside,
/// fight_triggers.cpp what its triggers do, and fight_snapshot.cpp its saving and loading.
struct Fight::State final : FightValues, ai::DecisionSink {
    LevelPtr level;
    Rules rules; ///< The roster's, at an address that the weapons can keep.
    FightOptions options;
    ThreadPool pool;
    Stopwatch stopwatch;
    Battlefield field;
    LevelWorld world;
    Selectors selectors;
    ai::Director director;

    // These are working memory, which each tick fills anew.
    struct alignas(64) Lookout {
        SightScanner scanner;
        std::vector<ai::Senses> senses;
        std::vector<ai::Sighting> sightings;
    };
    std::vector<Lookout> lookouts;  ///< One for each piece of the work of sensing.
    std::vector<ai::Senses> senses; ///< Of the living.
    std::vector<ai::Intent> intents;
    std::vector<SquadCensus> census;
    std::vector<ai::FixedList<ai::Confidence, 64>> levels; ///< Of each squad of the map.

    State(FightValues values, const FightOptions& given);
    void record(const ai::Decision& decision) override { decisions.push_back(decision); }

    void sense();
    /// Everyone decides from the same state, before anyone acts.
    void decide();
    void act();
    /// Tells the navmesh and the AI of the barriers that have opened or fallen on this tick.
    void noteChangedGround();
    void judge();
    /// Tells each squad whose goal is an objective how long the enemy's clock there has to run.
    void tellOfDeadlines();

    /// Passes the roster's tuning and weapons on to all that use them.
    void adoptRules();
    ai::SoldierDef defOf(SoldierId id);
    /// Gives the next soldier of the roster a place, and leaves him in reserve.
    void muster(Vec3 at);
    void deploy(SoldierId id);
    /// Takes a soldier who has no health left out of the fight.
    void dismiss(SoldierId id, ai::Departure how);
    void fire(TriggerId id);
    /// Each of these returns the first soldier whom it has done something to.
    SoldierId spawnWave(SquadId squad);
    SoldierId direct(const MapTrigger& trigger);
    void watchTriggers();
    /// Gives a soldier the mechanics of his faction, his squad and his kit.
    void tuneBody(Combatant& soldier);
    Combatant* living(SoldierId id) {
        return id.index() < field.soldiers.size() && field.soldier(id).alive() ? &field.soldier(id) : nullptr;
    }
    std::optional<Vec3> groundNear(Vec3 point) const;

    void operator()(const MoveSoldier& move);
    void operator()(const SpawnSoldier& recruit);
    void operator()(const RemoveSoldier& removal);
    void operator()(const OrderSquad& order);
    void operator()(const SetRule& change);
    void operator()(const TakeControl& control);
    void operator()(const PressButtons& buttons);
    void operator()(const SetPlayOptions& given);
    void operator()(const OrderCompanions& order);
};

} // namespace sandtable
