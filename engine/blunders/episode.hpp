#pragma once

#include "engine/blunders/blunder.hpp"
#include "engine/blunders/evidence.hpp"

namespace sandtable {

/// Something that may become a blunder if it goes on. Once it has, its finding grows with it, so that one
/// incident is one finding.
class Episode {
public:
    bool open() const { return bool(draft_.soldier); }
    bool reported() const { return position_.has_value(); }
    void close() { *this = {}; }

    /// Opens it if it is not open, and brings its length and the harm that he has taken up to date.
    Blunder& extend(BlunderKind kind, const Evidence& evidence, const ObservedSoldier& soldier) {
        const float damage = evidence.recordOf(soldier.id).damageTaken;
        if (!open()) {
            draft_ = {kind, evidence.tick, soldier.id, soldier.feet()};
            damageBefore_ = damage;
        }
        last_ = evidence.tick;
        draft_.lasted = evidence.since(draft_.tick);
        draft_.damage = damage - damageBefore_;
        draft_.fatal = !soldier.alive() && draft_.damage > 0;
        return draft_;
    }

    const Blunder& draft() const { return draft_; }
    /// Since it was last extended.
    Seconds quietFor(const Evidence& evidence) const { return evidence.since(last_); }

    /// Adds it to the findings, or updates it there.
    void report(std::vector<Blunder>& found) {
        if (!position_) {
            position_ = found.size();
            found.emplace_back();
        }
        found[*position_] = draft_;
    }

private:
    Blunder draft_;
    Tick last_ = longAgo;
    float damageBefore_ = 0;
    std::optional<std::size_t> position_;
};

/// What a detector keeps for each soldier.
template <class Track>
class Tracks {
public:
    Track& operator[](SoldierId id) {
        if (id.index() >= tracks_.size()) {
            tracks_.resize(id.value);
        }
        return tracks_[id.index()];
    }

    std::size_t size() const { return tracks_.size(); }

private:
    std::vector<Track> tracks_;
};

} // namespace sandtable
