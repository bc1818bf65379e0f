#include "engine/replay/capture_frames.hpp"

#include "engine/replay/capture_map.hpp"
namespace sandtable {
namespace {

constexpr Tick longestCapture = 4 * 3600 * ticksPerSecond;
/// Of soldiers times ticks, so that a small file cannot ask for hours of work.
constexpr double mostWork = 1e8;
constexpr float fastestGlide = 15; // m/s

/// A soldier whom the game has added, but has yet to place, has a mind and no body.
void dropTheUnplaced(Frame& frame) {
    const auto absent = [&](SoldierId id) {
        return frame.soldier(id) == nullptr || !frame.soldier(id)->alive();
    };
    std::erase_if(frame.minds.soldiers, [&](const ai::SoldierSnapshot& mind) { return absent(mind.id); });
    for (ai::SquadSnapshot& squad : frame.minds.squads) {
        std::erase_if(squad.members, absent);
    }
    std::erase_if(frame.minds.squads, [](const ai::SquadSnapshot& squad) { return squad.members.empty(); });
}

/// Makes the names and words that a game's own actions and manoeuvres gave fit to show.
void cleanWords(ai::Snapshot& minds) {
    const auto clean = [](std::string& text) { text = text.empty() ? "" : labelFrom(text, "custom"); };
    for (ai::ActionInfo& action : minds.actions) {
        clean(action.name);
    }
    for (ai::SoldierSnapshot& mind : minds.soldiers) {
        for (ai::ActionReport& report : mind.actions) {
            clean(report.words);
        }
    }
    for (ai::SquadSnapshot& squad : minds.squads) {
        for (ai::ManoeuvreReport& report : squad.manoeuvres) {
            clean(report.name);
            clean(report.words);
            for (ai::ManoeuvreReport::Part& term : report.terms) {
                clean(term.name);
            }
        }
    }
}

/// The library is told only of those who are seen, and not why the others are not.
void noteSight(Frame& frame) {
    for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
        SoldierFrame& soldier = frame.soldiers[mind.id.index()];
        for (const ai::Belief& belief : mind.beliefs) {
            if (belief.inView) {
                soldier.sight.push_back(
                    {belief.id, SightResult::Seen, groundDistance(belief.position, soldier.body.position)});
            }
        }
        std::stable_sort(soldier.sight.begin(), soldier.sight.end(),
                         [](const SightCheck& a, const SightCheck& b) { return a.distance < b.distance; });
    }
}

template <class Item>
Item& filed(std::vector<Item>& sorted, decltype(Item::id) id) {
    auto place =
        std::partition_point(sorted.begin(), sorted.end(), [&](const Item& item) { return item.id < id; });
    place = place != sorted.end() && place->id == id ? place : sorted.emplace(place);
    place->id = id;
    return *place;
}

} // namespace

CaptureFrames::CaptureFrames(Recording& recording)
    : recording_(&recording), map_(recording.level().map), lastHits_(recording.roster().size()) {
    for (const Spawn& spawn : recording.level().spawns) {
        soldiers_.push_back({spawn.id,
                             recording.roster().teamOf(spawn.id),
                             {.position = spawn.ground.position, .health = 0},
                             {},
                             {},
                             true,
                             {},
                             true});
    }
}

void CaptureFrames::placeSoldiers(const ai::CapturedStep& step, Frame& frame) const {
    frame.soldiers = soldiers_;
    for (SoldierFrame& soldier : frame.soldiers) {
        soldier.removed = soldier.removed || soldier.alive();
        soldier.body.health = 0;
        soldier.sight.clear();
    }
    for (const SoldierId id : step.killed) {
        if (id) {
            frame.soldiers[id.index()].removed = false;
        }
    }
    for (const ai::CapturedSoldier& given : step.soldiers) {
        SoldierFrame& soldier = frame.soldiers[given.id.index()];
        soldier = {given.id, given.team, given.body, {}, given.weapons};
        soldier.arms.state = given.weaponState;
        soldier.arms.hand = {given.body.weapon, given.body.weapon ? given.mode : ModeId{}};
    }
}

void CaptureFrames::placeOutsiders(Frame& frame) const {
    std::map<SoldierId, ai::Belief> freshest;
    for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
        for (const ai::Belief& belief : mind.beliefs) {
            const bool outsider =
                belief.id && recording_->roster().firstSquadOf(belief.id).value > map_.host->squads.size();
            if (outsider && belief.health > 0 &&
                belief.age <= freshest.try_emplace(belief.id, belief).first->second.age) {
                freshest[belief.id] = belief;
            }
        }
    }
    for (const auto& entry : freshest) {
        const ai::Belief& belief = entry.second;
        SoldierFrame& soldier = frame.soldiers[belief.id.index()];
        soldier = {belief.id,
                   soldier.team,
                   {.position = belief.position, .health = belief.health, .armour = belief.armour},
                   {},
                   {}};
        ai::SoldierSnapshot& mind = filed(frame.minds.soldiers, belief.id);
        mind.squad = recording_->roster().firstSquadOf(belief.id);
        mind.notFiring = mind.notMoving = ai::Reason::HostControl;
        ai::SquadSnapshot& squad = filed(frame.minds.squads, mind.squad);
        squad.team = soldier.team;
        squad.members.push_back(belief.id);
    }
}

void CaptureFrames::addEvents(const ai::CapturedStep& step, Frame& frame) {
    const auto placeOf = [&](SoldierId id) { return frame.soldiers[id.index()].body.position; };
    for (const ai::Shot& shot : step.shots) {
        if (!shot.by) {
            continue;
        }
        ai::WeaponMode weapon = soldiers_[shot.by.index()].arms.hand;
        weapon.weapon = weapon.weapon ? weapon.weapon : WeaponId::fromIndex(map_.rules.weapons.size() - 1);
        frame.events.push_back({EventType::Shot, shot.by, weapon, placeOf(shot.by), shot.end});
        if (shot.hit) {
            frame.events.push_back({EventType::Hit, shot.by, weapon, shot.end, {}, shot.hit, shot.damage});
            lastHits_[shot.hit.index()] = frame.events.back();
        }
    }
    for (const SoldierId id : step.killed) {
        if (id) {
            const Event hit = std::exchange(lastHits_[id.index()], {});
            // By this frame the game may have brought him back somewhere else.
            const Vec3 fell = soldiers_[id.index()].body.position;
            frame.events.push_back({EventType::Death, id, hit.weapon, fell, {}, hit.agent ? hit.agent : id});
        }
    }
    for (const ai::CapturedTransfer& transfer : step.transfers) {
        if (transfer.soldier && transfer.from && transfer.to) {
            frame.events.push_back({.type = transfer.split ? EventType::Split : EventType::Merge,
                                    .agent = transfer.soldier,
                                    .weapon = {},
                                    .from = placeOf(transfer.soldier),
                                    .left = transfer.from,
                                    .joined = transfer.to});
        }
    }
}

void CaptureFrames::add(ai::CapturedStep step) {
    const double seconds = static_cast<double>(step.microseconds) / 1e6;
    if (seconds > secondsAt(longestCapture) ||
        seconds * ticksPerSecond * static_cast<double>(soldiers_.size()) > mostWork) {
        throw CorruptData("it is too long");
    }
    Frame frame;
    frame.tick = tickAt(seconds);
    const Tick before = pending_ ? pending_->tick : 0;
    if (frame.tick < before || frame.tick > before + tickAt(ai::longestStep + 1)) {
        throw CorruptData("its steps are out of order");
    }
    if (pending_ && frame.tick == before) {
        frame.events = pending_->events;
        frame.decisions = pending_->decisions;
    }
    frame.decisions.insert(frame.decisions.end(), step.decisions.begin(), step.decisions.end());
    frame.minds = std::move(step.minds);
    cleanWords(frame.minds);
    placeSoldiers(step, frame);
    dropTheUnplaced(frame);
    noteSight(frame);
    placeOutsiders(frame);
    addEvents(step, frame);
    checkFrame(frame, recording_->roster());
    quantise(frame);
    runUpTo(frame);
    soldiers_ = frame.soldiers;
    pending_ = std::move(frame);
}

void CaptureFrames::runUpTo(const Frame& next) {
    const Tick first = pending_ ? pending_->tick : next.tick;
    for (Tick tick = first; tick < next.tick; ++tick) {
        Frame frame = *pending_;
        frame.tick = tick;
        const float share = static_cast<float>(tick - first) / static_cast<float>(next.tick - first);
        for (SoldierFrame& soldier : frame.soldiers) {
            const SoldierFrame& later = next.soldiers[soldier.id.index()];
            if (soldier.alive() && later.alive() &&
                distance(soldier.position(), later.position()) <
                    fastestGlide * secondsAt(next.tick - first)) {
                soldier.body.position = mix(soldier.body.position, later.body.position, share);
            }
        }
        if (tick > first) {
            quantise(frame);
        }
        recording_->add(std::move(frame));
        pending_->events.clear();
        pending_->decisions.clear();
    }
}

void CaptureFrames::finish() {
    if (pending_) {
        recording_->add(*std::exchange(pending_, std::nullopt));
    }
}

} // namespace sandtable
