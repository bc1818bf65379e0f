#pragma once

#include "app/session/session.hpp"
#include "app/view/scenery.hpp"
#include "app/view/true_sight.hpp"

namespace sandtable {

/// The moment on show, as layers and panels read it. It holds frames, and no way into the running fight.
struct Scene {
    Scene(const Session& session, const Scenery& fixed)
        : Scene(session, fixed, session.tick(), session.blend()) {}
    Scene(const Session& session, const Scenery& fixed, Tick tick, float between);

    const Level& level;
    const Scenery& scenery;
    const Recording& recording;
    const FightHistory& history;
    const Roster& roster;
    const Rules& rules; ///< As they were at this moment.
    const Frame& frame;
    const Frame& before; ///< The frame before, or the same one at the start.
    float blend;
    SoldierId selected;
    const Frame* original =
        nullptr; ///< The same tick of the fight that this one branched from, if it has one.
    std::optional<ProbeReading> probe;
    Storey storey = 0;                  ///< The one on show.
    std::optional<TrueSight> trueSight; ///< If it is set, only what the frame's player can see is drawn.

    /// Each is false for something that true sight hides.
    bool shows(SoldierId id) const {
        return !trueSight || (frame.soldier(id) != nullptr && trueSight->sees(*frame.soldier(id)));
    }
    bool shows(Vec3 point) const { return !trueSight || trueSight->sees(point.raised(0.3F)); }
    bool showsPlansOf(TeamId team) const { return !trueSight || trueSight->isFriend(team); }
    /// With whatever his faction, his squad and his kit have set.
    Tuning tuningOf(SoldierId id) const;

    Tier tierOf(Vec3 feet) const { return scenery.plan.tierOf(feet, storey); }

    Tier tierOf(SoldierId id) const;

    /// Whether something that stands here is above the storey on show, or hidden under it.
    bool elsewhere(Vec3 feet) const { return tierOf(feet) != Tier::Shown; }

    bool elsewhere(SoldierId id) const { return tierOf(id) != Tier::Shown; }

    /// For an area that belongs to a whole storey.
    bool elsewhere(const Ring& outline, Storey own) const;
    /// For something in the air, which goes by the floor under it.
    bool overElsewhere(Vec3 point) const;

    /// The ground that is drawn at a point, and so the ground that a click there means.
    Vec3 groundAt(Vec2 point) const { return {point, scenery.plan.surfaceAt(point, storey)}; }

    /// What a door or a breakable thing is like at this moment.
    BarrierFrame barrier(ObstacleId id) const;
    /// Between the two frames.
    Vec2 positionOf(SoldierId id) const;
    const TeamLook& lookOf(SoldierId id) const { return scenery.look(roster.teamOf(id)); }
    const MapSquad& squad(SquadId id) const {
        return level.map.squads[std::min(history.origin(id).index(), level.map.squads.size() - 1)];
    }
    /// For one who is not in the fight at this moment.
    SquadId lastSquadOf(SoldierId id) const;
    /// "Alpha", or for a part that has split off, "Alpha 3".
    std::string nameOf(SquadId id) const;
    const ai::SoldierSnapshot* selectedMind() const { return frame.mind(selected); }
    /// The squad whose frontline is drawn in full: the selected soldier's if it has one, else the first that
    /// does.
    const ai::SquadSnapshot* focusSquad() const;
    /// How long before the picture something at `tick` happened.
    Seconds ageOf(Tick tick) const {
        return (static_cast<float>(frame.tick - tick) + blend - 1) * tickLength;
    }
};

} // namespace sandtable
