#pragma once

#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// Whether a party is in a fight. Contact is made at a shorter range, and on fresher news, than it is lost.
class Contact {
public:
    void think(const Context& ctx, const Party& party);

    bool engaged() const { return engaged_; }
    Moment began() const { return began_; }
    /// When it began, if a lull that is shorter than its memory is no break.
    Moment firstMade() const { return firstMade_; }
    /// When the enemy was last sensed near enough to matter.
    Moment latest() const { return latest_; }
    /// How near to the enemy a party with no ground to hold wants to be by now, if it first let him come for
    /// a while.
    Metres wantedRange(const Context& ctx, Seconds patience = 0) const;

    void serialise(auto& w) {
        w("engaged", engaged_);
        w("began", began_);
        w("first_made", firstMade_);
        w("latest", latest_);
        w("opening_range", openingRange_);
    }

private:
    bool engaged_ = false;
    Moment began_;
    Moment firstMade_;
    Moment latest_;
    Metres openingRange_ = 0;
};

} // namespace sandtable::ai
