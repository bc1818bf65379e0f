#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// What the manoeuvres that go somewhere have in common. It moves a party along one route, line abreast where
/// there is room, a leg at a time so that it stays together.
class March : public ManoeuvreDefaults {
public:
    static constexpr bool serves(Control control) { return control != Control::Dummy; }

    void reserve() { route_.reserve(usualCorners); }
    void describe(SquadSnapshot& snapshot) const { snapshot.destination = destination_; }
    void serialise(auto& w) {
        w("destination", destination_);
        w("route", route_.corners);
        w("links", route_.links);
        w.require(route_.sound(), "a link is past the end of its route");
        w("short", short_);
        w("status", status_);
        w("along", along_);
        w("length", length_);
        w("leg_started", legStarted_);
    }

protected:
    void setOut(Vec3 destination);
    /// True once the party, who are all of the crew, is there or as near as it can get.
    bool marchOn(const Context& ctx, const Situation& situation, const Party& party, const Crew& crew);
    /// Whether it has found that there is no way to the destination.
    bool fallsShort() const { return short_; }
    bool awaitsRoute() const { return status_ == RouteStatus::Pending; }
    /// Tells the party's task what it has found out about the way to the destination.
    void report(const Context& ctx, const Situation& situation, Objective objective) const;
    Vec3 destination() const { return destination_; }

private:
    void plan(const Context& ctx, const Party& party);
    /// Bends the route round any place on it where the team has been badly hurt.
    void skirtDanger(const Context& ctx, const Party& party);
    bool legDone(const Context& ctx, const Party& party, bool last) const;
    void postLeg(const Context& ctx, const Party& party, const Crew& crew);

    Vec3 destination_;
    Route route_;
    bool short_ = false;
    RouteStatus status_ = RouteStatus::Pending;
    Metres along_ = 0;
    Metres length_ = 0;
    Moment legStarted_;
};

} // namespace sandtable::ai
