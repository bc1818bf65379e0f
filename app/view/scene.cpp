#include "app/view/scene.hpp"
#include "app/session/explanation.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {

Scene::Scene(const Session& session, const Scenery& fixed, Tick tick, float between)
    : level(session.level()), scenery(fixed), recording(session.recording()), history(recording.history()),
      roster(recording.roster()), rules(recording.rosterAt(tick).rules()), frame(recording.at(tick)),
      before(recording.at(tick - 1)), blend(between), selected(session.selected()),
      probe(session.probe().reading()) {
    const Branch& branch = session.branch();
    if (branch.original() != nullptr && tick > branch.branchedAt() && tick <= branch.original()->last()) {
        original = &branch.original()->at(tick);
    }
}

Tuning Scene::tuningOf(SoldierId id) const {
    return tuned(rules.tuning, settingsOf(recording.rosterAt(frame.tick), frame, id));
}

Tier Scene::tierOf(SoldierId id) const {
    const SoldierFrame* soldier = scenery.plan.layered() ? frame.soldier(id) : nullptr;
    return soldier != nullptr ? tierOf(soldier->body.position) : Tier::Shown;
}

bool Scene::elsewhere(const Ring& outline, Storey own) const {
    if (!scenery.plan.layered() || own >= storey) {
        return own > storey;
    }
    return level.map.storeyAt(groundAt(ai::interiorPoint(outline)).z) > own;
}

bool Scene::overElsewhere(Vec3 point) const {
    if (!scenery.plan.layered()) {
        return false;
    }
    // A capture has no floors to ask.
    const Metres floor = level.map.host ? level.map.heightOf(level.map.storeyAt(point.z - 1))
                                        : level.terrain.floorUnder(point.raised(0.1F));
    return elsewhere(Vec3{point.xy(), std::max(floor, 0.0F)});
}

BarrierFrame Scene::barrier(ObstacleId id) const {
    const BarrierFrame* changed = frame.barrier(id);
    return changed != nullptr ? *changed : BarrierFrame{id, level.map.obstacle(id).state};
}

std::string Scene::nameOf(SquadId id) const {
    if (level.map.host && id.index() < level.map.squads.size()) {
        return asTitle(level.map.squads[id.index()].name);
    }
    return asTitle(squad(id).name) + (history.origin(id) != id ? " " + std::to_string(id.value) : "");
}

SquadId Scene::lastSquadOf(SoldierId id) const {
    // He may come back later, in a squad that does not exist yet.
    const auto last = history.squads().find(history.lastSquadOf(id));
    return last != history.squads().end() && last->second.states.front().tick <= frame.tick
               ? last->first
               : roster.firstSquadOf(id);
}

Vec2 Scene::positionOf(SoldierId id) const {
    const SoldierFrame* earlier = before.soldier(id);
    const Vec2 now = frame.soldier(id) != nullptr ? frame.soldier(id)->position() : Vec2{};
    return earlier != nullptr ? mix(earlier->position(), now, blend) : now;
}

const ai::SquadSnapshot* Scene::focusSquad() const {
    const ai::SoldierSnapshot* mind = selectedMind();
    const ai::SquadSnapshot* own = mind != nullptr ? frame.squad(mind->squad) : nullptr;
    if (own != nullptr && own->frontline) {
        return own;
    }
    const std::vector<ai::SquadSnapshot>& squads = frame.minds.squads;
    const auto found = std::find_if(squads.begin(), squads.end(),
                                    [](const ai::SquadSnapshot& squad) { return squad.frontline; });
    return found != squads.end() ? &*found : nullptr;
}

} // namespace sandtable
