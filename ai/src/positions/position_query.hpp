#pragma once

#include "context.hpp"
#include "perception/storeys.hpp"

#include <sandtable/ai/snapshot.hpp>

#include <tuple>

namespace sandtable::ai {

/// Best first, then a few that were vetoed.
using Shortlist = FixedList<SpotRating, 20>;

inline constexpr std::size_t mostTerms = 11;
static_assert(std::is_same_v<Terms, FixedList<Term, mostTerms>>);

/// A costly test asks the world for rays or routes, so it is run only on the likeliest candidates.
enum class Cost : std::uint8_t { Cheap, Costly };

/// A test that rules candidates out. `check` takes a `CoverSlot&`, which it may move a little, and returns
/// why it will not do, or `Reason::None`.
template <Cost Price, class Check>
struct Filter {
    static constexpr Cost cost = Price;
    static constexpr std::size_t terms = 0;
    Check check;

    void apply(SpotRating& rating, std::size_t /*place*/) const { rating.veto = check(rating.spot); }
};

/// What a measure finds at a candidate, or why it rules the candidate out.
struct Measured {
    float value = 0;
    Reason veto = Reason::None;

    constexpr Measured(float found) : value(found) {}
    constexpr Measured(Reason why) : veto(why) {}
};

/// A test that adds a named term to the score: its weight times what `measure` finds at a `CoverSlot`.
template <Cost Price, class Measure>
struct Criterion {
    static constexpr Cost cost = Price;
    static constexpr std::size_t terms = 1;
    TermId term;
    float weight;
    Measure measure;

    /// `place` is that of its term among the rating's.
    void apply(SpotRating& rating, std::size_t place) const {
        const Measured found = measure(rating.spot);
        rating.veto = found.veto;
        rating.terms[place].value = weight * found.value;
    }
};

template <Cost Price = Cost::Cheap, class Check>
Filter<Price, Check> filterBy(Check check) {
    return {check};
}

template <Cost Price = Cost::Cheap, class Measure>
Criterion<Price, Measure> scoreBy(TermId term, float weight, Measure measure) {
    return {term, weight, measure};
}

/// A candidate on open ground.
inline CoverSlot openSpot(Vec3 feet) {
    return {{}, CoverKind::None, feet, feet, {}};
}

/// A measure of the distance over the ground from a point.
inline auto distanceFrom(Vec2 point) {
    return [point](const CoverSlot& spot) { return distance(spot.hide.xy(), point); };
}

/// As that, with another storey counting as farther off.
inline auto distanceFrom(Vec3 point) {
    return [point](const CoverSlot& spot) { return separation(spot.hide, point); };
}

/// The one way to choose a place: offer it candidates, and it filters them, scores them by weighted terms,
/// and keeps the reasons. Cover, flanks, rally points and search spots differ only in their candidates and
/// tests.
template <class... Tests>
class PositionQuery {
    static_assert((Tests::terms + ...) <= mostTerms, "A rating has no room for so many criteria.");

public:
    /// It keeps the reasons for the first `mostVetoes` candidates that it rules out. Tests run in the order
    /// given, the cheap ones first.
    PositionQuery(std::size_t mostVetoes, Tests... tests) : mostVetoes_(mostVetoes), tests_(tests...) {}

    /// Rates one candidate by every test.
    SpotRating rate(const CoverSlot& spot) const {
        SpotRating rating{spot};
        run<Cost::Cheap>(rating);
        run<Cost::Costly>(rating);
        return rating;
    }

    void consider(const CoverSlot& spot) { keep(rate(spot)); }

    /// Gives the costly tests to only so many of some candidates: those that lead on the cheap tests, with
    /// `guess` at what the others will add.
    template <std::size_t Finalists, class Spots, class Guess>
    void considerLikeliest(const Spots& spots, Guess guess) {
        FixedList<SpotRating, Finalists> finalists;
        for (const CoverSlot& spot : spots) {
            SpotRating rating{spot};
            run<Cost::Cheap>(rating);
            if (rating.veto == Reason::None) {
                rating.score += guess(spot);
                finalists.addSorted(rating, higher);
            } else {
                keep(rating);
            }
        }
        for (SpotRating& rating : finalists) {
            run<Cost::Costly>(rating);
            keep(rating);
        }
    }

    /// Replaces `shortlist` with what it has found, and returns the best place, if any will do.
    std::optional<CoverSlot> finish(Shortlist& shortlist) const {
        shortlist = ranked_;
        for (const SpotRating& rating : vetoed_) {
            shortlist.add(rating);
        }
        return ranked_.empty() ? std::nullopt : std::optional(ranked_[0].spot);
    }

private:
    static bool higher(const SpotRating& a, const SpotRating& b) { return a.score > b.score; }

    template <Cost Price>
    void run(SpotRating& rating) const {
        std::size_t place = 0;
        const auto passes = [&]<class Test>(const Test& test) {
            if constexpr (Price == Cost::Cheap && Test::terms > 0) {
                rating.terms.add({test.term, 0});
            }
            if constexpr (Test::cost == Price) {
                test.apply(rating, place);
            }
            place += Test::terms;
            return rating.veto == Reason::None;
        };
        if (rating.veto != Reason::None ||
            !std::apply([&](const auto&... test) { return (passes(test) && ...); }, tests_)) {
            rating.terms.clear();
        }
        rating.score = sum(rating.terms);
    }

    void keep(const SpotRating& rating) {
        if (rating.veto == Reason::None) {
            ranked_.addSorted(rating, higher);
        } else if (vetoed_.size() < mostVetoes_) {
            vetoed_.add(rating);
        }
    }

    std::size_t mostVetoes_;
    std::tuple<Tests...> tests_;
    Shortlist ranked_;
    FixedList<SpotRating, 12> vetoed_;
};

} // namespace sandtable::ai
