#include "squad/front/front.hpp"
#include "soldier/body/main_threats.hpp"
#include "squad/front/allied_front.hpp"
#include <numeric>

namespace sandtable::ai {
namespace {

/// A ghost is forgotten once the rest of the line is this far ahead of it or behind.
constexpr Metres ghostReach = 12;
constexpr Metres narrowestLane = 2;

/// The direction in which home lies straight behind the squad, as far as a turn of 90 degrees allows.
Vec2 bentToward(Vec2 home, Vec2 centre, Vec2 facing) {
    const Degrees turn = wrapped(headingOf(centre - home) - headingOf(facing));
    // Close to home there is no direction to speak of.
    return rotated(facing, std::clamp(turn, -90.0F, 90.0F) * clamp01(distance(centre, home) / 10 - 0.5F));
}

} // namespace

void Front::update(const Context& ctx, const Party& party, const Bearing& bearing) {
    takePlaces(ctx, party);
    clusters_.update(ctx, party, places_);
    const Vec2 pivot =
        std::accumulate(places_.begin(), places_.end(), Vec2{}) / static_cast<float>(places_.size());
    FrontlineRules rules{bearing.mode, ctx.tuning.laneWidth,
                         ctx.tuning.neutralDepth * (bearing.pressing ? 0.5F : 1), ctx.tuning.enemyPadding};
    const FixedList<Vec2, maxThreats> enemies = enemiesAlongTheGround(ctx, party, pivot);
    Frontline raw = computeFrontline(places_, enemies, rules).value_or(Frontline{});
    const std::optional<Frontline> shared =
        bearing.home || wayRound_ ? std::nullopt : besideAllies(ctx, party, places_, enemies, rules);
    raw = shared.value_or(raw);
    const Vec2 towardEnemy = raw.direction;
    if (bearing.home) {
        rules.direction = bentToward(*bearing.home, pivot, raw.direction);
        raw = computeFrontline(places_, enemies, rules).value_or(Frontline{});
    }
    fitToGround(ctx, party, raw);
    raw_ = raw;
    // A share of an allied front that trailed would lie over the allies' share.
    line_ = smoothing_.add(ctx, raw, raw.at(raw.depthOf(pivot), 0), shared ? 0.25F : 1);

    lanes_.resize(places_.size());
    assignLanes(*line_, places_, lanes_);
    // To slide a share of an allied front toward its men would put it over the allies' share.
    if (ctx.tuning.smoothingWindow > 0 && !shared) {
        line_ = laneFit_.apply(ctx, *line_, places_, lanes_);
    }
    enemyBearing_ = bearing.home ? towardEnemy : line_->direction;
}

FixedList<Vec2, maxThreats> Front::enemiesAlongTheGround(const Context& ctx, const Party& party, Vec2 pivot) {
    constexpr Seconds hiddenFor = 4;
    constexpr Metres lookAhead = 14;
    const auto hasSeen = [&](const Soldier* member) {
        return std::ranges::any_of(member->memory().threats(), [&](const Threat& threat) {
            return ctx.since(threat.lastSeen) < hiddenFor;
        });
    };
    if (std::ranges::any_of(party.members, hasSeen)) {
        wayRound_.reset();
    } else if (ctx.since(wayChecked_) > 2) {
        const Inquiry inquiry(ctx.world);
        const Vec3 from = party.leader().station();
        const Vec3 enemy = party.nearestThreat(from)->position();
        const std::vector<Vec3>& corners = ctx.scratch.route.corners;
        const bool roundabout = !canFireAt(ctx, from, enemy) &&
                                ctx.world.route(from, enemy, ctx.scratch.route) == RouteStatus::Complete &&
                                pathLength(corners) > 1.3F * groundDistance(from, enemy) + 4;
        if (inquiry.answered()) {
            wayChecked_ = ctx.now;
            wayRound_ = roundabout
                            ? std::optional(pivot + unit(pointAlong(corners, lookAhead).xy() - from.xy()) *
                                                        pathLength(corners))
                            : std::nullopt;
        }
    }
    return wayRound_ ? FixedList<Vec2, maxThreats>{*wayRound_} : clusters_.body();
}

void Front::reserve(std::size_t members) {
    // A flanker who is all that is left of the line stands in it beside his ghost.
    places_.reserve(members + mostGhosts);
    holders_.reserve(members + mostGhosts);
    lanes_.reserve(members + mostGhosts);
}

void Front::leaveGhosts(const Context& ctx, const Party& party) {
    for (std::size_t i = 0; ctx.tuning.useGhosts > 0 && i < holders_.size(); ++i) {
        const auto his = [&](const Ghost& ghost) { return ghost.soldier == holders_[i]; };
        const Soldier* holder = party.member(holders_[i]);
        if (holder != nullptr && holder->orders().move.leavesLine &&
            std::none_of(ghosts_.begin(), ghosts_.end(), his)) {
            ghosts_.add({holders_[i], places_[i]});
        }
    }
}

void Front::takePlaces(const Context& ctx, const Party& party) {
    leaveGhosts(ctx, party);
    places_.clear();
    holders_.clear();
    // Marksmen, rushers and flankers count only when there is nobody else.
    for (const bool anyone : {false, true}) {
        for (const Soldier* member : places_.empty() ? party.members : std::span<const Soldier* const>()) {
            const bool away = member->orders().move.leavesLine && ctx.tuning.useGhosts > 0;
            if (anyone || (member->specialty() == Specialty::Line && !away)) {
                places_.push_back(
                    (ctx.tuning.useSlots > 0 ? member->destination() : member->position()).xy());
                holders_.push_back(member->id());
            }
        }
    }
    ghosts_.removeIf([&](const Ghost& ghost) {
        const Soldier* flanker = party.member(ghost.soldier);
        return flanker == nullptr || !flanker->orders().move.leavesLine || !line_ ||
               std::none_of(places_.begin(), places_.end(), [&](Vec2 place) {
                   return std::abs(line_->depthOf(place) - line_->depthOf(ghost.position)) < ghostReach;
               });
    });
    for (const Ghost& ghost : ghosts_) {
        places_.push_back(ghost.position);
        holders_.emplace_back();
    }
}

void Front::fitToGround(const Context& ctx, const Party& party, Frontline& raw) {
    if (ctx.since(roomMeasured_) > 2) {
        roomMeasured_ = ctx.now;
        // The middle one of what the members find, so that neither a tree nor a side alley counts.
        for (const std::size_t end : {0U, 1U}) {
            const float side = end == 0 ? -1 : 1;
            FixedList<Metres, 16> reaches;
            for (const Soldier* member :
                 party.members.first(std::min<std::size_t>(party.members.size(), 16))) {
                const Vec3 above = member->station().raised(ctx.physique.standing * 1.3F);
                const Metres free =
                    2 * raw.width *
                    ctx.world.clearFraction(
                        above, above.moved(perpendicular(raw.direction) * (2 * side * raw.width)),
                        LineKind::Sight);
                reaches.addSorted(side * raw.offsetOf(above.xy()) + free, std::less());
            }
            walls_[end] = raw.at(0, side * reaches[reaches.size() / 2]);
        }
    }
    const Metres low = raw.offsetOf(walls_[0]);
    const Metres high = raw.offsetOf(walls_[1]);
    raw.width = std::min(raw.width, std::max(high - low, narrowestLane * static_cast<float>(raw.lanes)));
    const Metres play = std::max((high - low - raw.width) / 2, 0.0F);
    const Metres shift = std::clamp(0.0F, (low + high) / 2 - play, (low + high) / 2 + play);
    raw.origin = raw.at(0, shift);
    raw.enemyOffset -= shift;
}

std::optional<int> Front::laneOf(SoldierId id) const {
    const auto holder = std::find(holders_.begin(), holders_.end(), id);
    return holder != holders_.end()
               ? std::optional(lanes_[static_cast<std::size_t>(holder - holders_.begin())])
               : std::nullopt;
}

void Front::dissolve() {
    smoothing_.clear();
    laneFit_ = {};
    clusters_.clear();
    ghosts_.clear();
    places_.clear();
    holders_.clear();
    lanes_.clear();
    roomMeasured_ = wayChecked_ = {};
    wayRound_.reset();
    line_.reset();
    raw_.reset();
}

void Front::describe(const Context& ctx, SquadSnapshot& snapshot) const {
    snapshot.rawFrontline = raw_;
    snapshot.clusters = clusters_.describe(ctx);
    snapshot.ghosts.assign(ghosts_.begin(), ghosts_.end());
}

} // namespace sandtable::ai
