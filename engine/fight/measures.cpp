#include "engine/fight/measures.hpp"

#include <utility>

namespace sandtable {
namespace {

using ai::Role;
using ai::SquadState;

constexpr double sampleTime = secondsAt(Measurer::interval);

} // namespace

Measures& Measures::operator+=(const Measures& other) {
    for (Ratio Measures::*ratio : {&Measures::coverChanges, &Measures::inLane, &Measures::apart,
                                   &Measures::jitter, &Measures::undone}) {
        (this->*ratio).add((other.*ratio).part, (other.*ratio).whole);
    }
    presses += other.presses;
    retreats += other.retreats;
    flanks += other.flanks;
    for (std::size_t i = 0; i < stateTime.size(); ++i) {
        stateTime[i] += other.stateTime[i];
    }
    return *this;
}

void Measurer::sample(const Battlefield& field, const ai::Director& director, std::span<Measures> teams) {
    if (field.tick % interval != 0 || field.tick == 0) {
        return;
    }
    director.status(soldiers_, squads_);
    soldierTracks_.resize(field.soldiers.size());
    squadTracks_.resize(director.nextSquadId().index());
    for (std::size_t i = 0; i < squads_.size(); ++i) {
        SquadTrack& track = squadTracks_[squads_[i].id.index()];
        track.status = i;
        track.foremost = -1e9F;
    }
    for (const ai::SoldierStatus& soldier : soldiers_) {
        sampleSoldier(field, soldier, teams[field.soldier(soldier.id).team.index()]);
    }
    for (const ai::SquadStatus& squad : squads_) {
        sampleSquad(field, squad, teams[squad.team.index()]);
    }
}

void Measurer::sampleSoldier(const Battlefield& field, const ai::SoldierStatus& soldier, Measures& measures) {
    SoldierTrack& track = soldierTracks_[soldier.id.index()];
    const bool changed = soldier.cover && track.cover && soldier.cover != track.cover;
    const bool bound =
        soldier.role == Role::Bounder || soldier.role == Role::Withdrawer || soldier.role == Role::Flanker;
    if (soldier.inContact) {
        measures.coverChanges.add(changed && !bound ? 1 : 0, sampleTime / 60);
    }
    measures.flanks += soldier.role == Role::Flanker && track.role != Role::Flanker ? 1 : 0;
    track = {soldier.cover ? soldier.cover : track.cover, soldier.role};

    SquadTrack& squad = squadTracks_[soldier.squad.index()];
    squad.side = field.soldier(soldier.id).side;
    const std::optional<ai::Frontline>& line = squads_[squad.status].frontline;
    if (soldier.lane && line && soldier.role != Role::Flanker) {
        const Vec2 position = field.soldier(soldier.id).position();
        squad.foremost = std::max(squad.foremost, line->depthOf(position));
        if (squads_[squad.status].state == SquadState::Combat) {
            measures.inLane.add(line->outsideLane(*soldier.lane, position) <= 0 ? sampleTime : 0, sampleTime);
        }
    }
}

void Measurer::sampleSquad(const Battlefield& field, const ai::SquadStatus& squad, Measures& measures) {
    SquadTrack& track = squadTracks_[squad.id.index()];
    if (squad.state) {
        measures.stateTime[static_cast<std::size_t>(*squad.state)] += sampleTime;
    }
    if (squad.state != track.state) {
        measures.presses += squad.state == SquadState::Press ? 1 : 0;
        measures.retreats += squad.state == SquadState::Retreat ? 1 : 0;
        measures.undone.add(squad.state == track.before && field.tick - track.changed <= ticksPerSecond ? 1
                                                                                                        : 0,
                            track.state ? 1 : 0);
        track.before = std::exchange(track.state, squad.state);
        track.changed = field.tick;
    }
    const std::optional<Vec2> last = std::exchange(track.direction, std::nullopt);
    if (squad.frontline) {
        track.direction = squad.frontline->direction;
        if (last) {
            measures.jitter.add(std::abs(ai::wrapped(headingOf(*track.direction) - headingOf(*last))),
                                sampleTime);
        }
        measures.apart.add(apart(field, squad) ? sampleTime : 0, sampleTime);
    }
}

bool Measurer::apart(const Battlefield& field, const ai::SquadStatus& squad) const {
    constexpr Metres sameFight = 40;
    const ai::Frontline& line = *squad.frontline;
    const Metres foremost = squadTracks_[squad.id.index()].foremost;
    const Vec2 centre = line.at(std::max(foremost, -line.ownDepth), 0);
    const TeamId side = squadTracks_[squad.id.index()].side;
    bool mixed = false;
    field.crowd.forEachIn(around(centre, line.width / 2 + sameFight), [&](const Presence& other) {
        if (!mixed && other.side && other.side != side && line.depthOf(other.position) <= foremost &&
            field.soldier(other.id).alive()) {
            const Role role = soldierTracks_[other.id.index()].role;
            mixed = role != Role::Flanker && role != Role::Marksman && role != Role::Rusher;
        }
    });
    return !mixed;
}

} // namespace sandtable
