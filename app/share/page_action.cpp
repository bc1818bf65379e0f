#include "app/session/behaviour_words.hpp"
#include "app/session/blunder_scan.hpp"
#include "app/session/words.hpp"
#include "app/share/page_parts.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/io/text.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

using Tracks = std::map<std::string_view, Track>;

void writeTracks(JsonWriter& json, const Tracks& tracks) {
    json.key("tracks").beginObject();
    for (const auto& [name, track] : tracks) {
        track.write(json.key(name));
    }
    json.endObject();
}

/// Each to a tenth, between commas.
std::string numbersText(std::span<const float> numbers) {
    return fmt::format("{:.1f}", fmt::join(numbers, ","));
}

/// A line for each action that runs or is suspended: its name, its state and its reason, between tabs.
std::string actionsText(const Frame& frame, const ai::SoldierSnapshot& mind) {
    std::string text;
    for (const words::ActionLine& line : words::actionLines(frame, mind)) {
        if (line.state == ai::ActionState::Running || line.state == ai::ActionState::Suspended) {
            text += fmt::format("{}\t{}\t{}\n", asTitle(line.name), nameOf(line.state), line.why);
        }
    }
    return text;
}

/// A line for each mode of each weapon: its name, its score and its terms, between tabs.
std::string weaponsText(const Rules& rules, const ai::WeaponChoice& choice) {
    std::string text;
    for (const ai::WeaponRating& rating : choice.options) {
        text += fmt::format("{}\t{:.2f}\t{}\n", words::weapon(rules, rating.option), rating.score,
                            words::grounds(rating));
    }
    return text;
}

/// Gathers the frames of a fight into tracks and lists.
class ActionGatherer {
public:
    explicit ActionGatherer(const Recording& recording)
        : recording_(recording), roster_(recording.roster()), map_(recording.level().map),
          soldiers_(roster_.size()) {}

    void add(const Frame& frame) {
        tick_ = frame.tick;
        for (const SoldierFrame& soldier : frame.soldiers) {
            addBody(soldier, soldiers_[soldier.id.index()]);
        }
        for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
            addMind(frame, mind, soldiers_[mind.id.index()]);
        }
        for (auto& [id, squad] : squads_) {
            squad.tracks["present"].set(tick_, frame.squad(id) != nullptr ? 1 : 0);
        }
        for (const ai::SquadSnapshot& squad : frame.minds.squads) {
            addSquad(squad);
        }
        std::string barriers;
        for (const BarrierFrame& barrier : frame.barriers) {
            barriers += fmt::format("{}\t{}\n", barrier.id.index(), nameOf(barrier.state));
        }
        say(shared_, "barriers", std::move(barriers));
        say(shared_, "result", frame.result ? words::result(recording_.level(), *frame.result) : "");
        addMissiles(frame);
    }

    void write(JsonWriter& json) {
        json.key("soldiers").beginArray();
        for (std::size_t i = 0; i < soldiers_.size(); ++i) {
            const SoldierId id = SoldierId::fromIndex(i);
            json.beginObject()
                .key("id")
                .id(map_.shown(id))
                .key("name")
                .text(words::soldier(roster_, id))
                .key("team")
                .integer(roster_.teamOf(id).index());
            writeTracks(json.key("health").number(roster_.kitOf(id).health), soldiers_[i]);
            json.endObject();
        }
        json.endArray().key("squads").beginArray();
        for (const auto& [id, squad] : squads_) {
            writeTracks(json.beginObject()
                            .key("id")
                            .id(id)
                            .key("name")
                            .text(asTitle(originOf(id).name))
                            .key("team")
                            .integer(squad.team.index()),
                        squad.tracks);
            json.endObject();
        }
        writeTracks(json.endArray(), shared_);
        json.key("flashes").raw(flashes_.endArray().str()).key("grenades").raw(grenades_.endArray().str());
        phrases_.write(json.key("phrases"));
    }

private:
    struct SquadTracks {
        TeamId team;
        Tracks tracks;
    };

    static JsonWriter openList() {
        JsonWriter json;
        json.beginArray();
        return json;
    }

    const MapSquad& originOf(SquadId id) const {
        return map_.squads[std::min(recording_.history().origin(id).index(), map_.squads.size() - 1)];
    }
    void say(Tracks& tracks, std::string_view name, std::string text) {
        tracks[name].set(tick_, phrases_.numberOf(std::move(text)));
    }
    void count(Tracks& tracks, std::string_view name, float value) const {
        tracks[name].set(tick_, std::lround(value));
    }
    Storey storeyOf(Vec3 place) const { return layered_ ? map_.storeyAt(place.z) : 0; }

    void addBody(const SoldierFrame& soldier, Tracks& tracks) {
        const ai::Body& body = soldier.body;
        count(tracks, "present", soldier.removed ? 0 : 1);
        count(tracks, "x", body.position.x * 50);
        count(tracks, "y", body.position.y * 50);
        count(tracks, "facing", body.facing);
        count(tracks, "health", std::ceil(body.health));
        count(tracks, "crouched", body.stance == ai::Stance::Crouch ? 1 : 0);
        tracks["storey"].set(tick_, storeyOf(body.position));
        say(tracks, "inHand", body.weapon ? words::weapon(map_.rules, soldier.arms.hand) : "");
    }

    void addMind(const Frame& frame, const ai::SoldierSnapshot& mind, Tracks& tracks) {
        constexpr Seconds calloutLasts = 1.8F;
        const auto reason = [](ai::Reason why) {
            return std::string(why != ai::Reason::None ? describe(why) : "");
        };
        tracks["squad"].set(tick_, mind.squad.value);
        tracks["lane"].set(tick_, mind.lane.value_or(-1) + 1);
        say(tracks, "doing",
            words::doing(roster_, mind) + (mind.role == ai::Role::Idle ? "" : ", as " + words::role(mind)));
        say(tracks, "notFiring", reason(mind.notFiring));
        say(tracks, "notMoving", reason(mind.notMoving));
        say(tracks, "actions", actionsText(frame, mind));
        say(tracks, "confidence",
            fmt::format("{}\t{:.2f}\t{}", asTitle(nameOf(mind.confidence)), mind.odds.value,
                        words::terms(mind.odds.terms)));
        say(tracks, "weapons", weaponsText(map_.rules, mind.weapons));
        say(tracks, "weaponPath", validUtf8(mind.weapons.grounds));
        count(tracks, "voted", mind.weapons.voted ? 1 : 0);
        count(tracks, "aimError", mind.aim.active ? mind.aim.error * 10 : 0);
        count(tracks, "firesBelow", mind.aim.active ? mind.aim.firesBelow * 10 : 0);
        count(tracks, "aimRange",
              mind.aim.active ? groundDistance(mind.aim.point, frame.soldier(mind.id)->body.position) : 0);
        say(tracks, "aimTerms", mind.aim.active ? words::terms(mind.aim.terms) : "");
        const Faction& faction = map_.rules.faction(frame.squad(mind.squad)->faction);
        say(tracks, "callout",
            std::string(mind.calloutAge < calloutLasts ? words::callout(faction, mind.callout) : ""));
        std::vector<float> path;
        std::ranges::for_each(mind.path, [&](Vec3 corner) { path.insert(path.end(), {corner.x, corner.y}); });
        say(tracks, "path", numbersText(path));
    }

    void addSquad(const ai::SquadSnapshot& squad) {
        squads_[squad.id].team = squad.team;
        Tracks& tracks = squads_[squad.id].tracks;
        count(tracks, "present", 1);
        say(tracks, "state", words::state(originOf(squad.id), squad.state));
        say(tracks, "status", words::squadStatus(originOf(squad.id), squad));
        say(tracks, "reason", std::string(squad.reason != ai::Reason::None ? describe(squad.reason) : ""));
        std::vector<float> line;
        if (const std::optional<ai::Frontline>& f = squad.frontline; f && !squad.closeQuarters) {
            line = {f->origin.x,
                    f->origin.y,
                    headingOf(f->direction),
                    f->width,
                    f->ownDepth,
                    f->neutralDepth,
                    f->enemyDepth,
                    f->enemyWidth,
                    f->enemyOffset,
                    static_cast<float>(f->lanes)};
        }
        say(tracks, "line", numbersText(line));
        std::vector<float> portals;
        for (const ai::PortalPlace& portal :
             squad.closeQuarters ? std::span(squad.approaches) : std::span<const ai::PortalPlace>()) {
            portals.insert(portals.end(), {portal.position.x, portal.position.y, headingOf(portal.direction),
                                           static_cast<float>(storeyOf(portal.position))});
        }
        say(tracks, "portals", numbersText(portals));
    }

    void addMissiles(const Frame& frame) {
        for (const Event& event : frame.events) {
            if (event.type == EventType::Shot || event.type == EventType::Hit ||
                event.type == EventType::Explosion) {
                const SoldierId who = event.type == EventType::Hit ? event.other : event.agent;
                flashes_.beginObject()
                    .key("tick")
                    .integer(tick_)
                    .key("kind")
                    .text(nameOf(event.type))
                    .key("soldier")
                    .integer(who.value);
                flashes_.key("from")
                    .point(event.from.xy(), 1)
                    .key("to")
                    .point(event.to.xy(), 1)
                    .key("radius")
                    .number(event.radius)
                    .endObject();
            }
        }
        for (const ProjectileFrame& grenade : frame.projectiles) {
            const ModeDef& mode = map_.rules.mode(grenade.weapon);
            const Tick thrown = tick_ - static_cast<Tick>(grenade.age);
            if (mode.grenade() && thrown_.emplace(grenade.shooter, thrown).second) {
                grenades_.beginObject()
                    .key("tick")
                    .integer(thrown)
                    .key("radius")
                    .number(std::max(mode.blastRadius, mode.smokeRadius))
                    .key("path")
                    .beginArray();
                const Metres floor = std::ranges::min(grenade.path, {}, &Vec3::z).z;
                std::ranges::for_each(grenade.path, [&](Vec3 at) {
                    grenades_.number(at.x, 1).number(at.y, 1).number(at.z - floor, 1);
                });
                grenades_.endArray().endObject();
            }
        }
        std::vector<float> clouds;
        for (const SmokeCloud& cloud : frame.clouds) {
            clouds.insert(clouds.end(), {cloud.centre.x, cloud.centre.y, cloud.radiusAt(tick_)});
        }
        say(shared_, "smoke", numbersText(clouds));
    }

    const Recording& recording_;
    const Roster& roster_;
    const Map& map_;
    bool layered_ = map_.layered();
    Tick tick_ = 0;
    Phrasebook phrases_;
    std::vector<Tracks> soldiers_; ///< By id.
    std::map<SquadId, SquadTracks> squads_;
    Tracks shared_;
    JsonWriter flashes_ = openList();
    JsonWriter grenades_ = openList();
    std::set<std::pair<SoldierId, Tick>> thrown_;
};

/// The events, findings and bookmarks of the timeline.
void writeMarks(JsonWriter& json, const Recording& recording, std::span<const Blunder> blunders,
                const PageOptions& options) {
    const Map& map = recording.level().map;
    const auto mark = [&](Tick tick, std::string_view kind, SoldierId soldier, const std::string& text) {
        if (tick >= options.first && tick <= options.last) {
            json.beginObject()
                .key("tick")
                .integer(tick)
                .key("kind")
                .text(kind)
                .key("soldier")
                .integer(soldier.value)
                .key("text")
                .text(text)
                .endObject();
        }
    };
    json.key("marks").beginArray();
    for (const auto& [tick, event] : recording.history().landmarks()) {
        mark(tick, nameOf(event.type), event.agent, words::event(recording.roster(), event));
    }
    for (const Blunder& blunder : blunders) {
        mark(blunder.tick, "finding", blunder.soldier, describe(blunder, &map));
    }
    for (const Bookmark& bookmark : recording.bookmarks) {
        mark(bookmark.tick, "bookmark", {}, bookmark.note);
    }
    json.endArray();
}

} // namespace

void writeAction(JsonWriter& json, const Recording& recording, const PageOptions& options) {
    ActionGatherer gatherer(recording);
    BlunderScan scan(recording);
    // A blunder takes a while to show, so the search starts at the beginning.
    for (Tick tick = recording.first(); tick <= options.last; ++tick) {
        scan.step(recording);
        if (tick >= options.first) {
            gatherer.add(recording.at(tick));
        }
        recording.tidy();
    }
    gatherer.write(json);
    writeMarks(json, recording, scan.found(), options);
}

} // namespace sandtable
