#include "squad/covering.hpp"

namespace sandtable::ai {
namespace {

template <class Test>
Soldier* nearestWho(const Party& party, Vec3 to, Test test) {
    Soldier* nearest = nullptr;
    for (Soldier* member : party.members) {
        if (test(*member) && (nearest == nullptr || groundDistance(member->position(), to) <
                                                        groundDistance(nearest->position(), to))) {
            nearest = member;
        }
    }
    return nearest;
}

/// Whether someone can see an enemy from head to foot.
bool enemyInTheOpen(const Party& party) {
    return std::any_of(party.members.begin(), party.members.end(), [](const Soldier* member) {
        bool found = false;
        member->memory().forEachInView([&](const Threat& t) { found = found || t.visibility > 0.9F; });
        return found;
    });
}

void takeTurns(const Context& ctx, const Party& party) {
    const auto drawsFire = [&](const Soldier* s) {
        return s->body().suppression > ctx.tuning.drawsFireAbove;
    };
    const auto unnoticed = [&](const Soldier* s) {
        return !drawsFire(s) && ctx.since(s->lastUnderFire()) > 0.6F;
    };
    const bool answered = std::any_of(party.members.begin(), party.members.end(), [&](const Soldier* s) {
        return unnoticed(s) && s->inPosition() && ctx.since(s->lastShotChance()) < 4;
    });
    const bool needed =
        party.members.size() > 1 &&
        (std::any_of(party.members.begin(), party.members.end(), drawsFire) || enemyInTheOpen(party));
    for (Soldier* member : party.members) {
        const Turn turn = needed && unnoticed(member) ? Turn::Up : Turn::His;
        member->order().turn = answered && drawsFire(member) ? Turn::Down : turn;
    }
}

} // namespace

bool onTheMove(const Soldier& soldier) {
    return !soldier.inPosition() && soldier.order().role != Role::Coverer;
}

void directFire(const Context& ctx, const Party& party, const Clusters& clusters) {
    const Threat* flanker = party.memory.find(clusters.flanker(party.centre()));
    Soldier* guard = flanker != nullptr ? nearestWho(party, flanker->position(),
                                                     [](const Soldier& s) { return s.inPosition(); })
                                        : nullptr;
    if (guard != nullptr && std::none_of(party.members.begin(), party.members.end(),
                                         [](const Soldier* s) { return bool(s->order().assigned); })) {
        guard->voice().mention(ctx.now, Callout::OnOurFlank);
    }
    takeTurns(ctx, party);
    for (Soldier* member : party.members) {
        Order& order = member->order();
        const Soldier* runner = order.role == Role::Coverer && member != guard
                                    ? nearestWho(party, member->position(), onTheMove)
                                    : nullptr;
        order.covering = runner != nullptr ? runner->id() : SoldierId{};
        order.playerFlanks = clusters.playerFlanks(ctx);
        order.assigned = member == guard ? flanker->id : SoldierId{};
    }
}

} // namespace sandtable::ai
