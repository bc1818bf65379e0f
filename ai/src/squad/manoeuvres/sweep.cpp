#include "squad/manoeuvres/sweep.hpp"

#include "positions/placement.hpp"

namespace sandtable::ai {
namespace {

/// What is left to search of one region.
struct Unsearched {
    std::optional<Vec3> place; ///< In the midst of the part that has not been seen.
    float share = 0;
    float presence = 0;
};

Unsearched unsearchedIn(const Context& ctx, const Picture& picture, RegionId region, Moment since) {
    const std::span<const PointId> points = ctx.ground.pointsOf(region);
    Unsearched left;
    Vec3 total;
    float count = 0;
    for (const PointId id : points) {
        if (picture.seen(id) <= since) {
            total += ctx.ground[id].feet;
            ++count;
            left.presence = std::max(left.presence, picture.presence(id));
        }
    }
    left.share = count / static_cast<float>(std::max<std::size_t>(points.size(), 1));
    // A look at open ground leaves gaps between its lines that nobody could hide in.
    if (left.share <= (ctx.ground.enclosed(region) ? 0.2F : 0.6F)) {
        return left;
    }
    for (const PointId id : points) {
        const Vec3 feet = ctx.ground[id].feet;
        if (picture.seen(id) <= since &&
            (!left.place || length(feet - total / count) < length(*left.place - total / count))) {
            left.place = feet;
        }
    }
    return left;
}

/// The first goes to the place, and the others keep a little behind him.
void sendToLook(const Context& ctx, const Crew& crew, Crew::List pair, Vec3 place) {
    for (std::size_t k = 0; k < pair.size(); ++k) {
        const Vec2 back = unit(pair[k]->position().xy() - place.xy());
        const Vec2 offset = (back + perpendicular(back) * (k % 2 == 0 ? 1.0F : -1.0F)) *
                            (1.8F * static_cast<float>(std::min<std::size_t>(k, 2)));
        MoveOrders& move = crew.move(*pair[k]);
        move.post(Role::Marcher,
                  {k == 0 ? place : placeNear(ctx, place, place.xy() + offset), 0, Pace::Walk});
        move.leavesLine = true; // So that the squad does not split for good.
    }
}

} // namespace

std::optional<Vec3> Sweep::nextPlace(const Context& ctx, const Situation& situation, const Soldier& searcher,
                                     Moment since) const {
    const Ground& ground = ctx.ground;
    const PortalWalk walk(ctx, std::array{searcher.footing()});
    Unsearched left;
    RegionId region;
    const auto checkTaken = [&](const CoverSlot& spot) {
        const auto there = [&](const Beat& beat) {
            return beat.place &&
                   separation(*beat.place, spot.hide) < (ground.enclosed(region) ? 5.0F : 25.0F);
        };
        const auto sentThere = [&](const Soldier* other) {
            return other != &searcher && other->role() == Role::Marcher &&
                   separation(other->orders().move.posting.anchor, spot.hide) < 2;
        };
        return std::ranges::any_of(beats_, there) || std::ranges::any_of(situation.party.company, sentThere)
                   ? Reason::Reserved
                   : Reason::None;
    };
    PositionQuery query(3, filterBy(checkTaken),
                        scoreBy(TermId::Novelty, 12,
                                [&](const CoverSlot& /*any*/) {
                                    return left.share * (ground.enclosed(region) ? 3.0F : 1.0F);
                                }),
                        scoreBy(TermId::Trail, 40, [&](const CoverSlot& /*any*/) { return left.presence; }),
                        scoreBy(TermId::Travel, -0.6F, [&](const CoverSlot& spot) {
                            const Metres way = walk.to(spot.hide, region);
                            return way < PortalWalk::noWay ? Measured(way) : Measured(Reason::NoRoute);
                        }));
    for (std::size_t i = 0; i < ground.regions.size(); ++i) {
        region = RegionId::fromIndex(i);
        left = unsearchedIn(ctx, situation.party.picture(), region, since);
        if (left.place) {
            query.consider(openSpot(*left.place));
        }
    }
    const std::optional<CoverSlot> best = situation.positions.finish(ctx, PositionPurpose::Search, query);
    return best ? std::optional(best->hide) : std::nullopt;
}

std::size_t Sweep::split(const Context& ctx, const Crew& crew, Crew::List members) {
    const std::size_t pairs = std::clamp<std::size_t>(members.size() / 2, 1, members.size() > 8 ? 4 : 2);
    if (beats_.size() != pairs) {
        beats_.clear();
        while (beats_.size() < pairs) {
            beats_.add({});
        }
        crew.voice(*members[0]).mention(ctx.now, pairs > 1 ? Callout::SplitUp : Callout::None);
    }
    return pairs;
}

bool Sweep::run(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members,
                Moment since) {
    Picture& picture = situation.party.picture();
    const std::size_t pairs = split(ctx, crew, members);
    for (std::size_t i = 0; i < pairs; ++i) {
        Beat& beat = beats_[i];
        const Crew::List pair = members.subspan(i * members.size() / pairs, (i + 1) * members.size() / pairs -
                                                                                i * members.size() / pairs);
        const Soldier& first = *pair[0];
        const PointId point = beat.place ? ctx.ground.locate(ctx, *beat.place) : PointId{};
        const bool failed = ctx.now > beat.deadline || first.inPosition();
        if (point && picture.seen(point) <= since && !failed) {
            continue;
        }
        if (point && picture.seen(point) <= since) {
            // What cannot be got at is given up, with all that is round it.
            for (const PointId id : ctx.ground.pointsOf(ctx.ground[point].region)) {
                picture.ruleOut(ctx, id);
            }
        } else if (point && ctx.ground.enclosed(ctx.ground[point].region)) {
            crew.voice(first).mention(ctx.now, Callout::NobodyHere);
        } else if (!point && ctx.now < beat.deadline) {
            continue;
        }
        beat.place.reset();
        beat.place = nextPlace(ctx, situation, first, since);
        beat.deadline = ctx.now + (beat.place ? 20 + separation(first.position(), *beat.place) : 3);
        if (beat.place) {
            sendToLook(ctx, crew, pair, *beat.place);
        }
    }
    return std::ranges::any_of(beats_, [](const Beat& beat) { return beat.place.has_value(); });
}

} // namespace sandtable::ai
