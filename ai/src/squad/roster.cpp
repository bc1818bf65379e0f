#include "squad/roster.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds checkInterval = 1;
constexpr int checksBeforeSplit = 3;

bool regroups(const Squad& squad) {
    const std::span<Soldier* const> members = squad.members();
    return squad.def().merges && !squad.def().follows && squad.def().control == Control::Squad &&
           !members.empty() &&
           std::all_of(members.begin(), members.end(), [](const Soldier* s) { return s->placed(); });
}

bool alike(const SquadDef& a, const SquadDef& b) {
    return a.team == b.team && a.goal == b.goal && a.waypoints == b.waypoints && a.patrol == b.patrol &&
           a.alertness == b.alertness && a.faction == b.faction && a.fire == b.fire && a.tuning == b.tuning &&
           std::ranges::is_permutation(a.manoeuvres, b.manoeuvres) &&
           std::is_permutation(a.zones.begin(), a.zones.end(), b.zones.begin(), b.zones.end());
}

/// Whether two of their soldiers are near each other, and not only as the crow flies.
bool together(const Context& ctx, const Squad& a, const Squad& b) {
    std::pair<Vec3, Vec3> nearest{a.members()[0]->position(), b.members()[0]->position()};
    for (const Soldier* one : a.members()) {
        for (const Soldier* other : b.members()) {
            if (separation(one->position(), other->position()) < separation(nearest.first, nearest.second)) {
                nearest = {one->position(), other->position()};
            }
        }
    }
    return groundDistance(nearest.first, nearest.second) < ctx.tuning.mergeDistance &&
           ctx.world.route(nearest.first, nearest.second, ctx.scratch.route) == RouteStatus::Complete &&
           effortOf(ctx, ctx.scratch.route) < 1.5F * ctx.tuning.mergeDistance;
}

/// As `std::partition`, whose order differs between standard libraries.
template <class Iterator, class Test>
Iterator bringForward(Iterator first, Iterator last, Test wanted) {
    for (Iterator each = first; each != last; ++each) {
        if (wanted(*each)) {
            std::iter_swap(first++, each);
        }
    }
    return first;
}

/// A job that takes a soldier away from the others is no reason to part with him.
bool linked(const Context& ctx, const Soldier& a, const Soldier& b) {
    // A player, or one in a custom role, goes with the first group, and holds none together.
    if (a.detached()) {
        return false;
    }
    const auto roams = [](const Soldier& s) {
        return s.specialty() != Specialty::Line || s.orders().move.leavesLine || s.role() == Role::Fortified;
    };
    const Metres gap = std::max(ctx.tuning.splitDistance, 1.5F * ctx.tuning.mergeDistance) *
                       (roams(a) || roams(b) ? 2.0F : 1.0F);
    return length(a.position() - b.position()) <= gap || b.detached();
}

} // namespace

bool Roster::add(const Context& ctx, const SquadDef& def) {
    if (find(def.id) != nullptr) {
        return false;
    }
    insert({def, seed_});
    find(def.id)->retune(ctx);
    return true;
}

void Roster::insert(Squad squad) {
    const SquadId id = squad.def().id;
    highest_ = std::max(highest_, id);
    squads_.insert(
        std::partition_point(squads_.begin(), squads_.end(), [&](const Squad& s) { return s.def().id < id; }),
        std::move(squad));
}

SquadId Roster::nextId() const {
    SquadId id{highest_.value + 1};
    if (!id) { // The highest of all has been used, so the lowest that is free will do.
        id = {1};
        for (const Squad& squad : squads_) {
            id.value += squad.def().id == id ? 1 : 0;
        }
    }
    return id;
}

void Roster::remove(SquadId id) {
    std::erase_if(squads_, [&](const Squad& squad) { return squad.def().id == id; });
}

Squad* Roster::find(SquadId id) {
    const auto place =
        std::partition_point(squads_.begin(), squads_.end(), [&](const Squad& s) { return s.def().id < id; });
    return place != squads_.end() && place->def().id == id ? &*place : nullptr;
}

const Squad* Roster::successorOf(SquadId id) {
    const Squad* squad = find(id);
    // A squad only ever merges into one with a lower id, so this ends.
    while (squad != nullptr && squad->mergedInto && squad->mergedInto < squad->def().id) {
        squad = find(squad->mergedInto);
    }
    return squad != nullptr && !squad->empty() ? squad : nullptr;
}

void Roster::regroup(const Context& ctx) {
    transfers_.clear();
    if (ctx.since(checked_) < checkInterval) {
        return;
    }
    checked_ = ctx.now;
    // A merge may make a squad larger than any was.
    group_.reserve(static_cast<std::size_t>(ctx.tuning.largestMerge));
    extents_.reserve(squads_.capacity());
    for (std::size_t i = 0; i < squads_.size(); ++i) {
        if (regroups(squads_[i])) {
            split(ctx.tunedBy(squads_[i].tuning().get()), i);
        }
    }
    merge(ctx);
}

void Roster::split(const Context& ctx, std::size_t index) {
    // Gathers each linked group in turn at the front of what is left, and remembers the smallest.
    group_.assign(squads_[index].members().begin(), squads_[index].members().end());
    bringForward(group_.begin(), group_.end(), [](const Soldier* s) { return !s->detached(); });
    std::span<Soldier* const> smallest = group_;
    for (auto first = group_.begin(), end = first; first != group_.end(); first = end) {
        ++end;
        for (auto reached = first; reached != end; ++reached) {
            end =
                bringForward(end, group_.end(), [&](const Soldier* s) { return linked(ctx, **reached, *s); });
        }
        smallest = static_cast<std::size_t>(end - first) <= smallest.size()
                       ? std::span<Soldier* const>(first, end)
                       : smallest;
    }
    int& checksApart = squads_[index].checksApart;
    checksApart = smallest.size() < group_.size() ? checksApart + 1 : 0;
    if (checksApart >= checksBeforeSplit) {
        Squad part = squads_[index].splitOff(ctx, nextId(), seed_, smallest);
        transfers_.push_back(
            {Transfer::Kind::Split, squads_[index].def().id, part.def().id, part.members()[0]->id()});
        insert(std::move(part));
    }
}

void Roster::merge(const Context& ctx) {
    extents_.clear();
    for (std::size_t i = 0; i < squads_.size(); ++i) {
        if (regroups(squads_[i])) {
            Box box = around(squads_[i].members()[0]->position().xy(), 0);
            for (const Soldier* member : squads_[i].members()) {
                box = box.including(member->position().xy());
            }
            extents_.push_back(
                {box.grown(ctx.tunedBy(squads_[i].tuning().get()).tuning.mergeDistance / 2), i});
        }
    }
    std::sort(extents_.begin(), extents_.end(), [](const Extent& a, const Extent& b) {
        return std::pair(a.box.min.x, a.squad) < std::pair(b.box.min.x, b.squad);
    });
    for (auto a = extents_.begin(); a != extents_.end(); ++a) {
        for (auto b = a + 1; b != extents_.end() && b->box.min.x <= a->box.max.x; ++b) {
            Squad& keeper = squads_[std::min(a->squad, b->squad)];
            Squad& joiner = squads_[std::max(a->squad, b->squad)];
            const Context theirs = ctx.tunedBy(keeper.tuning().get());
            if (a->box.overlaps(b->box) && !keeper.empty() && !joiner.empty() &&
                alike(keeper.def(), joiner.def()) &&
                static_cast<float>(keeper.members().size() + joiner.members().size()) <=
                    theirs.tuning.largestMerge &&
                together(theirs, keeper, joiner)) {
                transfers_.push_back(
                    {Transfer::Kind::Merge, joiner.def().id, keeper.def().id, joiner.members()[0]->id()});
                keeper.absorb(ctx, joiner);
            }
        }
    }
}

} // namespace sandtable::ai
