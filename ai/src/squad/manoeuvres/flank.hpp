#pragma once

#include "squad/manoeuvres/flank_query.hpp"
#include "squad/manoeuvres/indoor_flank.hpp"

namespace sandtable::ai {

/// Sends soldiers from the end lanes, by the least exposed way, to where the enemy has no cover, and calls
/// them off if they are shot at on the way. With its usual weight it outscores the line only in a press; with
/// a higher one, in an even fight too. Indoors it is an `IndoorFlank`.
class FlankManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "flank";
    static constexpr bool allowedIn(SquadState state) {
        return state == SquadState::Press || state == SquadState::Combat;
    }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const bool pressing = situation.state == SquadState::Press;
        if (ctx.tuning.flankTime <= 0 || (situation.holdsGround && !pressing)) {
            return ManoeuvreBid::decline(ctx.tuning.flankTime <= 0 ? "flank.time is 0"
                                                                   : "it has ground to hold");
        }
        if (indoors_ || (flanks_.empty() && situation.quarters.inside())) {
            return bidIndoors(ctx, situation);
        }
        if (flanks_.empty() && spareMen(situation) <= 0) {
            return ManoeuvreBid::decline("no man to spare");
        }
        return {{{"way round", 0.5F},
                 {"upper hand", pressing ? 2.0F : 0},
                 {"men to spare", 0.1F * static_cast<float>(std::clamp(spareMen(situation), 0, 4))},
                 {"a back to get at", weakestBack(situation.party)},
                 {"under way", flanks_.empty() ? 0 : 1.0F}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        if (indoors_) {
            return indoors_->lead(ctx, situation, crew);
        }
        for (Flank& flank : flanks_) {
            const Soldier* soldier = situation.party.member(flank.soldier);
            const bool ours = soldier != nullptr && crew.had(*soldier) && crew.available(*soldier);
            flank.soldier = ours && leadOn(ctx, crew, *soldier, flank) ? flank.soldier : SoldierId{};
        }
        flanks_.removeIf([](const Flank& flank) { return !flank.soldier; });
        // A second flanker goes only in a press, from a squad that can well spare him.
        const bool room = flanks_.empty() ? spareMen(situation) > 0
                                          : !flanks_.full() && situation.state == SquadState::Press &&
                                                spareMen(situation) > leastInLine;
        if (room && ctx.now >= nextTry_) {
            send(ctx, situation, crew);
        }
        if (crew.empty() && ctx.now < nextTry_) {
            return whyWaiting_ == Reason::FlankOver
                       ? ManoeuvreResult::done(whyWaiting_)
                       : ManoeuvreResult::failed(crew.starting() || whyWaiting_ == Reason::FlankSeen
                                                     ? whyWaiting_
                                                     : Reason::NobodyLeft);
        }
        return ManoeuvreResult::running(Reason::OpenFlank);
    }

    void end(const Context& ctx) {
        flanks_.clear();
        indoors_.reset();
        nextTry_ = std::max(nextTry_, ctx.now + 3 * retryAfter);
        whyWaiting_ = whyWaiting_ == Reason::FlankSeen ? whyWaiting_ : Reason::FlankOver;
    }

    void describe(SquadSnapshot& snapshot) const {
        if (indoors_) {
            indoors_->describe(snapshot);
        }
        for (const Flank& flank : flanks_) {
            snapshot.flanks.push_back({flank.soldier, flank.spot, areaRadius});
        }
    }

    void serialise(auto& w) {
        w("flanks", flanks_);
        w("indoors", indoors_);
        w("next_try", nextTry_);
        w("why_waiting", whyWaiting_);
    }

private:
    static constexpr Metres areaRadius = 6;
    static constexpr Seconds retryAfter = 3;
    /// So many must stay behind to hold the enemy's attention.
    static constexpr int leastInLine = 2;

    struct Flank {
        SoldierId soldier;
        std::size_t end = 0; ///< See `EndMen`.
        Vec3 spot;
        Waypoints way;         ///< What is left of it, with the spot last.
        bool turnedIn = false; ///< He is on the last stretch.
        Moment began;

        void serialise(auto& w) {
            w("soldier", soldier);
            w("end", end);
            w("spot", spot);
            w("way", way);
            w("turned_in", turnedIn);
            w("began", began);
        }
    };

    static bool inLine(const Soldier* soldier) {
        return soldier->lane() && !soldier->orders().move.leavesLine;
    }

    /// 0..1: the most armour that any known enemy lacks from behind.
    static float weakestBack(const Party& party) {
        float most = 0;
        for (const Threat& threat : party.memory.threats()) {
            most = std::max(most, clamp01(threat.body.armourGap * threat.body.armour / 100));
        }
        return most;
    }

    static int spareMen(const Situation& situation) {
        return static_cast<int>(
                   std::count_if(situation.party.members.begin(), situation.party.members.end(), inLine)) -
               leastInLine;
    }

    ManoeuvreBid bidIndoors(const Context& ctx, const Situation& situation) {
        const bool underWay = indoors_ && indoors_->underWay();
        if (!underWay && situation.party.members.size() < 2 * std::size_t{leastInLine}) {
            indoors_.reset();
            return ManoeuvreBid::decline("no man to spare");
        }
        if (!underWay && ctx.now >= nextTry_) {
            nextTry_ = ctx.now + retryAfter;
            indoors_ = situation.quarters.inside() ? IndoorFlank::plan(ctx, situation) : std::nullopt;
        }
        if (!indoors_) {
            return ManoeuvreBid::decline("it knows no other way in");
        }
        return {{{"way round", 0.6F},
                 {"upper hand", situation.state == SquadState::Press ? 3.5F : 0},
                 {"under way", underWay ? 4.0F : 0}}};
    }

    void rest(const Context& ctx) {
        nextTry_ = ctx.now + 3 * retryAfter;
        whyWaiting_ = Reason::FlankOver;
    }

    /// False once he has been handed back to the line, which has a lane for him on the next thought.
    bool leadOn(const Context& ctx, Crew& crew, const Soldier& soldier, Flank& flank) {
        crew.claim(soldier);
        MoveOrders& move = crew.move(soldier);
        move.mayHunt = flank.turnedIn;
        const bool seen = !flank.turnedIn && ctx.since(flank.began) > 2 &&
                          (soldier.body().suppression > ctx.tuning.coverPinnedAbove * 0.6F ||
                           ctx.since(soldier.lastHit()) < 0.5F);
        if (seen || ctx.since(flank.began) > ctx.tuning.flankTime) {
            const Reason why = seen ? Reason::FlankSeen : Reason::FlankOver;
            crew.assign(ctx, soldier, Role::Line,
                        {.anchor = soldier.station(), .reach = ctx.tuning.coverRadius, .mayStay = !seen},
                        why);
            crew.voice(soldier).shout(ctx.now, seen ? Callout::FlankSeen : Callout::None);
            move.leavesLine = false;
            rest(ctx);
            whyWaiting_ = why;
            return false;
        }
        if (!flank.turnedIn &&
            (soldier.inPosition() || separation(soldier.position(), move.posting.anchor) < 3)) {
            move.post(Role::Flanker, nextLeg(flank));
        }
        return true;
    }

    static Posting nextLeg(Flank& flank) {
        flank.turnedIn = flank.way.size() <= 1;
        if (flank.turnedIn) {
            return {flank.spot, areaRadius};
        }
        const Vec3 next = flank.way[0];
        flank.way.removeIf([&](Vec3 place) { return place == next; });
        return {next};
    }

    void send(const Context& ctx, const Situation& situation, Crew& crew) {
        EndMen men{};
        for (const Soldier* member : situation.party.members) {
            const std::size_t end = member->lane() == 0 ? 0 : 1;
            if (inLine(member) && (end == 0 || member->lane() == situation.line().lanes - 1) &&
                crew.available(*member) && member->freeToMove(ctx) &&
                (flanks_.empty() || flanks_[0].end != end)) {
                men[end] = member;
            }
        }
        if (men == EndMen{}) {
            return;
        }
        nextTry_ = ctx.now + retryAfter;
        whyWaiting_ = Reason::NoRoute;
        if (const std::optional<FlankPlan> plan = findFlank(ctx, situation, men)) {
            const Soldier& soldier = *men[plan->end];
            crew.claim(soldier);
            flanks_.add(
                {soldier.id(), plan->end, plan->way[plan->way.size() - 1], plan->way, false, ctx.now});
            crew.assign(ctx, soldier, Role::Flanker, nextLeg(flanks_[flanks_.size() - 1]), Reason::OpenFlank);
            crew.move(soldier).leavesLine = true;
            crew.voice(soldier).shout(ctx.now, Callout::Flanking);
        }
    }

    FixedList<Flank, 2> flanks_;
    std::optional<IndoorFlank> indoors_;
    Moment nextTry_;
    Reason whyWaiting_ = Reason::NoRoute;
};

} // namespace sandtable::ai
