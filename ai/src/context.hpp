#pragma once

#include "checked_world.hpp"
#include "registry.hpp"

#include "moment.hpp"
#include <sandtable/ai/decision.hpp>
#include <sandtable/ai/setup.hpp>
#include <sandtable/core/alliances.hpp>

namespace sandtable::ai {

class Ground;
class Soldier;

/// Buffers that are kept between steps, so that a step allocates nothing. They carry nothing from one use to
/// the next.
struct Scratch {
    std::vector<CoverSlot> slots;
    Route route;
    std::vector<const Soldier*> crew;
    // For the host's roles and manoeuvres.
    std::vector<Squadmate> mates;
    std::vector<ManoeuvreMember> members;
    std::vector<ManoeuvreOrder> orders;

    /// For a search of the ground, by point or by portal.
    struct Visit {
        float cost = 0;
        std::uint32_t before = 0;  ///< The id from which it was reached.
        std::uint32_t through = 0; ///< The region that a portal was reached through.
    };
    std::vector<Visit> visits;
    std::vector<std::pair<float, std::size_t>> frontier; ///< A heap of costs and places in `visits`.

    void pushVisit(float cost, std::size_t index) {
        frontier.emplace_back(cost, index);
        std::ranges::push_heap(frontier, std::greater());
    }
    std::pair<float, std::size_t> popNearest() {
        std::ranges::pop_heap(frontier, std::greater());
        const std::pair<float, std::size_t> nearest = frontier.back();
        frontier.pop_back();
        return nearest;
    }
    void makeRoomForGround(std::size_t points) {
        visits.reserve(points);
        frontier.reserve(points);
    }

    Scratch() {
        slots.reserve(512);
        route.reserve(8 * usualCorners);
    }
    void makeRoomForSquad(std::size_t soldiers) {
        crew.reserve(soldiers);
        mates.reserve(soldiers);
        members.reserve(soldiers);
        orders.reserve(soldiers);
    }
};

/// What every part of the AI needs during one step.
struct Context {
    CheckedWorld& world;
    const Ground& ground;
    const Tuning& tuning; ///< Of the squad or the soldier who is thinking.
    const Tuning& commonTuning;
    const Physique& physique; ///< Of the soldier who is thinking.
    const Physique& commonPhysique;
    std::span<const WeaponFacts> weapons;
    std::span<const Zone> zones;
    std::span<const FactionDef> factions;
    const Alliances& alliances;
    const Registry& registry;
    Scratch& scratch;
    Moment now;
    Seconds dt;
    DecisionSink* sink;
    const BodyDef* body = nullptr; ///< Of the soldier who is thinking, if he has his own.

    /// The same step, for a squad or a soldier. Null stands for the common tuning, or the common body.
    Context tunedBy(const Tuning* own, const BodyDef* ownBody = nullptr) const {
        return {world,
                ground,
                own != nullptr ? *own : commonTuning,
                commonTuning,
                ownBody != nullptr ? ownBody->physique : commonPhysique,
                commonPhysique,
                weapons,
                zones,
                factions,
                alliances,
                registry,
                scratch,
                now,
                dt,
                sink,
                ownBody};
    }
    /// The same step, with the working memory of another thread.
    Context movedTo(CheckedWorld& ownWorld, Scratch& ownScratch, DecisionSink* ownSink) const {
        return {ownWorld, ground, tuning,   commonTuning, physique, commonPhysique,
                weapons,  zones,  factions, alliances,    registry, ownScratch,
                now,      dt,     ownSink,  body};
    }
    /// The size of another soldier, whose height is `stature` times the common one.
    Physique sized(float stature) const {
        return {commonPhysique.radius, commonPhysique.standing * stature, commonPhysique.crouching * stature,
                commonPhysique.eyeDrop * stature};
    }
    Seconds since(Moment then) const { return now - then; }
    /// Null for none, and for an id that the host never declared.
    const WeaponFacts* facts(WeaponId id) const {
        return id && id.index() < weapons.size() && !weapons[id.index()].modes.empty() ? &weapons[id.index()]
                                                                                       : nullptr;
    }
    /// The weapon must be one that the host declared.
    const ModeFacts& mode(WeaponMode option) const {
        return weapons[option.weapon.index()].mode(option.mode);
    }
};

/// Whose decision it is.
struct Author {
    SoldierId soldier;
    SquadId squad;
};

inline Decision decisionBy(Author author, Reason reason, const Option& choice) {
    return {author.soldier, author.squad, reason, choice, std::nullopt, {}};
}

/// Records a decision that had no rival candidates.
inline void announce(const Context& ctx, Author author, Reason reason, const Option& choice) {
    if (ctx.sink != nullptr) {
        ctx.sink->record(decisionBy(author, reason, choice));
    }
}

/// Scales errors and delays: 1.5 at skill 0, 1 at 0.5 and 0.5 at 1.
inline float clumsiness(float skill) {
    return 1.5F - skill;
}

} // namespace sandtable::ai
