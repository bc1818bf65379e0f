#include "squad/front.hpp"

namespace sandtable::ai {
namespace {

/// A threat this much staler than the freshest, or this much farther than the nearest, does not shape the
/// line.
constexpr Seconds staleAfter = 15;
constexpr Metres remoteBeyond = 35;
constexpr Degrees redealAfterTurn = 35;

FixedList<Vec2, maxThreats> enemyBody(const Party& party) {
    const Vec2 centre = party.centre();
    const Moment latest = party.memory.latestNews();
    const auto current = [&](const Threat& threat) {
        return !threat.vacated && latest - threat.updated < staleAfter;
    };
    Metres nearest = 1e9F;
    for (const Threat& threat : party.memory.threats()) {
        nearest = current(threat) ? std::min(nearest, distance(threat.position().xy(), centre)) : nearest;
    }
    FixedList<Vec2, maxThreats> body;
    for (const Threat& threat : party.memory.threats()) {
        if (current(threat) && distance(threat.position().xy(), centre) < nearest + remoteBeyond) {
            body.add(threat.position().xy());
        }
    }
    return body;
}

} // namespace

void Front::update(const Context& ctx, const Party& party, SquadState state, bool holdsGround) {
    stations_.clear();
    for (const Soldier* member : party.members) {
        stations_.push_back(member->station().xy());
    }
    const bool pressing = state == SquadState::Press;
    const bool givesNoGround =
        state == SquadState::Retreat || state == SquadState::LastStand || (holdsGround && !pressing);
    const FrontlineRules rules{givesNoGround ? FrontMode::Far : FrontMode::Close, ctx.tuning.laneWidth,
                               ctx.tuning.neutralDepth * (pressing ? 0.5F : 1), ctx.tuning.enemyPadding};
    const int lanesBefore = line_ ? line_->lanes : 0;
    line_ = smoothing_.add(ctx, computeFrontline(stations_, enemyBody(party), rules));
    if (line_->lanes != lanesBefore || dot(line_->direction, dealtFacing_) < direction(redealAfterTurn).x) {
        dealLanes(party);
    }
    for (Soldier* member : party.members) {
        member->order().line = line_;
        member->order().watch = line_->direction;
    }
}

void Front::dealLanes(const Party& party) {
    lanes_.resize(stations_.size());
    assignLanes(*line_, stations_, lanes_);
    for (std::size_t i = 0; i < party.members.size(); ++i) {
        party.members[i]->order().lane = lanes_[i];
    }
    dealtFacing_ = line_->direction;
}

void Front::dissolve(const Party& party) {
    smoothing_.clear();
    line_.reset();
    for (Soldier* member : party.members) {
        member->order().line.reset();
    }
}

} // namespace sandtable::ai
