#include "squad/squad.hpp"

#include "squad/detached_duty.hpp"
#include <sandtable/core/portable_math.hpp>

namespace sandtable::ai {
namespace {

/// Keeps the squads' random streams apart from the soldiers'.
constexpr std::uint64_t firstSquadStream = std::uint64_t{1} << 32U;

bool hasState(const SquadDef& def) {
    return def.control == Control::Squad || def.control == Control::Civilian;
}

/// A fall is heard close by, and seen from farther off.
bool witnesses(const Context& ctx, const Body& body, Vec3 place) {
    const Vec2 offset = place.xy() - body.position.xy();
    return separation(place, body.position) < 3 ||
           (length(offset) < 3 * ctx.tuning.noticeRange &&
            dot(unit(offset), direction(body.facing)) > 0.25F &&
            ctx.world.clear(ctx.physique.eye(body.position, body.stance), place.raised(1), LineKind::Sight));
}

} // namespace

SquadDef changed(SquadDef def, const SquadChange& change) {
    def.fire = change.fire.value_or(def.fire);
    def.faction = change.faction.value_or(def.faction);
    def.follows = change.follows.value_or(def.follows);
    if (change.zones) {
        def.zones = *change.zones;
    }
    if (change.goal || change.zones) {
        // New ground to go to or to hold takes the place of the old errand.
        def.goal = change.goal;
        def.waypoints.clear();
        def.patrol.assign(def.control == Control::Dummy && change.goal ? 2 : 0, change.goal.value_or(Vec3{}));
    }
    return def;
}

Squad::Squad(SquadDef def, std::uint64_t seed)
    : def_(std::move(def)), random_(seed, firstSquadStream + def_.id.value), commands_(individuals() ? 0 : 1),
      holdsFire_(fireControl_.holds(def_, bool(def_.follows))) {}

void Squad::retune(const Context& ctx) {
    tuning_ = def_.faction ? overridden(ctx.commonTuning, nullptr, ctx.factions[def_.faction.index()].tuning)
                           : nullptr;
    tuning_ = overridden(ctx.commonTuning, tuning_, def_.tuning);
    for (Soldier* member : members_) {
        member->retune(ctx, tuning_);
    }
}

void Squad::makeRoom(const Context& ctx) {
    present_.reserve(members_.capacity());
    ctx.scratch.makeRoomForSquad(members_.capacity());
}

void Squad::join(const Context& ctx, Soldier& soldier) {
    const auto place = std::ranges::upper_bound(members_, soldier.id(), {}, &Soldier::id) - members_.begin();
    members_.insert(members_.begin() + place, &soldier);
    soldier.transfer(def_.id);
    soldier.retune(ctx, tuning_);
    soldier.orders().briefing.holdsFire = holdsFire_;
    soldier.orders().owners = {};
    mergedInto = {};
    makeRoom(ctx);
    if (individuals()) {
        commands_.emplace(commands_.begin() + place)->fit(ctx.registry, 1);
    } else {
        commands_[0].fit(ctx.registry, members_.capacity());
    }
}

bool Squad::finishLoading(const Context& ctx) {
    makeRoom(ctx);
    for (Command& command : commands_) {
        command.fit(ctx.registry, individuals() ? 1 : members_.capacity());
    }
    return commands_.size() == (individuals() ? members_.size() : 1);
}

void Squad::leave(const Soldier& soldier) {
    const auto place = std::find(members_.begin(), members_.end(), &soldier);
    if (individuals()) {
        commands_.erase(commands_.begin() + (place - members_.begin()));
    }
    members_.erase(place);
    std::erase(present_, &soldier);
}

void Squad::reshuffle() {
    for (Command& command : commands_) {
        command.reshuffle();
    }
}

void Squad::setDeadline(std::optional<Moment> deadline) {
    for (Command& command : commands_) {
        command.setDeadline(deadline);
    }
}

void Squad::groundChanged(const Box& area) {
    for (Command& command : commands_) {
        command.groundChanged(area);
    }
}

void Squad::order(Vec3 goal, ZoneId zone) {
    def_.goal = goal;
    def_.waypoints.clear();
    def_.patrol.assign(def_.control == Control::Dummy ? 2 : 0, goal);
    def_.zones = zone ? std::vector{zone} : def_.zones;
    post_ = def_.follows ? std::optional(goal) : std::nullopt;
    for (Command& command : commands_) {
        leader_ || (def_.follows && !nextThought_) ? command.reassign(true) : command.obey();
    }
}

void Squad::halt() {
    const auto led =
        std::ranges::find_if(members_, [](const Soldier* s) { return s->placed() && !s->driven(); });
    post_ = led != members_.end() ? std::optional((*led)->footing()) : post_;
}

void Squad::change(const Context& ctx, const SquadChange& change) {
    def_ = changed(std::move(def_), change);
    post_ = change.follows ? std::nullopt : (change.goal && def_.follows ? change.goal : post_);
    if (change.fire) {
        fireControl_ = {};
        holdFire(fireControl_.holds(def_, bool(leader_)));
    }
    retune(ctx);
    for (Command& command : commands_) {
        command.reassign(change.goal.has_value());
    }
}

void Squad::hear(const Context& ctx, const Memory& news) {
    memory_.learnFrom(ctx, news, members_[0]->position());
    for (Soldier* member : members_) {
        member->alarm(ctx, Reason::Warned, std::nullopt);
    }
}

void Squad::mourn(const Context& ctx, const Soldier& fallen) {
    Soldier* nearest = nullptr;
    const auto away = [&](const Soldier* s) { return separation(s->position(), fallen.position()); };
    for (Soldier* member : members_) {
        if (!member->alert() && witnesses(ctx, member->body(), fallen.position())) {
            member->alarm(ctx, Reason::FriendFell, fallen.position());
        }
        if (member->alert()) {
            member->memory().noteCasualty({fallen.id(), ctx.now, true});
            nearest = nearest == nullptr || away(member) < away(nearest) ? member : nearest;
        }
    }
    if (nearest != nullptr && def_.control != Control::Dummy) {
        fallen.team().picture().noteHarm(ctx, fallen.position(), 1);
        nearest->voice().shout(ctx.now, Callout::ManDown);
    }
}

void Squad::absorb(const Context& ctx, Squad& other) {
    other.members_.front()->voice().mention(ctx.now, Callout::Joining);
    memory_.learnFrom(ctx, other.memory_, members_.front()->position());
    for (Soldier* member : other.members_) {
        join(ctx, *member);
    }
    other.mergedInto = def_.id;
    other.members_.clear();
    other.present_.clear();
    reshuffle();
}

Squad Squad::splitOff(const Context& ctx, SquadId id, std::uint64_t seed, std::span<Soldier* const> leavers) {
    SquadDef def = def_;
    def.id = id;
    Squad part(std::move(def), seed);
    reshuffle();
    part.commands_ = commands_;
    part.memory_ = memory_;
    part.tuning_ = tuning_;
    part.fireControl_ = fireControl_;
    part.holdsFire_ = holdsFire_;
    for (Soldier* leaver : leavers) {
        leave(*leaver);
        const auto owners = leaver->orders().owners;
        part.join(ctx, *leaver);
        leaver->orders().owners = owners; // The new squad carries on with the same manoeuvres.
    }
    return part;
}

void Squad::step(const Context& common, bool enemiesExist, const Squad* leaders) {
    const Context ctx = common.tunedBy(tuning_.get());
    if (!nextThought_) {
        nextThought_ = ctx.now + random_.between(0, thinkInterval);
    }
    if (ctx.now < *nextThought_) {
        return;
    }
    nextThought_ = std::max(*nextThought_ + thinkInterval, ctx.now);
    present_.clear();
    std::copy_if(members_.begin(), members_.end(), std::back_inserter(present_),
                 [](const Soldier* s) { return s->placed() && !s->driven(); });
    raiseAlarm(ctx) ? poolKnowledge(ctx) : memory_.age(ctx);
    if (present_.empty()) {
        return;
    }
    const std::optional<Escort> escort = escortOf(leaders);
    leader_ = escort ? escort->leader.id() : SoldierId{};
    controlFire(ctx, escort ? &*escort : nullptr);
    if (runDetachedDuty(ctx, present_, members_, status())) {
        reshuffle();
    }
    std::erase_if(present_, [](const Soldier* s) { return s->detached(); });
    // Those who may not fire go looking for nobody.
    lead(ctx, enemiesExist && holdsFire_ == Reason::None, escort ? &*escort : nullptr);
}

std::optional<Escort> Squad::escortOf(const Squad* leaders) const {
    if (leaders == nullptr || !usesTactics(def_.control)) {
        return std::nullopt;
    }
    const std::span<Soldier* const> all = leaders->members();
    auto leader = def_.follows.soldier ? std::ranges::find(all, def_.follows.soldier, &Soldier::id)
                                       : std::ranges::find_if(all, &Soldier::driven);
    if (leader == all.end()) {
        // A flanker would lead them away from his squad.
        leader = std::ranges::find_if(all, [](const Soldier* s) { return !s->orders().move.leavesLine; });
        leader = leader != all.end() ? leader : all.begin();
    }
    if (leader == all.end() || !(*leader)->placed() || (leaders == this && !(*leader)->driven())) {
        return std::nullopt;
    }
    const bool alone = leaders == this;
    return Escort{**leader, alone ? std::span(leader, 1) : all,
                  !alone && !(*leader)->driven() && leaders->status().state == SquadState::Press, post_};
}

void Squad::holdFire(Reason why) {
    holdsFire_ = why;
    for (Soldier* member : members_) {
        member->orders().briefing.holdsFire = why;
    }
}

void Squad::controlFire(const Context& ctx, const Escort* escort) {
    if (fireControl_.think(ctx, {def_, present_, memory_, random_, present_, escort}) &&
        holdsFire_ != Reason::None && def_.control != Control::Civilian) {
        present_[0]->voice().shout(ctx.now, Callout::OpenFire);
    }
    if (const Reason why = fireControl_.holds(def_, escort != nullptr); why != holdsFire_) {
        holdFire(why);
    }
}

void Squad::lead(const Context& ctx, bool enemiesExist, const Escort* escort) {
    if (!individuals() && !present_.empty()) {
        commands_[0].think(ctx, {def_, present_, memory_, random_, present_, escort, holdsFire_}, present_,
                           enemiesExist);
    }
    for (std::size_t i = 0; individuals() && i < members_.size(); ++i) {
        const std::span<Soldier* const> alone(&members_[i], 1);
        if (alone[0]->placed() && !alone[0]->detached()) {
            commands_[i].think(ctx, {def_, alone, alone[0]->memory(), random_, present_, escort, holdsFire_},
                               alone, enemiesExist);
        }
    }
}

bool Squad::raiseAlarm(const Context& ctx) {
    // One who has long been alert may only be slower to calm down.
    const auto caller = std::find_if(present_.begin(), present_.end(), [&](const Soldier* s) {
        const Seconds since = ctx.since(s->vigilance().changed()) - ctx.tuning.alarmDelay;
        return s->alert() && since >= 0 && (since < 1 || !s->memory().threats().empty());
    });
    if (caller != present_.end()) {
        const std::optional<Clue> clue = (*caller)->vigilance().clue();
        for (Soldier* member : present_) {
            member->alarm(ctx, Reason::Warned, clue ? std::optional(clue->position) : std::nullopt);
        }
    }
    return std::all_of(present_.begin(), present_.end(), [](const Soldier* s) { return s->alert(); });
}

void Squad::poolKnowledge(const Context& ctx) {
    const Vec3 centre = present_.empty()
                            ? members_[0]->position()
                            : Party{def_, present_, memory_, random_, present_}.leader().position();
    memory_.age(ctx);
    for (const Soldier* member : members_) {
        memory_.learnFrom(ctx, member->memory(), centre, News::FirstHand);
    }
    if (ctx.since(shared_) >= ctx.tuning.shareInterval) {
        shared_ = ctx.now;
        for (Soldier* member : present_) {
            member->memory().learnFrom(ctx, memory_, member->position());
        }
    }
}

std::optional<Seconds> Squad::timeInFlight(const Soldier& member, Moment now) const {
    const auto place = individuals() ? std::ranges::find(members_, &member) - members_.begin() : 0;
    return commands_[static_cast<std::size_t>(place)].timeInFlight(now);
}

SquadStatus Squad::status() const {
    SquadStatus out = hasState(def_)
                          ? SquadStatus{def_.id, def_.team, commands_[0].state(), commands_[0].line()}
                          : SquadStatus{def_.id, def_.team};
    out.faction = def_.faction;
    out.fire = def_.fire;
    out.holdsFire = holdsFire_;
    for (const Command& command : commands_) {
        out.unreachable = out.unreachable ? out.unreachable : command.unreachable();
    }
    return out;
}

SquadSnapshot Squad::snapshot(const Context& common) const {
    const Context ctx = common.tunedBy(tuning_.get());
    SquadSnapshot out;
    static_cast<SquadStatus&>(out) = status();
    out.confidence = confidenceOf(members_);
    float logOdds = 0;
    for (const Soldier* member : members_) {
        out.members.push_back(member->id());
        logOdds += logarithm(std::max(member->morale().odds().value, 0.01F));
    }
    out.odds = exponential(logOdds / static_cast<float>(members_.size()));
    for (const ZoneId id : def_.zones) {
        const Zone& zone = ctx.zones[id.index()];
        if (zone.kind == ZoneKind::Fortification) {
            out.fortifications.push_back({id, garrisonOf(members_, id), capacityOf(ctx, zone)});
        }
    }
    out.leader = leader_;
    if (hasState(def_)) {
        commands_[0].describe(ctx, members_, out);
    }
    for (std::size_t i = 0; i < commands_.size(); ++i) {
        commands_[i].positions().describe(ctx, individuals() ? members_[i]->id() : SoldierId{}, out);
    }
    return out;
}

} // namespace sandtable::ai
