#include "engine/replay/frame_block.hpp"

#include "engine/fight/frame_fields.hpp"

namespace sandtable {
namespace {

/// A large fight's blocks are shorter, so that reading one takes little time or memory.
constexpr std::size_t heaviestBlock = std::size_t{12} << 20U;

void require(bool sound, const char* what) {
    if (!sound) {
        throw CorruptData(std::string("a frame has an impossible ") + what);
    }
}

bool named(ai::WeaponMode option) {
    return option.weapon || !option.mode;
}

bool named(const ai::Subject& subject) {
    const auto* soldier = std::get_if<SoldierId>(&subject);
    const auto* weapon = std::get_if<ai::WeaponMode>(&subject);
    return (soldier == nullptr || *soldier) && (weapon == nullptr || weapon->weapon);
}

template <class List, class Test>
bool all(const List& list, Test test) {
    return std::all_of(list.begin(), list.end(), test);
}

template <class Item>
bool ascending(const std::vector<Item>& items) {
    return (items.empty() || items[0].id) &&
           std::adjacent_find(items.begin(), items.end(),
                              [](const Item& a, const Item& b) { return a.id >= b.id; }) == items.end();
}

void checkOutline(const Frame& frame, const Roster& roster) {
    const auto drawable = [](const std::optional<ai::Frontline>& line) {
        return !line || (line->lanes > 0 && line->lanes <= static_cast<int>(mostSoldiers));
    };
    require(ascending(frame.minds.squads) &&
                all(frame.minds.squads,
                    [&](const ai::SquadSnapshot& s) {
                        return s.team && !s.members.empty() &&
                               all(s.members, [](SoldierId id) { return bool(id); }) &&
                               drawable(s.frontline) && drawable(s.rawFrontline) &&
                               all(s.clusters, [](const ai::Cluster& c) { return bool(c.team); });
                    }),
            "squad");
    require(all(frame.events,
                [&](const Event& e) {
                    const bool wound = e.type == EventType::Hit || e.type == EventType::Death;
                    const bool fired = e.type == EventType::Shot || e.type == EventType::Pellet ||
                                       e.type == EventType::Throw;
                    const bool scripted = (e.type == EventType::Trigger && e.trigger) ||
                                          (e.type == EventType::Door && e.obstacle);
                    return (e.agent || scripted) && e.obstacle.value <= roster.level().map.obstacles.size() &&
                           e.trigger.value <= roster.level().map.triggers.size() && named(e.weapon) &&
                           (!wound || e.other) && (!fired || e.weapon.weapon);
                }),
            "event");
    require(all(frame.decisions,
                [&](const ai::Decision& d) {
                    return roster.size() > 0 && d.squad && named(d.choice.subject) &&
                           (!d.runnerUp || named(d.runnerUp->subject)) &&
                           all(d.vetoes, [](const ai::Veto& v) { return named(v.subject); });
                }),
            "decision");
    require(ascending(frame.barriers) && (frame.barriers.empty() || frame.barriers.back().id.value <=
                                                                        roster.level().map.obstacles.size()),
            "barrier");
    require(frame.objectives.size() <= roster.level().map.objectives.size(), "objective");
    require(frame.triggers.size() <= roster.level().map.triggers.size(), "trigger");
}

void checkWhole(const Frame& frame) {
    const auto there = [&](SoldierId id) { return id.index() < frame.soldiers.size(); };
    require(ascending(frame.soldiers) &&
                all(frame.soldiers,
                    [&](const SoldierFrame& s) {
                        return there(s.id) && s.team && named(s.arms.hand) &&
                               all(s.weapons, [](const ai::CarriedWeapon& w) { return bool(w.id); }) &&
                               all(s.sight, [&](const SightCheck& c) { return there(c.enemy); });
                    }),
            "soldier");
    require(ascending(frame.minds.soldiers) &&
                all(frame.minds.soldiers,
                    [&](const ai::SoldierSnapshot& m) {
                        return there(m.id) && frame.squad(m.squad) != nullptr &&
                               (m.actions.empty() || m.actions.size() == frame.minds.actions.size()) &&
                               all(m.beliefs, [&](const ai::Belief& b) { return there(b.id); }) &&
                               all(m.weapons.options,
                                   [](const ai::WeaponRating& r) { return bool(r.option.weapon); });
                    }),
            "mind");
    require(all(frame.minds.squads,
                [&](const ai::SquadSnapshot& s) {
                    return all(s.members, [&](SoldierId id) { return frame.mind(id) != nullptr; });
                }),
            "member");
    require(all(frame.projectiles,
                [&](const ProjectileFrame& p) {
                    return there(p.shooter) && p.weapon.weapon && p.age < p.path.size();
                }),
            "projectile");
    const ai::GroundSnapshot& ground = frame.minds.ground;
    require(all(ground.pictures,
                [&](const ai::TeamPicture& p) {
                    return p.enemyMayBe.size() == ground.patches.size() &&
                           p.lookedAt.size() == ground.patches.size();
                }),
            "picture of the ground");
    require(all(frame.clouds,
                [&](const SmokeCloud& c) { return c.began >= 0 && c.began <= frame.tick && c.ends >= 0; }),
            "cloud");
    require(!frame.player ||
                (frame.mind(frame.player->soldier) != nullptr && named(frame.player->arms.hand) &&
                 all(frame.player->weapons, [](const ai::CarriedWeapon& w) { return bool(w.id); })),
            "player");
}

struct Outline {
    Frame frame;
};

template <class L>
void fields(Walker<L>& walker, Outline& outline) {
    outlineFields(walker, outline.frame);
}

struct AimError {
    ai::AimReading reading;
};
struct Aimer {
    SoldierId id;
    AimError aim;
};
struct Aims {
    Tick tick = 0;
    std::vector<Aimer> minds;
};

template <class L>
void fields(Walker<L>& walker, AimError& aim) {
    aimErrorFields(walker, aim.reading);
}

template <class L>
void fields(Walker<L>& walker, Aimer& aimer) {
    walker("id", aimer.id);
    walker.keyBy(aimer.id.value);
    walker("aim", aimer.aim);
    walker.keyBy(0);
}

template <class L>
void fields(Walker<L>& walker, Aims& aims) {
    walker("tick", aims.tick);
    walker("minds", aims.minds);
}

Frame nextFrame(ColumnReader& reader, Detail detail) {
    if (detail != Detail::Aims) {
        return detail == Detail::Whole ? reader.next<Frame>() : reader.next<Outline>().frame;
    }
    const auto aims = reader.next<Aims>();
    require(aims.minds.size() <= mostSoldiers && ascending(aims.minds), "mind");
    Frame frame;
    frame.tick = aims.tick;
    frame.minds.soldiers.resize(aims.minds.size());
    for (std::size_t i = 0; i < aims.minds.size(); ++i) {
        frame.minds.soldiers[i].id = aims.minds[i].id;
        frame.minds.soldiers[i].aim = aims.minds[i].aim.reading;
    }
    return frame;
}

} // namespace

std::vector<FrameBlockPtr> packFrames(std::span<const Frame> frames) {
    std::vector<FrameBlockPtr> blocks;
    while (!frames.empty()) {
        ColumnWriter columns;
        const Tick first = frames.front().tick;
        Tick count = 0;
        for (; !frames.empty() && count < longestBlock && columns.weight() <= heaviestBlock; ++count) {
            columns.add(frames.front());
            frames = frames.subspan(1);
        }
        blocks.push_back(std::make_shared<const FrameBlock>(
            FrameBlock{first, count, compress(columns.bytes()), Vocabulary::current()}));
    }
    return blocks;
}

void checkFrame(const Frame& frame, const Roster& roster) {
    checkOutline(frame, roster);
    checkWhole(frame);
}

std::vector<Frame> unpackFrames(const FrameBlock& block, const Roster& roster, Detail detail) {
    const Map& map = roster.level().map;
    const std::string bytes = expand(block.packed);
    ColumnReader reader(bytes, *block.vocabulary,
                        {roster.size(), map.teams.size(), map.rules.weapons.size(), map.zones.size(),
                         2 * heaviestBlock + 16'384 * roster.size()});
    std::vector<Frame> frames;
    frames.reserve(static_cast<std::size_t>(block.count));
    for (Tick tick = block.first; tick < block.end(); ++tick) {
        frames.push_back(nextFrame(reader, detail));
        require(frames.back().tick == tick, "tick");
        checkOutline(frames.back(), roster);
        if (detail == Detail::Whole) {
            checkWhole(frames.back());
        }
    }
    return frames;
}

} // namespace sandtable
