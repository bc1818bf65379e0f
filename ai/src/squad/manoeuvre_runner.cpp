#include "squad/manoeuvre_runner.hpp"

#include "squad/host_orders.hpp"

#include <numeric>
#include <sandtable/core/inspection.hpp>

namespace sandtable::ai {
namespace {

using Outcome = ManoeuvreRunner::Outcome;

static_assert(soundTable(static_cast<const ManoeuvreTable*>(nullptr)));

constexpr auto stockManoeuvreNames = []<class... Type>(const std::tuple<Type...>* /*table*/) {
    return std::array<std::string_view, manoeuvreCount>{Type::name...};
}(static_cast<const ManoeuvreTable*>(nullptr));

template <class Type>
constexpr BehaviourId idOfManoeuvre = behaviourNamed(Type::name);

/// An ending is shown for this long.
constexpr Seconds endingShownFor = 5;

float weightOf(const Context& ctx, const SquadDef& squad, std::string_view name, float usual) {
    const auto among = [&](std::span<const ManoeuvreWeight> weights, float otherwise) {
        const auto found = std::ranges::find(weights, name, &ManoeuvreWeight::name);
        return found != weights.end() ? found->weight : otherwise;
    };
    return among(squad.manoeuvres,
                 squad.faction ? among(ctx.factions[squad.faction.index()].manoeuvres, usual) : usual);
}

float scoreOf(const ManoeuvreBid& bid) {
    return std::accumulate(bid.terms.begin(), bid.terms.end(), 0.0F,
                           [](float total, const BidTerm& term) { return total + term.value; });
}

void noteBid(Outcome& outcome, const ManoeuvreBid& bid) {
    outcome.explain(bid.refusal);
    for (const BidTerm& term : bid.terms) {
        if (term.value != 0) {
            outcome.terms.add({{}, term.value});
            outcome.terms[outcome.terms.size() - 1].name.assign(term.name);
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

ManoeuvreReport reportOf(const Context& ctx, const Outcome& outcome,
                         std::span<const Soldier* const> members) {
    ManoeuvreReport report{nameOf(ctx, outcome.id), outcome.state, outcome.reason, outcome.words.text(), {},
                           outcome.weight,          outcome.score};
    for (const Outcome::Part& term : outcome.terms) {
        report.terms.push_back({term.name.text(), term.value});
    }
    for (const Soldier* member : members) {
        if (std::ranges::count(member->orders().owners, outcome.id) > 0) {
            report.soldiers.push_back(member->id());
        }
    }
    return report;
}

} // namespace

std::span<const std::string_view> stockManoeuvres() {
    return stockManoeuvreNames;
}

float usualWeightOf(std::string_view manoeuvre) {
    return []<class... Type>(std::string_view name, const std::tuple<Type...>* /*table*/) {
        return ((name == Type::name ? Type::usualWeight : 0) + ...);
    }(manoeuvre, static_cast<const ManoeuvreTable*>(nullptr));
}

void ManoeuvreRunner::fit(const Registry& registry) {
    matchUp(hostRows_, registry.manoeuvres);
    outcomes_.reserve(manoeuvreCount + hostRows_.size());
    wereRunning_.reserve(outcomes_.capacity());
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

void ManoeuvreRunner::takeBids(const Context& ctx, const Situation& situation) {
    outcomes_.clear();
    forEach(ctx, [&](BehaviourId id, std::string_view name, auto& manoeuvre) {
        if (!manoeuvre.serves(situation.party.def.control) || !manoeuvre.allowedIn(situation.state) ||
            !manoeuvre.concerns(situation.party)) {
            return;
        }
        const float weight = weightOf(ctx, situation.party.def, name, manoeuvre.usualWeight);
        if (weight <= 0 && manoeuvre.usualWeight <= 0) {
            return;
        }
        const ManoeuvreBid bid =
            weight > 0 ? manoeuvre.bid(ctx, situation) : ManoeuvreBid::decline(Reason::TurnedOff);
        const float score = weight * scoreOf(bid);
        Outcome& outcome =
            *outcomes_.emplace(std::ranges::upper_bound(outcomes_, score, std::greater(), &Outcome::score));
        outcome.id = id;
        outcome.state = score > 0 ? ManoeuvreState::Outscored : ManoeuvreState::Declined;
        outcome.weight = weight;
        outcome.score = score;
        noteBid(outcome, bid);
    });
}

void ManoeuvreRunner::letLead(const Context& ctx, const Situation& situation,
                              std::span<Soldier* const> members, Outcome& outcome) {
    const bool wasRunning = std::ranges::count(wereRunning_, outcome.id) > 0;
    forEach(ctx, [&](BehaviourId id, std::string_view /*name*/, auto& manoeuvre) {
        if (id != outcome.id) {
            return;
        }
        Crew crew(id, manoeuvre.part, members, ctx.scratch.crew, restarting_ || !wasRunning);
        const ManoeuvreResult result =
            crew.anyAvailable() ? manoeuvre.lead(ctx, situation, crew) : ManoeuvreResult{};
        if (crew.overstepped()) {
            outcome.explain("reached for orders that it had not claimed");
            outcome.state = ManoeuvreState::Failed;
            crew.release();
            return;
        }
        if (result.state == ManoeuvreState::Running && crew.empty()) {
            // With the pick of everyone it was not outscored, and its own reason is the true one.
            const bool chose =
                crew.allAvailable() && (result.why.reason != Reason::None || !result.why.words.empty());
            outcome.explain(chose ? result.why : Reason::NobodyLeft);
            outcome.state = chose ? ManoeuvreState::Declined : ManoeuvreState::Outscored;
            return;
        }
        outcome.explain(result.why);
        // One that had not begun, and has claimed nobody, has neither succeeded nor failed.
        outcome.state = wasRunning || !crew.empty() ? result.state : ManoeuvreState::Declined;
        if (result.state != ManoeuvreState::Running) {
            crew.release();
        }
    });
}

void ManoeuvreRunner::noteEndings(const Context& ctx) {
    for (const BehaviourId ended : wereRunning_) {
        const Outcome* latest = outcomeOf(ended);
        if (latest != nullptr && latest->state == ManoeuvreState::Running) {
            continue;
        }
        Outcome ending = latest != nullptr ? *latest : Outcome{};
        if (latest == nullptr) {
            ending.id = ended;
            ending.explain(Reason::StateChanged);
        }
        const bool failed =
            ending.state == ManoeuvreState::Failed || ending.state == ManoeuvreState::Outscored;
        ending.state = failed ? ManoeuvreState::Failed : ManoeuvreState::Done;
        ending.time = ctx.now;
        endings_.removeIf([&](const Outcome& old) { return old.id == ended; });
        endings_.addSorted(ending, [](const Outcome& a, const Outcome& b) { return a.time > b.time; });
        forEach(ctx, [&](BehaviourId id, std::string_view /*name*/, auto& manoeuvre) {
            id == ended ? manoeuvre.end(ctx) : void();
        });
    }
}

void ManoeuvreRunner::run(const Context& ctx, const Situation& situation, std::span<Soldier* const> members) {
    wereRunning_.clear();
    for (const Outcome& outcome : outcomes_) {
        if (outcome.state == ManoeuvreState::Running) {
            wereRunning_.push_back(outcome.id);
        }
    }
    takeBids(ctx, situation);
    for (Outcome& outcome : outcomes_) {
        if (outcome.state != ManoeuvreState::Declined) {
            letLead(ctx, situation, members, outcome);
        }
    }
    for (Soldier* member : members) {
        handOver(member->orders());
    }
    noteEndings(ctx);
    restarting_ = false;
}

const Outcome* ManoeuvreRunner::outcomeOf(BehaviourId id) const {
    const auto found = std::ranges::find(outcomes_, id, &Outcome::id);
    return found != outcomes_.end() ? &*found : nullptr;
}

void ManoeuvreRunner::describe(const Context& ctx, std::span<const Soldier* const> members,
                               SquadSnapshot& snapshot) const {
    const auto runs = [&](BehaviourId id) {
        const Outcome* outcome = outcomeOf(id);
        return outcome != nullptr && outcome->state == ManoeuvreState::Running;
    };
    const auto justEnded = [&](const Outcome& ending) {
        return ctx.since(ending.time) < endingShownFor && !runs(ending.id);
    };
    for (const Outcome& outcome : outcomes_) {
        const Outcome* ending = std::ranges::find(endings_, outcome.id, &Outcome::id);
        if (ending == endings_.end() || !justEnded(*ending)) {
            snapshot.manoeuvres.push_back(reportOf(ctx, outcome, members));
        }
    }
    for (const Outcome& ending : endings_) {
        if (justEnded(ending)) {
            snapshot.manoeuvres.push_back(reportOf(ctx, ending, {}));
        }
    }
    // A save can name a manoeuvre that is no longer there.
    std::erase_if(snapshot.manoeuvres, [](const ManoeuvreReport& report) { return report.name.empty(); });
    std::apply(
        [&]<class... Type>(const Type&... manoeuvre) {
            ((runs(idOfManoeuvre<Type>) ? manoeuvre.describe(snapshot) : void()), ...);
        },
        manoeuvres_);
}

} // namespace sandtable::ai
