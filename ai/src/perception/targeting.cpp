#include "perception/targeting.hpp"

namespace sandtable::ai {
namespace {

Option rate(const Context& ctx, const Body& self, const Threat& threat, bool current, bool assigned) {
    const Vec2 offset = self.position.xy() - threat.position().xy();
    // A soldier who ducks keeps in mind whom he could see a moment ago.
    const float glimpse = 0.4F * clamp01(1 - ctx.since(threat.lastSeen) / 4);
    const bool facingUs = threat.inView() && dot(direction(threat.body.facing), unit(offset)) > 0.97F;
    const Terms terms{
        {TermId::InView, threat.inView() ? 0.8F + 0.4F * threat.visibility : glimpse},
        {TermId::Nearness, 20 / (12 + length(self.position - threat.position()))},
        {TermId::Danger, facingUs ? 0.15F : 0},
        {TermId::Wounded, 0.15F * clamp01(1 - threat.body.health / 100)},
        {TermId::Freshness, 0.4F * clamp01(1 - ctx.since(threat.updated) / 12)},
        {TermId::Assigned, assigned ? ctx.tuning.targetAssigned : 0},
        {TermId::Current, current ? ctx.tuning.targetMargin : 0},
    };
    return {threat.id, sum(terms), terms};
}

} // namespace

void Targeting::think(const Context& ctx, Author author, const Body& self, const Memory& memory,
                      SoldierId assigned) {
    const Threat* current = memory.find(target_);
    const bool gone = current == nullptr || current->vacated;
    if (!gone && ctx.since(chosen_) < ctx.tuning.targetDwell &&
        ctx.since(current->lastSeen) < ctx.tuning.targetDwell) {
        return;
    }

    FixedList<Option, 2> best;
    for (const Threat& threat : memory.threats()) {
        if (threat.vacated) {
            continue;
        }
        const Option option = rate(ctx, self, threat, threat.id == target_, threat.id == assigned);
        if (!best.full() || option.score > best[1].score) {
            best.addSorted(option, [](const Option& a, const Option& b) { return a.score > b.score; });
        }
    }
    const SoldierId choice = best.empty() ? SoldierId{} : *std::get_if<SoldierId>(&best[0].subject);
    if (choice == target_) {
        return;
    }
    if (choice && ctx.sink != nullptr) {
        Decision decision =
            decisionBy(author, target_ && gone ? Reason::TargetGone : Reason::BestScore, best[0]);
        if (best.size() > 1) {
            decision.runnerUp = best[1];
        }
        ctx.sink->record(decision);
    }
    target_ = choice;
    chosen_ = ctx.now;
}

} // namespace sandtable::ai
