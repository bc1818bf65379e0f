#pragma once

#include "context.hpp"

#include <sandtable/ai/confidence.hpp>

namespace sandtable::ai {

/// A soldier as his own side knows him at the start of a step.
struct Comrade {
    SoldierId id;
    Vec2 position;
    Vec2 velocity;
    Fighter fighter;
};

/// A spot that a soldier holds or is heading for.
struct Claim {
    SoldierId id;
    CoverId cover;
    Vec2 position;
};

/// What the soldiers of one team know of each other without asking: who stands where, and who has called
/// which spot. It holds nothing about any other team.
class Team {
public:
    void startRoll() { comrades_.clear(); }
    void answerRoll(const Comrade& comrade) { comrades_.push_back(comrade); }
    void finishRoll();

    /// Replaces the soldier's earlier claim.
    void claim(const Claim& claim);
    void release(SoldierId id);

    void noteThrow(const Context& ctx, Vec2 from);
    bool threwRecently(const Context& ctx, Vec2 near) const;

    /// Whether a friend, other than `except`, is within `radius` of a point or is heading there.
    bool anyoneNear(Vec2 point, Metres radius, SoldierId except) const;

    /// Everyone inside the box, and some above and below it.
    std::span<const Comrade> comradesAcross(const Box& box) const { return across(comrades_, box); }
    std::span<const Claim> claimsAcross(const Box& box) const { return across(claims_, box); }

private:
    struct Throw {
        Vec2 from;
        Moment time;
    };

    template <class T>
    static std::span<const T> across(const std::vector<T>& byX, const Box& box) {
        const auto first = std::partition_point(byX.begin(), byX.end(),
                                                [&](const T& t) { return t.position.x < box.min.x; });
        return {first, std::partition_point(first, byX.end(),
                                            [&](const T& t) { return t.position.x <= box.max.x; })};
    }

    std::vector<Comrade> comrades_; ///< By x.
    std::vector<Claim> claims_;     ///< By x.
    std::vector<Throw> throws_;
};

inline Box around(Vec2 point, Metres radius) {
    return Box{point, point}.grown(radius);
}

} // namespace sandtable::ai
