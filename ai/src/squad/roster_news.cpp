#include "squad/roster.hpp"

namespace sandtable::ai {

// How squads tell each other what they know.

namespace {

bool hasRadio(const Squad& squad) {
    return !squad.empty() && squad.members()[0]->placed() && squad.def().control != Control::Dummy &&
           squad.def().control != Control::Civilian;
}

} // namespace

bool Roster::inTouch(const Context& ctx, const Squad& teller, const Squad& listener) {
    const auto follows = [&](const Squad& companions, const Squad& other) {
        const Leader leader = companions.def().follows;
        return leader.soldier ? std::ranges::count(other.members(), leader.soldier, &Soldier::id) > 0
                              : leader.squad && successorOf(leader.squad) == &other;
    };
    return &teller != &listener && hasRadio(listener) &&
           ctx.alliances.allied(teller.def().team, listener.def().team) &&
           length(teller.members()[0]->position() - listener.members()[0]->position()) <=
               ctx.tuning.allyRange &&
           (teller.def().team != listener.def().team || ctx.tuning.ownTeamAllied > 0 ||
            follows(teller, listener) || follows(listener, teller));
}

void Roster::passNews(const Context& ctx) {
    if (ctx.since(newsPassed_) < thinkInterval) {
        return;
    }
    newsPassed_ = ctx.now;
    const bool anyListen = !ctx.alliances.empty() ||
                           std::ranges::any_of(squads_, [](const Squad& s) { return bool(s.def().follows); });
    for (Squad& teller : squads_) {
        const Context theirs = ctx.tunedBy(teller.tuning().get());
        if (!hasRadio(teller) || !(anyListen || theirs.tuning.ownTeamAllied > 0)) {
            continue;
        }
        if (teller.bulletin && ctx.since(teller.bulletinTaken) >= theirs.tuning.allyDelay) {
            for (Squad& listener : squads_) {
                inTouch(theirs, teller, listener) ? listener.hear(theirs, *teller.bulletin) : void();
            }
            teller.bulletin.reset();
        }
        // Only news that is fresher than its last bulletin is worth another, so none goes round for ever.
        if (!teller.bulletin && teller.memory().latestNews() > teller.bulletinTaken &&
            !teller.memory().threats().empty()) {
            teller.bulletin = teller.memory();
            teller.bulletinTaken = ctx.now;
        }
    }
}

} // namespace sandtable::ai
