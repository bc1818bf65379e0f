#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Keeps companions with their leader: near him, behind him unless he presses, and out of his line of fire
/// and his doorway. Told to wait somewhere, they take cover there.
class FollowManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "follow";
    static constexpr bool allowedIn(SquadState /*state*/) { return true; }
    static bool concerns(const Party& party) { return party.escort != nullptr; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"has a leader", 9}}};
    }
    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew);

    void end(const Context& /*ctx*/) { trail_.clear(); }
    void describe(SquadSnapshot& snapshot) const { snapshot.destination = post_; }

    void serialise(auto& w) {
        w("trail", trail_);
        w("post", post_);
    }

private:
    void noteTrail(Vec3 feet);

    FixedList<Vec3, 8> trail_; ///< Where the leader has walked, the latest last.
    std::optional<Vec3> post_;
};

} // namespace sandtable::ai
