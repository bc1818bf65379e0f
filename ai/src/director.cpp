#include <sandtable/ai/director.hpp>

#include "squad/roster.hpp"

#include "soldier/placement.hpp"
#include <map>

namespace sandtable::ai {
namespace {

constexpr std::uint32_t smallIds = 1U << 16U;

template <class List, class Key, class KeyOf>
auto placeOf(List& sorted, Key key, KeyOf keyOf) {
    return std::partition_point(sorted.begin(), sorted.end(),
                                [&](const auto& item) { return keyOf(item) < key; });
}

SoldierId soldierId(const std::unique_ptr<Soldier>& soldier) {
    return soldier->id();
}

} // namespace

struct Director::State {
    struct Side {
        Team team;
        std::size_t soldiers = 0;
    };

    World& world;
    Setup setup;
    Moment now{0};
    Scratch scratch;
    StageObserver* observer = nullptr;
    std::map<TeamId, Side> sides;
    Roster roster;
    std::vector<std::unique_ptr<Soldier>> soldiers; ///< In order of id.
    // These two spare a search, for the ids that are small.
    std::vector<Soldier*> byId;
    std::vector<Manner> manners;  ///< As of the end of the last step.
    std::vector<Soldier*> acting; ///< For each of this step's senses; may be null.

    State(World& host, Setup given) : world(host), setup(std::move(given)), roster(setup.seed) {}

    Context context(Seconds dt, DecisionSink* sink) {
        return {world, setup.tuning, setup.physique, setup.weapons, setup.zones, scratch, now, dt, sink};
    }

    void begin(Stage stage) const {
        if (observer != nullptr) {
            observer->begin(stage);
        }
    }

    Soldier* soldier(SoldierId id) {
        if (id.value < byId.size()) {
            return byId[id.value];
        }
        const auto place = placeOf(soldiers, id, soldierId);
        return place != soldiers.end() && (*place)->id() == id ? place->get() : nullptr;
    }

    /// Fetches the soldier who comes next but one, and whatever the next one points to.
    void lookAhead(std::size_t i, std::span<const Senses> senses, Stage stage) const {
        constexpr std::size_t fitInTheCache = 200;
        if (acting.size() < fitInTheCache) {
            return;
        }
        if (i + 2 < acting.size() && acting[i + 2] != nullptr) {
            stage == Stage::Beliefs ? acting[i + 2]->prefetchForSensing()
                                    : acting[i + 2]->prefetchForActing();
        }
        if (i + 1 < acting.size() && acting[i + 1] != nullptr) {
            acting[i + 1]->prefetchDetails(now, senses[i + 1]);
        }
    }

    void perceive(const Context& ctx, Soldier& who, const Senses& senses) {
        // How a soldier carries himself can be seen.
        who.perceive(ctx, senses, [&](SoldierId id) {
            if (id.value < manners.size()) {
                return manners[id.value];
            }
            const Soldier* seen = soldier(id);
            return seen != nullptr ? seen->manner() : Manner{};
        });
    }
};

Director::Director(World& world, Setup setup) : state_(std::make_unique<State>(world, std::move(setup))) {}
Director::Director(Director&&) noexcept = default;
Director& Director::operator=(Director&&) noexcept = default;
Director::~Director() = default;

bool Director::addSquad(const SquadDef& squad) {
    const std::vector<Zone>& zones = state_->setup.zones;
    const bool zonesSound = std::all_of(squad.zones.begin(), squad.zones.end(), [&](ZoneId id) {
        return id && id.index() < zones.size() && zones[id.index()].outline.size() >= 3;
    });
    return zonesSound && state_->roster.add(squad);
}

bool Director::addSoldier(const SoldierDef& soldier) {
    Squad* squad = state_->roster.find(soldier.squad);
    if (!soldier.id || squad == nullptr || state_->soldier(soldier.id) != nullptr) {
        return false;
    }
    State::Side& side = state_->sides[squad->def().team];
    side.team.reserve(++side.soldiers);
    auto recruit = std::make_unique<Soldier>(soldier, squad->def(), state_->setup.seed, side.team);
    squad->join(*recruit);
    squad->reshuffle();
    if (soldier.id.value < smallIds) {
        state_->byId.resize(std::max<std::size_t>(state_->byId.size(), soldier.id.value + 1));
        state_->manners.resize(state_->byId.size());
        state_->byId[soldier.id.value] = recruit.get();
        state_->manners[soldier.id.value] = recruit->manner();
    }
    state_->soldiers.insert(placeOf(state_->soldiers, soldier.id, soldierId), std::move(recruit));
    return true;
}

void Director::removeSoldier(SoldierId id, Departure how) {
    const Soldier* soldier = state_->soldier(id);
    if (soldier == nullptr) {
        return;
    }
    Squad& squad = *state_->roster.find(soldier->squad());
    squad.leave(*soldier);
    if (how == Departure::Killed) {
        squad.mourn(state_->context(0, nullptr), *soldier);
    }
    soldier->team().release(id);
    --state_->sides[squad.def().team].soldiers;
    if (id.value < smallIds) {
        state_->byId[id.value] = nullptr;
    }
    state_->soldiers.erase(placeOf(state_->soldiers, id, soldierId));
}

void Director::step(Seconds dt, std::span<const Senses> senses, std::span<Intent> intents,
                    DecisionSink* sink) {
    std::fill(intents.begin(), intents.end(), Intent{});
    if (!(dt > 0) || !std::isfinite(dt)) {
        return;
    }
    State& state = *state_;
    state.now = state.now + dt;
    const Context ctx = state.context(dt, sink);
    senses = senses.first(std::min(senses.size(), intents.size()));

    state.begin(Stage::Beliefs);
    for (auto& entry : state.sides) {
        entry.second.team.roll().start();
    }
    state.acting.clear();
    for (const Senses& sensed : senses) {
        state.acting.push_back(state.soldier(sensed.id));
    }
    for (std::size_t i = 0; i < senses.size(); ++i) {
        state.lookAhead(i, senses, Stage::Beliefs);
        if (Soldier* soldier = state.acting[i]) {
            soldier->sense(ctx, senses[i]);
            state.perceive(ctx, *soldier, senses[i]);
        }
    }
    for (auto& entry : state.sides) {
        entry.second.team.roll().finish();
    }

    state.begin(Stage::Squads);
    state.roster.regroup(ctx);
    for (Squad& squad : state.roster.squads()) {
        if (!squad.empty()) {
            squad.step(ctx, state.sides[squad.def().team].soldiers < state.soldiers.size());
        }
    }
    state.begin(Stage::Soldiers);
    for (std::size_t i = 0; i < senses.size(); ++i) {
        state.lookAhead(i, senses, Stage::Soldiers);
        if (Soldier* soldier = state.acting[i]) {
            intents[i] = soldier->act(ctx, senses[i]);
            if (soldier->id().value < state.manners.size()) {
                state.manners[soldier->id().value] = soldier->manner();
            }
        }
    }
}

void Director::observeStages(StageObserver* observer) {
    state_->observer = observer;
}

void Director::displace(SoldierId id, Vec3 to) {
    if (Soldier* soldier = state_->soldier(id)) {
        soldier->displace(state_->context(0, nullptr), to);
    }
}

bool Director::order(SquadId id, Vec3 goal) {
    Squad* squad = state_->roster.find(id);
    if (squad != nullptr) {
        squad->order(goal);
    }
    return squad != nullptr;
}

bool Director::order(SquadId id, ZoneId zone) {
    Squad* squad = state_->roster.find(id);
    const std::vector<Zone>& zones = state_->setup.zones;
    if (squad == nullptr || zone.index() >= zones.size() || zones[zone.index()].outline.size() < 3) {
        return false;
    }
    const Zone& ground = zones[zone.index()];
    squad->order(
        heartOf(state_->context(0, nullptr), ground, 0).value_or(Vec3{interiorPoint(ground.outline), 0}),
        zone);
    return true;
}

void Director::setDriven(SoldierId id, bool driven) {
    if (Soldier* soldier = state_->soldier(id)) {
        soldier->setDriven(state_->context(0, nullptr), driven);
        state_->roster.find(soldier->squad())->reshuffle();
    }
}

SquadId Director::squadOf(SoldierId id) const {
    const Soldier* soldier = state_->soldier(id);
    return soldier != nullptr ? soldier->squad() : SquadId{};
}

void Director::setTuning(const Tuning& tuning) {
    state_->setup.tuning = tuning;
}

bool Director::setWeapons(std::vector<WeaponFacts> weapons) {
    std::vector<WeaponFacts>& old = state_->setup.weapons;
    const bool fits = std::equal(
        old.begin(), old.end(), weapons.begin(), weapons.end(),
        [](const WeaponFacts& a, const WeaponFacts& b) { return a.modes.size() == b.modes.size(); });
    if (fits) {
        old = std::move(weapons);
    }
    return fits;
}

void Director::updateSoldier(const SoldierDef& soldier) {
    if (Soldier* found = state_->soldier(soldier.id)) {
        found->retrain(soldier);
    }
}

std::optional<SpotRating> Director::rateSpot(SoldierId id, Vec3 place) const {
    Soldier* soldier = state_->soldier(id);
    return soldier != nullptr ? std::optional(soldier->rateSpot(state_->context(0, nullptr), place))
                              : std::nullopt;
}

std::span<const Transfer> Director::transfers() const {
    return state_->roster.transfers();
}

SquadId Director::nextSquadId() const {
    return state_->roster.nextId();
}

std::optional<Seconds> Director::timeInFlight(SoldierId soldier) const {
    const Soldier* found = state_->soldier(soldier);
    return found != nullptr && !found->driven()
               ? state_->roster.find(found->squad())->timeInFlight(state_->now)
               : std::nullopt;
}

void Director::status(std::vector<SoldierStatus>& soldiers, std::vector<SquadStatus>& squads) const {
    soldiers.clear();
    for (const auto& soldier : state_->soldiers) {
        soldiers.push_back(soldier->status());
    }
    squads.clear();
    for (const Squad& squad : state_->roster.squads()) {
        if (!squad.empty()) {
            squads.push_back(squad.status());
        }
    }
}

Snapshot Director::snapshot() const {
    const Context ctx = state_->context(0, nullptr);
    Snapshot out;
    out.soldiers.reserve(state_->soldiers.size());
    for (const auto& soldier : state_->soldiers) {
        out.soldiers.push_back(soldier->snapshot(ctx));
    }
    for (const Squad& squad : state_->roster.squads()) {
        if (!squad.empty()) {
            out.squads.push_back(squad.snapshot(ctx));
        }
    }
    return out;
}

} // namespace sandtable::ai
