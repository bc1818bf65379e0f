#pragma once

#include "cache.hpp"
#include "context.hpp"
#include <bit>

namespace sandtable::ai {

/// How a soldier carries himself, which anyone who sees him can tell.
struct Manner {
    Confidence confidence = Confidence::Neutral;
    Specialty specialty = Specialty::Line;
    bool player = false;
    bool alert = true;
    float stature = 1; ///< His height, as a share of the common one.
    void serialise(auto& w) {
        w("confidence", confidence);
        w("specialty", specialty);
        w("player", player);
        w("alert", alert);
        w("stature", stature);
    }
};

/// What a soldier believes about one enemy.
struct Threat {
    SoldierId id;
    TeamId team;
    Body body;         ///< As last known. One who has only been heard is presumed ordinary.
    Moment updated;    ///< When the news was fresh.
    Moment lastSeen;   ///< By the owner of this memory himself.
    Moment knownAlive; ///< When anyone last made sure of that. It outranks older news of his death.
    Moment stillSince; ///< When he last moved more than a step from `restingAt`.
    Vec2 restingAt;
    Vec2 acceleration;    ///< Averaged, while he is in view.
    Metres newsError = 0; ///< The uncertainty at `updated`.
    float visibility = 0; ///< Zero unless he is in view on this step.
    BeliefSource source = BeliefSource::Seen;
    Manner manner;        ///< When last seen.
    bool unarmed = false; ///< He was seen with empty hands.
    bool vacated = false; ///< Someone has looked, and he is no longer there.

    void serialise(auto& w) {
        w("id", id);
        w("team", team);
        w("body", body);
        w("updated", updated);
        w("last_seen", lastSeen);
        w("known_alive", knownAlive);
        w("still_since", stillSince);
        w("resting_at", restingAt);
        w("acceleration", acceleration);
        w("news_error", newsError);
        w("visibility", visibility);
        w("source", source);
        w("manner", manner);
        w("unarmed", unarmed);
        w("vacated", vacated);
    }

    bool inView() const { return visibility > 0; }
    /// Whether to leave him be for now, so as to take him by surprise.
    bool notYet(const Context& ctx, Metres away) const {
        return !manner.alert && away > ctx.tuning.ambushRange;
    }
    Vec3 position() const { return body.position; }
    Physique physique(const Context& ctx) const { return ctx.sized(manner.stature); }
    Metres uncertainty(const Context& ctx) const;
    Belief belief(const Context& ctx) const {
        return {id,          position(), uncertainty(ctx), ctx.since(updated), source, inView(), body.health,
                body.armour, team};
    }
};

struct Casualty {
    SoldierId id;
    Moment time;
    bool friendly = false;
    void serialise(auto& w) {
        w("id", id);
        w("time", time);
        w("friendly", friendly);
    }
};

inline constexpr std::size_t maxThreats = 16;

enum class News : std::uint8_t {
    All,
    FirstHand, ///< Leaves out what the teller has only been told.
};

/// The threats and casualties that a soldier, or a squad as a whole, knows of.
class Memory {
public:
    /// Drops stale news.
    void age(const Context& ctx);
    /// Takes in this step's sightings; whoever is not among them is out of view. Of those who stay in view it
    /// follows `attended` on every step, and the others only with `refresh`. `from` is the owner's position:
    /// a full memory keeps the near and the recent.
    template <class MannerOf>
    void watch(const Context& ctx, std::span<const Sighting> sightings, SoldierId attended, bool refresh,
               Vec3 from, MannerOf mannerOf) {
        for (Places lost = inView_ & ~placesOf(sightings); lost != 0; lost &= lost - 1) {
            loseSight(static_cast<std::size_t>(std::countr_zero(lost)));
        }
        for (const Sighting& sighting : sightings) {
            if (refresh || sighting.id == attended || sighting.body.health <= 0 ||
                (placeOf(sighting.id) & inView_) == 0) {
                see(ctx, sighting, mannerOf(sighting.id), from);
            }
        }
    }
    void hear(const Context& ctx, std::span<const Sound> sounds, Vec3 from);
    /// Takes over whatever `other` knows better.
    void learnFrom(const Context& ctx, const Memory& other, Vec3 from, News news = News::All);
    /// Believes just what the host says: `pooled` is all that the squad knows, and `own` the owner's part in
    /// that.
    void adopt(const Context& ctx, std::span<const Belief> pooled, std::span<const Belief> own);
    /// Whether alive or dead.
    void forget(SoldierId id);
    void noteCasualty(const Casualty& casualty);
    /// Gives up a threat's position if the owner is looking straight at the place and it is empty.
    void checkVacated(const Context& ctx, SoldierId id, const Body& owner);

    const Threat* find(SoldierId id) const {
        const Places place = placeOf(id);
        return place != 0 && id ? &threats_[static_cast<std::size_t>(std::countr_zero(place))] : nullptr;
    }
    template <class Visit>
    void forEachInView(Visit visit) const {
        for (Places left = inView_; left != 0; left &= left - 1) {
            visit(threats_[static_cast<std::size_t>(std::countr_zero(left))]);
        }
    }
    void prefetchIndex() const { prefetch(this, threats_.data() + 1); }
    /// Of those who are still believed to be there.
    FixedList<Belief, maxThreats> beliefs(const Context& ctx) const;
    std::span<const Threat> threats() const { return threats_; }
    std::span<const Casualty> casualties() const { return casualties_; }
    /// When the newest news of a threat that is still believed to be there was fresh.
    Moment latestNews() const;

    void serialise(auto& w) {
        w("threats", threats_);
        w("casualties", casualties_);
        reindex();
    }

private:
    /// A bit for each place in `threats_`.
    using Places = std::uint32_t;
    /// How little each threat matters to the owner, worked out when a full memory first has to choose.
    using Remoteness = FixedList<float, maxThreats>;

    Places placeOf(SoldierId id) const {
        Places place = 0;
        for (std::size_t i = 0; i < maxThreats; ++i) {
            place |= bits[i] & -static_cast<Places>(ids_[i] == id);
        }
        return place;
    }
    Places placesOf(std::span<const Sighting> sightings) const;
    void see(const Context& ctx, const Sighting& sighting, Manner manner, Vec3 from);
    void hear(const Context& ctx, const Sound& sound, Vec3 from, Remoteness& remoteness);
    void loseSight(std::size_t place);
    Threat* existing(SoldierId id);
    Threat* admit(const Context& ctx, const Threat& threat, Vec3 from, Remoteness& remoteness);
    bool knownDead(SoldierId id) const;
    /// Forgets his death, if it was before `alive`: a game may bring a man back, or give his id to another.
    bool revive(SoldierId id, Moment alive);
    void reindex();

    static constexpr std::array<Places, maxThreats> bits = [] {
        std::array<Places, maxThreats> each{};
        for (std::size_t i = 0; i < maxThreats; ++i) {
            each[i] = 1U << i;
        }
        return each;
    }();

    // An index of `threats_`, so that most steps need not touch them.
    std::array<SoldierId, maxThreats> ids_{};
    Places inView_ = 0;

    FixedList<Threat, maxThreats> threats_;
    FixedList<Casualty, 24> casualties_; ///< Newest first.
};

} // namespace sandtable::ai
