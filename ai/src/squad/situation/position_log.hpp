#pragma once

#include "positions/position_query.hpp"

namespace sandtable::ai {

/// Keeps the candidates of a party's latest position query, for the debugger.
class PositionLog {
public:
    /// Finishes a query, and returns the best place, if any will do.
    template <class Query>
    std::optional<CoverSlot> finish(const Context& ctx, PositionPurpose purpose, const Query& query) {
        purpose_ = purpose;
        asked_ = ctx.now;
        return query.finish(*candidates_);
    }

    /// Adds the query to a snapshot, if it is recent. `loner` is whose it was, with the squad layer off.
    void describe(const Context& ctx, SoldierId loner, SquadSnapshot& snapshot) const {
        constexpr Seconds shownFor = 15;
        if (ctx.since(asked_) < shownFor) {
            snapshot.positionSearches.push_back(
                {purpose_, loner, {(*candidates_).begin(), (*candidates_).end()}});
        }
    }

    void serialise(auto& w) {
        w("purpose", purpose_);
        w("asked", asked_);
        w("candidates", *candidates_);
    }

private:
    PositionPurpose purpose_ = PositionPurpose::Flank;
    Moment asked_;
    Cold<Shortlist> candidates_;
};

} // namespace sandtable::ai
