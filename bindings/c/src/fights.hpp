#pragma once

#include "behaviours.hpp"
#include "worlds.hpp"
#include <deque>

namespace sandtable::c {

/// The AI of one fight, with all that it has been given.
struct Fight final : ai::DecisionSink {
    static constexpr std::uint64_t kind = 3;
    static constexpr const char* noun = "AI";

    std::shared_ptr<CallbackWorld> world;
    ai::Rulebook rules;
    std::vector<ai::TeamName> teamNames;
    std::map<std::string, std::unique_ptr<ai::WeaponSelector>> selectors;
    std::map<std::string, CallbackRole> roles;
    std::deque<CallbackAction> actions;
    std::deque<CallbackManoeuvre> manoeuvres;
    std::optional<CallbackJobs> jobs;
    // It has one of these two.
    std::optional<ai::Director> director;
    std::optional<ai::Commander> commander;

    bool keepsDecisions = false;
    bool stepping = false;
    std::vector<ai::Decision> decisions; ///< Of the last step.

    /// The working memory of a step, which is kept so that a steady one allocates nothing.
    struct {
        std::vector<ai::Senses> senses;
        std::vector<ai::CarriedWeapon> weapons;
        std::vector<ai::Sighting> sightings;
        std::vector<ai::Sound> sounds;
        std::vector<ai::Hazard> hazards;
        std::vector<ai::Loot> loot;
        std::vector<ai::Intent> intents;
        std::vector<ai::Report> reports;
        std::vector<ai::Belief> beliefs;
        std::vector<ai::MoveOrder> orders;
        std::vector<ai::Vec3> corners;
        std::vector<ai::RouteLink> links;
        std::vector<ai::SoldierStatus> soldiers;
        std::vector<ai::SquadStatus> squads;
        std::vector<ai::RayQuery> rays;
    } work;

    /// What the host has last been pointed at.
    struct {
        std::vector<st_soldier_status> soldiers;
        std::vector<st_squad_status> squads;
        std::vector<st_transfer> transfers;
        std::vector<st_ray_query> rays;
        std::vector<st_route_query> routes;
        std::string json;
        std::string save;
    } lent;

    Fight() = default;
    Fight(const Fight&) = delete;
    Fight& operator=(const Fight&) = delete;
    ~Fight() override { world ? void(--world->users) : void(); }

    ai::Forces& forces() {
        return director ? static_cast<ai::Forces&>(*director) : *commander;
    } // NOLINT(bugprone-unchecked-optional-access)
    void record(const ai::Decision& decision) override { decisions.push_back(decision); }
};

using Fights = Handles<Fight>;

/// Runs a function of the API that is one call to the forces.
template <class Act>
st_result withForces(st_ai id, Act act) {
    return Fights::with(id.id, [&](Call& call, Fight& fight) { call.take(act(call, fight.forces())); });
}

ai::SoldierDef soldierFrom(Call& call, Fight& fight, const st_soldier_def& soldier);
/// None for no name.
ai::FactionId factionFrom(Call& call, const Fight& fight, const char* name);
std::string explanationOf(const ai::Snapshot& snapshot, std::span<const ai::Decision> decisions,
                          const ai::Rulebook& rules);

} // namespace sandtable::c
