#include "engine/fight/trace.hpp"

#include "engine/content/map/map.hpp"
#include "engine/fight/json_writer.hpp"

#include <sandtable/ai/selector.hpp>
#include <sandtable/core/weapon_rating.hpp>

namespace sandtable {
namespace {

void writeWeapon(JsonWriter& json, const Map& map, ai::WeaponMode option) {
    json.key("weapon");
    option.weapon ? json.text(map.rules.weapon(option.weapon).name) : json.null();
    if (option.mode && !map.rules.mode(option).name.empty()) {
        json.key("mode").text(map.rules.mode(option).name);
    }
}

void writeAgent(JsonWriter& json, const Map& map, const SoldierFrame& soldier,
                const ai::SoldierSnapshot& mind) {
    json.beginObject()
        .key("id")
        .id(map.shown(soldier.id))
        .key("team")
        .text(map.teams[soldier.team.index()])
        .key("squad")
        .id(map.shown(mind.squad));
    json.key("pos").point(soldier.position()).key("health").number(soldier.body.health);
    json.key("role")
        .text(nameOf(mind.role))
        .key("action")
        .text(nameOf(mind.action))
        .key("target")
        .id(map.shown(mind.target));
    json.key("facing").number(soldier.body.facing, 1).key("stance").text(nameOf(soldier.body.stance));
    const ai::WeaponMode hand = soldier.arms.hand;
    const ai::Ammo ammo = hand.weapon ? soldier.inHand().ammoFor(map.rules.mode(hand)) : ai::Ammo{};
    json.key("z")
        .number(soldier.body.position.z)
        .key("storey")
        .integer(map.storeyAt(soldier.body.position.z))
        .key("weapon_state")
        .text(nameOf(soldier.arms.state));
    json.key("rounds").integer(ammo.rounds).key("spare").integer(ammo.spare).key("cover").id(mind.cover);
    json.key("confidence").text(nameOf(mind.confidence)).key("suppression").number(soldier.body.suppression);
    json.key("alertness").text(nameOf(mind.alertness));
    json.key("lane");
    mind.lane ? json.integer(*mind.lane) : json.null();
    json.key("in_contact").boolean(mind.inContact).key("covering").id(map.shown(mind.covering));
    writeWeapon(json, map, hand);
    json.key("aim_error").number(mind.aim.error).key("fitness").beginObject();
    for (const ai::CarriedWeapon& weapon :
         mind.weapons.options.empty() ? std::span<const ai::CarriedWeapon>() : soldier.weapons) {
        const ai::WeaponRating* best = ai::bestModeOf(mind.weapons.options, weapon.id);
        json.key(map.rules.weapon(weapon.id).name).number(best != nullptr ? best->score : 0);
    }
    json.endObject().endObject();
}

void writeFrontline(JsonWriter& json, const ai::Frontline& line) {
    json.beginObject().key("direction").point(line.direction, 4).key("width").number(line.width);
    json.key("mode").text(nameOf(line.mode)).key("lanes").integer(line.lanes);
    for (const auto& area : {std::pair{"neutral", line.neutralArea()}, {"enemy", line.enemyArea()}}) {
        json.key(area.first).beginArray();
        for (const Vec2 corner : area.second) {
            json.point(corner);
        }
        json.endArray();
    }
    json.endObject();
}

void writeSquad(JsonWriter& json, const Map& map, const Frame& frame, const ai::SquadSnapshot& squad) {
    json.beginObject()
        .key("id")
        .id(map.shown(squad.id))
        .key("team")
        .text(map.teams[squad.team.index()])
        .key("members")
        .beginArray();
    for (const SoldierId member : squad.members) {
        json.id(map.shown(member));
    }
    json.endArray().key("state");
    squad.state ? json.text(nameOf(*squad.state)) : json.null();
    json.key("reason").text(describe(squad.reason));
    if (squad.faction) {
        json.key("faction").text(map.rules.faction(squad.faction).name).key("fire").text(nameOf(squad.fire));
        json.key("holds_fire")
            .boolean(squad.holdsFire != ai::Reason::None)
            .key("leader")
            .id(map.shown(squad.leader));
    }
    // A recording from before there were actions and manoeuvres has no table of them.
    if (!frame.minds.actions.empty()) {
        json.key("manoeuvres").beginArray();
        for (const ai::ManoeuvreReport& manoeuvre : squad.manoeuvres) {
            manoeuvre.state == ai::ManoeuvreState::Running ? void(json.text(manoeuvre.name)) : void();
        }
        json.endArray();
    }
    json.key("ghosts").beginArray();
    for (const ai::Ghost& ghost : squad.ghosts) {
        json.point(ghost.position);
    }
    json.endArray().key("clusters").beginArray();
    for (const ai::Cluster& cluster : squad.clusters) {
        json.beginObject()
            .key("kind")
            .text(nameOf(cluster.kind))
            .key("size")
            .integer(cluster.size)
            .key("pos")
            .point(cluster.centre)
            .endObject();
    }
    json.endArray().key("confidence").text(nameOf(squad.confidence)).key("frontline");
    if (squad.frontline) {
        writeFrontline(json, *squad.frontline);
    } else {
        json.null();
    }
    json.endObject();
}

void writeTriggers(JsonWriter& json, const Map& map, const Frame& frame) {
    json.key("triggers").beginArray();
    for (std::size_t i = 0; i < frame.triggers.size(); ++i) {
        json.beginObject()
            .key("name")
            .text(map.triggers[i].name)
            .key("fired")
            .integer(frame.triggers[i].fired)
            .key("met")
            .beginArray();
        std::size_t bit = 0;
        map.triggers[i].condition.forEach(
            [&](const TriggerCondition& /*each*/) { json.boolean(frame.triggers[i].holds(bit++)); });
        json.endArray().endObject();
    }
    json.endArray();
}

void writeEvent(JsonWriter& json, const Map& map, Tick tick, const Event& event) {
    json.beginObject()
        .key("tick")
        .integer(tick)
        .key("type")
        .text(nameOf(event.type))
        .key("agent")
        .id(map.shown(event.agent));
    writeWeapon(json, map, event.weapon);
    if (event.type == EventType::Hit) {
        json.key("target")
            .id(map.shown(event.other))
            .key("damage")
            .number(event.damage)
            .key("part")
            .text(nameOf(event.part));
    } else if (event.type == EventType::Death) {
        json.key("killer").id(map.shown(event.killer()));
    } else if (event.trigger) {
        json.key("trigger").text(map.triggers[event.trigger.index()].name);
    } else if (event.obstacle) {
        const Obstacle& obstacle = map.obstacle(event.obstacle);
        json.key("obstacle").id(event.obstacle).key("name");
        obstacle.name.empty() ? json.null() : json.text(obstacle.name);
        if (event.type == EventType::Door) {
            json.key("state").text(nameOf(event.state)).key("breached").boolean(event.forced);
        }
    } else if (event.joined) {
        json.key("from").id(map.shown(event.left)).key("squad").id(map.shown(event.joined));
    }
    json.key("pos").point(event.from.xy()).key("z").number(event.from.z);
    if (event.type == EventType::Shot || event.type == EventType::Throw) {
        json.key("to").point(event.to.xy());
    }
    json.endObject();
}

} // namespace

void Trace::addEvents(Tick tick, std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.type != EventType::Pellet) {
            quantise(events_.emplace_back(tick, event).second);
        }
    }
}

std::string Trace::line(const Frame& frame) {
    JsonWriter json;
    json.beginObject()
        .key("tick")
        .integer(frame.tick)
        .key("t")
        .number(secondsAt(frame.tick), 3)
        .key("hash")
        .hash(frame.hash);
    json.key("agents").beginArray();
    for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
        writeAgent(json, map_, *frame.soldier(mind.id), mind);
    }
    json.endArray().key("squads").beginArray();
    for (const ai::SquadSnapshot& squad : frame.minds.squads) {
        writeSquad(json, map_, frame, squad);
    }
    json.endArray().key("objectives").beginArray();
    for (const ObjectiveStatus& objective : frame.objectives) {
        json.beginObject().key("team");
        objective.team ? json.text(map_.teams[objective.team.index()]) : json.null();
        json.key("progress")
            .number(objective.progress, 3)
            .key("contested")
            .boolean(objective.contested)
            .endObject();
    }
    json.endArray();
    if (!frame.triggers.empty()) {
        writeTriggers(json, map_, frame);
    }
    json.key("player").id(frame.player ? frame.player->soldier : SoldierId{}).key("events").beginArray();
    for (const auto& entry : events_) {
        writeEvent(json, map_, entry.first, entry.second);
    }
    events_.clear();
    return json.endArray().endObject().str() + "\n";
}

} // namespace sandtable
