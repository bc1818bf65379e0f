#include "squad/manoeuvre_runner.hpp"

#include "squad/host_orders.hpp"

#include <numeric>

namespace sandtable::ai {
namespace {

using Standing = ManoeuvreRunner::Standing;

constexpr auto stockManoeuvreNames = []<class... Type>(const std::tuple<Type...>* /*table*/) {
    return std::array<std::string_view, manoeuvreCount>{Type::name...};
}(static_cast<const ManoeuvreTable*>(nullptr));

template <class Type>
constexpr BehaviourId idOfManoeuvre = behaviourNamed(Type::name);

/// An ending is shown for this long.
constexpr Seconds endingShownFor = 5;

float weightOf(const SquadDef& squad, std::string_view name) {
    const auto found = std::ranges::find(squad.manoeuvres, name, &ManoeuvreWeight::name);
    return found != squad.manoeuvres.end() ? found->weight : 1;
}

float scoreOf(const ManoeuvreBid& bid) {
    return std::accumulate(bid.terms.begin(), bid.terms.end(), 0.0F,
                           [](float total, const BidTerm& term) { return total + term.value; });
}

void noteBid(Standing& standing, const ManoeuvreBid& bid) {
    standing.explain(bid.refusal);
    for (const BidTerm& term : bid.terms) {
        if (term.value != 0) {
            standing.terms.add({{}, term.value});
            standing.terms[standing.terms.size() - 1].name.assign(term.name);
        }
    }
}

/// Makes each claim an ownership, and clears the orders that nobody has claimed.
void handOver(Orders& orders) {
    for (const OrderPart part : {OrderPart::Movement, OrderPart::Fire}) {
        const auto index = static_cast<std::size_t>(part);
        if (!orders.claimants[index]) {
            clearOrders(orders, part);
        }
        orders.owners[index] = std::exchange(orders.claimants[index], {});
    }
    orders.move.role = orders.owners[0] ? orders.move.role : Role::Idle;
}

std::string nameOf(const Context& ctx, BehaviourId id) {
    for (const std::string_view name : stockManoeuvreNames) {
        if (behaviourNamed(name) == id) {
            return std::string(name);
        }
    }
    const auto hosts = std::ranges::find(ctx.registry.manoeuvres, id, &Registry::HostManoeuvre::id);
    return hosts != ctx.registry.manoeuvres.end() ? hosts->name : "";
}

ManoeuvreReport reportOf(const Context& ctx, const Standing& standing,
                         std::span<const Soldier* const> members) {
    ManoeuvreReport report{
        nameOf(ctx, standing.id), standing.state, standing.reason, standing.words.text(), {},
        standing.weight,          standing.score};
    for (const Standing::Part& term : standing.terms) {
        report.terms.push_back({term.name.text(), term.value});
    }
    for (const Soldier* member : members) {
        if (std::ranges::count(member->orders().owners, standing.id) > 0) {
            report.soldiers.push_back(member->id());
        }
    }
    return report;
}

} // namespace

std::span<const std::string_view> stockManoeuvres() {
    return stockManoeuvreNames;
}

void ManoeuvreRunner::fit(const Registry& registry) {
    matchUp(hostRows_, registry.manoeuvres);
    standings_.reserve(manoeuvreCount + hostRows_.size());
    wereRunning_.reserve(standings_.capacity());
    std::apply([](auto&... manoeuvre) { (manoeuvre.reserve(), ...); }, manoeuvres_);
}

template <class Visit>
void ManoeuvreRunner::forEach(const Context& ctx, Visit visit) {
    std::apply(
        [&]<class... Type>(Type&... manoeuvre) { (visit(idOfManoeuvre<Type>, Type::name, manoeuvre), ...); },
        manoeuvres_);
    for (std::size_t i = 0; i < hostRows_.size(); ++i) {
        HostManoeuvreRun manoeuvre(ctx.registry.manoeuvres[i], hostRows_[i].memory);
        visit(hostRows_[i].id, ctx.registry.manoeuvres[i].name, manoeuvre);
    }
}

void ManoeuvreRunner::takeBids(const Context& ctx, const Situation& now) {
    standings_.clear();
    forEach(ctx, [&](BehaviourId id, std::string_view name, auto& manoeuvre) {
        if (!manoeuvre.serves(now.party.def.control) || !manoeuvre.allowedIn(now.state)) {
            return;
        }
        const float weight = weightOf(now.party.def, name);
        const ManoeuvreBid bid =
            weight > 0 ? manoeuvre.bid(ctx, now) : ManoeuvreBid::decline(Reason::TurnedOff);
        const float score = weight * scoreOf(bid);
        Standing& standing = *standings_.emplace(
            std::ranges::upper_bound(standings_, score, std::greater(), &Standing::score));
        standing.id = id;
        standing.state = score > 0 ? ManoeuvreState::Outscored : ManoeuvreState::Declined;
        standing.weight = weight;
        standing.score = score;
        noteBid(standing, bid);
    });
}

void ManoeuvreRunner::letLead(const Context& ctx, const Situation& now, std::span<Soldier* const> members,
                              Standing& standing) {
    const bool wasRunning = std::ranges::count(wereRunning_, standing.id) > 0;
    forEach(ctx, [&](BehaviourId id, std::string_view /*name*/, auto& manoeuvre) {
        if (id != standing.id) {
            return;
        }
        Crew crew(id, manoeuvre.part, members, ctx.scratch.crew, restarting_ || !wasRunning);
        const ManoeuvreResult result =
            crew.anyAvailable() ? manoeuvre.lead(ctx, now, crew) : ManoeuvreResult{};
        if (result.state == ManoeuvreState::Running && crew.empty()) {
            standing.explain(Reason::NobodyLeft);
            return;
        }
        standing.explain(result.why);
        // One that had not begun, and has claimed nobody, has neither succeeded nor failed.
        standing.state = wasRunning || !crew.empty() ? result.state : ManoeuvreState::Declined;
        if (result.state != ManoeuvreState::Running) {
            crew.release();
        }
    });
}

void ManoeuvreRunner::noteEndings(const Context& ctx) {
    for (const BehaviourId ended : wereRunning_) {
        const Standing* now = standingOf(ended);
        if (now != nullptr && now->state == ManoeuvreState::Running) {
            continue;
        }
        Standing ending = now != nullptr ? *now : Standing{};
        if (now == nullptr) {
            ending.id = ended;
            ending.explain(Reason::StateChanged);
        }
        const bool failed =
            ending.state == ManoeuvreState::Failed || ending.state == ManoeuvreState::Outscored;
        ending.state = failed ? ManoeuvreState::Failed : ManoeuvreState::Done;
        ending.time = ctx.now;
        endings_.removeIf([&](const Standing& old) { return old.id == ended; });
        endings_.addSorted(ending, [](const Standing& a, const Standing& b) { return a.time > b.time; });
        forEach(ctx, [&](BehaviourId id, std::string_view /*name*/, auto& manoeuvre) {
            id == ended ? manoeuvre.end(ctx) : void();
        });
    }
}

void ManoeuvreRunner::run(const Context& ctx, const Situation& now, std::span<Soldier* const> members) {
    wereRunning_.clear();
    for (const Standing& standing : standings_) {
        if (standing.state == ManoeuvreState::Running) {
            wereRunning_.push_back(standing.id);
        }
    }
    takeBids(ctx, now);
    for (Standing& standing : standings_) {
        if (standing.state != ManoeuvreState::Declined) {
            letLead(ctx, now, members, standing);
        }
    }
    for (Soldier* member : members) {
        handOver(member->orders());
    }
    noteEndings(ctx);
    restarting_ = false;
}

const Standing* ManoeuvreRunner::standingOf(BehaviourId id) const {
    const auto found = std::ranges::find(standings_, id, &Standing::id);
    return found != standings_.end() ? &*found : nullptr;
}

void ManoeuvreRunner::describe(const Context& ctx, std::span<const Soldier* const> members,
                               SquadSnapshot& snapshot) const {
    const auto runs = [&](BehaviourId id) {
        const Standing* standing = standingOf(id);
        return standing != nullptr && standing->state == ManoeuvreState::Running;
    };
    const auto justEnded = [&](const Standing& ending) {
        return ctx.since(ending.time) < endingShownFor && !runs(ending.id);
    };
    for (const Standing& standing : standings_) {
        const Standing* ending = std::ranges::find(endings_, standing.id, &Standing::id);
        if (ending == endings_.end() || !justEnded(*ending)) {
            snapshot.manoeuvres.push_back(reportOf(ctx, standing, members));
        }
    }
    for (const Standing& ending : endings_) {
        if (justEnded(ending)) {
            snapshot.manoeuvres.push_back(reportOf(ctx, ending, {}));
        }
    }
    std::apply(
        [&]<class... Type>(const Type&... manoeuvre) {
            ((runs(idOfManoeuvre<Type>) ? manoeuvre.describe(snapshot) : void()), ...);
        },
        manoeuvres_);
}

} // namespace sandtable::ai
