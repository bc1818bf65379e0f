#include "squad/squad.hpp"

#include "squad/patrol_command.hpp"
#include "squad/solo_command.hpp"
#include "squad/squad_command.hpp"
#include "squad/stand_in_command.hpp"

namespace sandtable::ai {
namespace {

/// Keeps the squads' random streams apart from the soldiers'.
constexpr std::uint64_t firstSquadStream = std::uint64_t{1} << 32U;

/// A fall is heard close by, and seen from farther off.
bool witnesses(const Context& ctx, const Body& body, Vec3 place) {
    const Vec2 offset = place.xy() - body.position.xy();
    return length(offset) < 3 ||
           (length(offset) < 3 * ctx.tuning.noticeRange &&
            dot(unit(offset), direction(body.facing)) > 0.25F &&
            ctx.world.clear(ctx.physique.eye(body.position, body.stance), place.raised(1), LineKind::Sight));
}

std::unique_ptr<Command> commandFor(Control control) {
    switch (control) {
    case Control::Individual: return std::make_unique<SoloCommand>();
    case Control::Dummy: return std::make_unique<PatrolCommand>();
    case Control::Squad: break;
    default: return std::make_unique<StandInCommand>();
    }
    return std::make_unique<SquadCommand>();
}

} // namespace

Confidence confidenceOf(std::span<Soldier* const> members) {
    FixedList<Confidence, 64> levels;
    for (const Soldier* member : members) {
        levels.add(member->morale().level());
    }
    return squadConfidence(levels);
}

Squad::Squad(SquadDef def, std::uint64_t seed)
    : def_(std::move(def)), random_(seed, firstSquadStream + def_.id.value),
      command_(commandFor(def_.control)) {}

void Squad::join(Soldier& soldier) {
    const auto place = std::find_if(members_.begin(), members_.end(),
                                    [&](const Soldier* s) { return s->id() > soldier.id(); });
    members_.insert(place, &soldier);
    soldier.transfer(def_.id);
    mergedInto = {};
    present_.reserve(members_.capacity());
    secondment_.reserve(soldier.customRole() != nullptr ? members_.capacity() : 0);
    command_->reserve(members_.capacity());
}

void Squad::leave(const Soldier& soldier) {
    std::erase(members_, &soldier);
    std::erase(present_, &soldier);
}

void Squad::order(Vec3 goal, ZoneId zone) {
    def_.goal = goal;
    def_.waypoints.clear();
    def_.patrol.assign(def_.control == Control::Dummy ? 2 : 0, goal);
    def_.zones = zone ? std::vector{zone} : def_.zones;
    command_->ordered();
}

void Squad::mourn(const Context& ctx, const Soldier& fallen) {
    Soldier* nearest = nullptr;
    const auto away = [&](const Soldier* s) { return groundDistance(s->position(), fallen.position()); };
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
        nearest->voice().shout(ctx.now, Callout::ManDown);
    }
}

void Squad::absorb(const Context& ctx, Squad& other) {
    other.members_.front()->voice().mention(ctx.now, Callout::Joining);
    memory_.learnFrom(ctx, other.memory_, members_.front()->position());
    for (Soldier* member : other.members_) {
        join(*member);
    }
    other.mergedInto = def_.id;
    other.members_.clear();
    other.present_.clear();
    command_->reshuffled();
}

Squad Squad::splitOff(SquadId id, std::uint64_t seed, std::span<Soldier* const> leavers) {
    SquadDef def = def_;
    def.id = id;
    Squad part(std::move(def), seed);
    command_->reshuffled();
    part.command_ = command_->copy();
    part.memory_ = memory_;
    for (Soldier* leaver : leavers) {
        leave(*leaver);
        part.join(*leaver);
    }
    return part;
}

void Squad::step(const Context& ctx, bool enemiesExist) {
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
    if (present_.empty()) {
        return;
    }
    const Party party{def_, present_, memory_, random_};
    if (raiseAlarm(ctx)) {
        poolKnowledge(ctx, party);
    } else {
        memory_.age(ctx);
    }
    if (secondment_.think(ctx, party, status())) {
        command_->reshuffled();
    }
    std::erase_if(present_, [](const Soldier* s) { return s->seconded(); });
    if (!present_.empty()) {
        command_->think(ctx, {def_, present_, memory_, random_}, enemiesExist);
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

void Squad::poolKnowledge(const Context& ctx, const Party& party) {
    const Vec3 centre = party.leader().position();
    memory_.age(ctx);
    for (const Soldier* member : members_) {
        memory_.learnFrom(ctx, member->memory(), centre, News::FirstHand);
    }
    if (ctx.since(shared_) >= ctx.tuning.shareInterval) {
        shared_ = ctx.now;
        for (Soldier* member : party.members) {
            member->memory().learnFrom(ctx, memory_, member->position());
        }
    }
}

SquadStatus Squad::status() const {
    SquadStatus out{def_.id, def_.team, {}, {}};
    command_->summarise(out);
    return out;
}

SquadSnapshot Squad::snapshot(const Context& ctx) const {
    SquadSnapshot out;
    static_cast<SquadStatus&>(out) = status();
    out.confidence = confidenceOf(members_);
    float logOdds = 0;
    for (const Soldier* member : members_) {
        out.members.push_back(member->id());
        logOdds += std::log(std::max(member->morale().odds().value, 0.01F));
    }
    out.odds = std::exp(logOdds / static_cast<float>(members_.size()));
    for (const ZoneId id : def_.zones) {
        const Zone& zone = ctx.zones[id.index()];
        if (zone.kind == ZoneKind::Fortification) {
            out.fortifications.push_back({id, garrisonOf(members_, id), capacityOf(ctx, zone)});
        }
    }
    command_->describe(ctx, out);
    return out;
}

} // namespace sandtable::ai
