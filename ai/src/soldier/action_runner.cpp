#include "soldier/action_runner.hpp"

#include "soldier/host_action.hpp"

#include <sandtable/core/inlining.hpp>

namespace sandtable::ai {
namespace {

using RowStatus = ActionRunner::RowStatus;

static_assert(soundTable(static_cast<const ActionTable*>(nullptr)));

void take(ActionChannels& taken, ActionChannels more) {
    taken = {taken.legs || more.legs, taken.eyes || more.eyes, taken.weapon || more.weapon};
}

Reason whyUnable(const Context& ctx, Abilities needs, Abilities has) {
    if (needs.wits && !has.wits) {
        return Reason::Dummy;
    }
    if (needs.controls && !has.controls) {
        return Reason::HostControl;
    }
    if (needs.caution && !has.caution) {
        return ctx.tuning.useCover > 0 ? Reason::StandIn : Reason::Fearless;
    }
    return Reason::None;
}

/// Asks an action whether it wants the soldier, and resumes or ends it to suit.
template <class Type>
SANDTABLE_HOT inline void ask(const Context& ctx, Actor& me, Type& action, RowStatus& status, Phrase& words) {
    const ActionState before = status.state;
    if (before == ActionState::Suspended) {
        action.resume(ctx, me);
    }
    const Reason unable = whyUnable(ctx, action.needs, me.has);
    const ActionVerdict verdict = unable == Reason::None ? action.decide(ctx, me) : ActionVerdict::no(unable);
    status = {verdict.wanted ? ActionState::Running : ActionState::Declined, verdict.why.reason};
    if (status.reason == Reason::None) {
        words.assign(verdict.why.words);
    }
    if (!verdict.wanted && (before == ActionState::Running || before == ActionState::Suspended)) {
        action.end(ctx, me);
    }
}

template <class Type>
SANDTABLE_HOT inline void visitRow(const Context& ctx, Actor& me, Type& action, RowStatus& status,
                                   Phrase& words, ActionChannels& taken) {
    const bool running = status.state == ActionState::Running;
    if (taken.overlaps(action.channels) && !(running && action.committed())) {
        if (running) {
            status.state = ActionState::Suspended;
            action.suspend(ctx, me);
        } else if (status.state == ActionState::Declined) {
            status.state = ActionState::Outranked;
        }
        return;
    }
    const bool freed = status.state == ActionState::Suspended || status.state == ActionState::Outranked;
    if (action.asked == Asked::EachStep || me.thinking || freed) {
        ask(ctx, me, action, status, words);
    }
    if (status.state == ActionState::Running) {
        take(taken, action.channels);
        me.controls.interrupted = me.controls.interrupted || action.interrupts;
        action.step(ctx, me);
    } else if (running) {
        // If it was `committed`, its channels were set aside for it. The rows below can have them now.
        taken = {taken.legs && !action.channels.legs, taken.eyes && !action.channels.eyes,
                 taken.weapon && !action.channels.weapon};
    }
}

/// Between thoughts most rows have nothing to do, and this passes them over cheaply.
template <class Type>
SANDTABLE_HOT inline void runRow(const Context& ctx, Actor& me, Type& action, RowStatus& status,
                                 Phrase& words, ActionChannels& taken) {
    const bool idle = status.state == ActionState::Declined
                          ? action.asked == Asked::EachThought && !me.thinking
                          : status.state != ActionState::Running && taken.overlaps(action.channels);
    if (!idle) {
        visitRow(ctx, me, action, status, words, taken);
    }
}

ActionReport reportOf(const RowStatus& status, const Phrase& words) {
    if (status.state == ActionState::Outranked) {
        return {ActionState::Outranked};
    }
    return {status.state, status.reason, status.reason == Reason::None ? words.text() : ""};
}

/// Calls one function with the place of each of the host's actions, and another with that of each of the
/// library's, in the order of the whole table.
template <class VisitHost, class VisitStock>
void forEachRow(const Registry& registry, VisitHost visitHost, VisitStock visitStock) {
    std::size_t host = 0;
    for (std::size_t row = 0; row < actionCount; ++row) {
        for (; host < registry.actions.size() && registry.actions[host].before == row; ++host) {
            visitHost(host);
        }
        visitStock(row);
    }
}

} // namespace

void ActionRunner::runHostRows(const Context& ctx, Actor& me, std::size_t before, ActionChannels& taken) {
    for (std::size_t i = 0; i < hostRows_.size(); ++i) {
        const Registry::HostAction& entry = ctx.registry.actions[i];
        if (entry.before == before) {
            HostRow& row = hostRows_[i];
            HostActionRun action(*entry.action, entry.info.channels, row.memory,
                                 row.status.state == ActionState::Running ||
                                     row.status.state == ActionState::Suspended);
            runRow(ctx, me, action, row.status, row.words, taken);
        }
    }
}

template <bool Hosted, std::size_t... Row>
void ActionRunner::runRows(const Context& ctx, Actor& me, std::index_sequence<Row...> /*rows*/) {
    ActionChannels taken;
    const auto reserve = [&](const auto& action, const RowStatus& status) {
        if (action.committed() && status.state == ActionState::Running) {
            take(taken, action.channels);
        }
    };
    (reserve(std::get<Row>(actions_), statuses_[Row]), ...);
    ((Hosted ? runHostRows(ctx, me, Row, taken) : void(),
      runRow(ctx, me, std::get<Row>(actions_), statuses_[Row], (*words_)[Row], taken)),
     ...);
}

void ActionRunner::run(const Context& ctx, Actor& me) {
    constexpr std::make_index_sequence<actionCount> rows;
    hostRows_.empty() ? runRows<false>(ctx, me, rows) : runRows<true>(ctx, me, rows);
}

std::vector<ActionReport> ActionRunner::describe(const Registry& registry) const {
    std::vector<ActionReport> reports;
    reports.reserve(actionCount + hostRows_.size());
    forEachRow(
        registry,
        [&](std::size_t i) { reports.push_back(reportOf(hostRows_[i].status, hostRows_[i].words)); },
        [&](std::size_t row) { reports.push_back(reportOf(statuses_[row], (*words_)[row])); });
    return reports;
}

std::vector<ActionInfo> stockActions() {
    return []<class... Type>(const std::tuple<Type...>* /*table*/) {
        return std::vector<ActionInfo>{{Type::name, Type::channels}...};
    }(static_cast<const ActionTable*>(nullptr));
}

std::vector<ActionInfo> actionTableOf(const Registry& registry) {
    const std::vector<ActionInfo> stock = stockActions();
    std::vector<ActionInfo> table;
    forEachRow(
        registry, [&](std::size_t i) { table.push_back(registry.actions[i].info); },
        [&](std::size_t row) { table.push_back(stock[row]); });
    return table;
}

} // namespace sandtable::ai
