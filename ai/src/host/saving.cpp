// A save is the magic, the version as a word, and one chunk, "SAVE", of exact columns: a `SaveHead`, the
// armies, and then a record for each team and each soldier.
#include "host/state.hpp"
#include "rulebook/wording.hpp"

#include <sandtable/core/exact_fields.hpp>

namespace sandtable::ai {
namespace {

constexpr std::string_view saveMagic = "\x89SANDSV\n";
constexpr std::uint32_t saveVersion = 1;
constexpr std::string_view saveTag = "SAVE";
constexpr std::size_t bytesInAWord = 4;

/// What a save's ids and places refer to, which must be the same where it is loaded.
struct Surroundings {
    Handler handler = Handler::Library;
    std::vector<std::string> weapons;
    std::vector<std::size_t> modes; ///< Of each weapon.
    std::vector<Vec2> zoneCorners;  ///< The first of each.
    Box bounds{};
    std::vector<TeamId> sides{}; ///< Each team that `Setup::teams` mentions, followed by its side.

    void serialise(auto& w) {
        w("handler", handler);
        w("weapons", weapons);
        w("modes", modes);
        w("zone_corners", zoneCorners);
        w("min", bounds.min);
        w("max", bounds.max);
        w("sides", sides);
    }
};

struct SaveHead {
    Surroundings surroundings;
    std::uint64_t seed = 0;
    Tuning tuning;
    std::vector<TeamId> teams;
    std::vector<SoldierId> soldiers;

    void serialise(auto& w) {
        w("surroundings", surroundings);
        w("seed", seed);
        for (const Tunable& tunable : Tuning::table()) {
            w(tunable.key.data(), tuning.*tunable.member); // Each key is a literal, so it ends in a zero.
        }
        w("teams", teams);
        w("soldiers", soldiers);
    }
};

/// A soldier, and whether he had the two things that only the host can give him back.
struct SavedSoldier {
    Soldier& soldier;
    bool hadSelector = false;
    bool hadRole = false;

    void serialise(auto& w) {
        soldier.serialise(w);
        w("had_selector", hadSelector);
        w("had_role", hadRole);
    }
};

Surroundings surroundingsOf(ForcesState& state) {
    Surroundings here{state.handler, {}, {}, {}, state.world.bounds()};
    for (const WeaponFacts& weapon : state.setup.weapons) {
        here.weapons.push_back(weapon.name);
        here.modes.push_back(weapon.modes.size());
    }
    for (const Zone& zone : state.setup.zones) {
        here.zoneCorners.push_back(zone.outline[0]);
    }
    for (const TeamDef& team : state.setup.teams) {
        here.sides.insert(here.sides.end(), {team.id, state.armies.alliances.sideOf(team.id)});
        for (const TeamId ally : team.allies) {
            here.sides.insert(here.sides.end(), {ally, state.armies.alliances.sideOf(ally)});
        }
    }
    return here;
}

Status checkSurroundings(const Surroundings& saved, const Surroundings& here) {
    if (saved.handler != here.handler) {
        return {saved.handler == Handler::Host ? "it is a Commander's, not a Director's"
                                               : "it is a Director's, not a Commander's"};
    }
    // A game may add weapons after the last, as a later stock does.
    const auto beginsWith = [](const auto& list, const auto& start) {
        return std::mismatch(start.begin(), start.end(), list.begin(), list.end()).first == start.end();
    };
    if (!beginsWith(here.weapons, saved.weapons) || !beginsWith(here.modes, saved.modes)) {
        return {"it was made with other weapons than those in Setup::weapons"};
    }
    if (saved.sides != here.sides) {
        return {"it was made with other allies or neutrals than those in Setup::teams"};
    }
    if (saved.zoneCorners != here.zoneCorners || saved.bounds.min != here.bounds.min ||
        saved.bounds.max != here.bounds.max) {
        return {"it was made on a level with other bounds or zones"};
    }
    return {};
}

Status damaged(std::string_view why) {
    return {"it is damaged: " + std::string(why)};
}

/// Finds the columns in a save's bytes.
Status unwrap(std::string_view bytes, std::string_view& columns) {
    if (!bytes.starts_with(saveMagic)) {
        return {"it is not a save of Sandtable's AI"};
    }
    bytes.remove_prefix(saveMagic.size());
    if (bytes.size() < 4 * bytesInAWord) {
        return damaged("it is cut short");
    }
    if (!bytes.starts_with(wordOf(saveVersion))) {
        return {"it has a version that this release does not know; use a newer one"};
    }
    bytes.remove_prefix(bytesInAWord);
    columns = bytes.substr(2 * bytesInAWord, bytes.size() - 3 * bytesInAWord);
    return chunkOf(saveTag, columns) == bytes ? Status{} : damaged("its length or its checksum is wrong");
}

/// Builds the armies of a save beside the present ones, which it only reads.
class SaveLoader {
public:
    SaveLoader(ForcesState& state, std::string_view columns, const std::function<void(SoldierDef&)>& rebind)
        : armies(state.setup), state_(state), reader_(columns, state.setup.zones.size()), rebind_(rebind) {}

    Status read() {
        reader_.next("head", head);
        if (!reader_.fault().empty()) {
            return damaged(reader_.fault());
        }
        Status status = checkSurroundings(head.surroundings, surroundingsOf(state_));
        status = status ? checkTuning(head.tuning) : status;
        status = status ? readSquads() : status;
        for (std::size_t i = 0; status && i < head.soldiers.size(); ++i) {
            status = within(nameOf(head.soldiers[i]), readSoldier(head.soldiers[i]));
        }
        for (Squad& squad : armies.roster.squads()) {
            status = !status || squad.finishLoading(state_.context())
                         ? status
                         : damaged("a squad does not match its soldiers");
        }
        return status;
    }

    SaveHead head;
    Armies armies;

private:
    Status readSquads() {
        reader_.next("armies", armies);
        for (const TeamId id : head.teams) {
            reader_.next("team", armies.team(id));
        }
        Status status = reader_.fault().empty() ? Status{} : damaged(reader_.fault());
        status =
            !status || armies.survey.finishLoading() ? status : damaged("its survey does not hang together");
        SquadId last;
        for (const Squad& squad : armies.roster.squads()) {
            const SquadDef& def = squad.def();
            status = !status || std::exchange(last, def.id) < def.id ? status
                                                                     : damaged("its squads are out of order");
            status = status ? within(nameOf(def.id), checkSquad(def, state_.setup)) : status;
        }
        return status;
    }

    Status readSoldier(SoldierId id) {
        auto soldier = std::make_unique<Soldier>();
        SavedSoldier saved{*soldier};
        reader_.next("soldier", saved);
        if (!reader_.fault().empty()) {
            return damaged(reader_.fault());
        }
        Squad* squad = armies.roster.find(soldier->squad());
        if (soldier->id() != id || (!armies.soldiers().empty() && id <= armies.soldiers().back()->id()) ||
            squad == nullptr || squad->def().team != soldier->teamId() ||
            squad->def().control != soldier->control() || !checkSoldier(soldier->def())) {
            return damaged("he does not fit his squad");
        }
        if (Status status = bind(saved); !status) {
            return status;
        }
        squad->rejoin(armies.add(state_.registry, std::move(soldier)));
        return {};
    }

    Status bind(const SavedSoldier& saved) const {
        SoldierDef def = saved.soldier.def();
        SoldierDef given = def;
        if (const Soldier* present = state_.armies.soldier(def.id)) {
            given.selector = present->def().selector;
            given.role = present->def().role;
        }
        if (rebind_) {
            rebind_(given);
        }
        def.selector = saved.hadSelector ? given.selector : nullptr;
        def.role = saved.hadRole ? given.role : nullptr;
        if ((saved.hadSelector && def.selector == nullptr) || (saved.hadRole && def.role == nullptr)) {
            return {"he was saved with a selector or a role, and `rebind` has given him none"};
        }
        saved.soldier.retrain(def);
        return {};
    }

    ForcesState& state_;
    ExactReader reader_;
    const std::function<void(SoldierDef&)>& rebind_;
};

} // namespace

Status Forces::save(std::string& bytes) const {
    if (Status status = state_->ready(); !status) {
        return status;
    }
    Armies& armies = state_->armies;
    SaveHead head{surroundingsOf(*state_), state_->setup.seed, state_->setup.tuning, {}, {}};
    armies.forEachTeam([&](TeamId id, const Team& /*team*/) { head.teams.push_back(id); });
    for (const auto& soldier : armies.soldiers()) {
        head.soldiers.push_back(soldier->id());
    }
    ExactWriter writer;
    writer.add("head", head);
    writer.add("armies", armies);
    armies.forEachTeam([&](TeamId /*id*/, const Team& team) { writer.add("team", team); });
    for (const auto& soldier : armies.soldiers()) {
        writer.add("soldier", SavedSoldier{*soldier, soldier->def().selector != nullptr,
                                           soldier->def().role != nullptr});
    }
    bytes = std::string(saveMagic) + wordOf(saveVersion) + chunkOf(saveTag, writer.bytes());
    return {};
}

Status Forces::load(std::string_view bytes, const std::function<void(SoldierDef&)>& rebind) {
    if (Status status = state_->ready(); !status) {
        return status;
    }
    std::string_view columns;
    if (const Status status = unwrap(bytes, columns); !status) {
        return within("the save", status);
    }
    const ForcesState::Stepping guard(*state_);
    SaveLoader loader(*state_, columns, rebind);
    if (const Status status = loader.read(); !status) {
        return within("the save", status);
    }
    for (const auto& soldier : state_->armies.soldiers()) {
        if (state_->recorder && loader.armies.soldier(soldier->id()) == nullptr) {
            state_->recorder->noteDeparture(soldier->id(), Departure::Left);
        }
    }
    state_->armies = std::move(loader.armies);
    state_->setup.seed = loader.head.seed;
    state_->setup.tuning = loader.head.tuning;
    state_->retune();
    state_->applyBudget();
    return {};
}

} // namespace sandtable::ai
