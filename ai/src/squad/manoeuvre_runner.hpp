#pragma once

#include "squad/manoeuvres/manoeuvre_table.hpp"

namespace sandtable::ai {

/// On each thought, takes a bid from every manoeuvre that the party's state allows, and lets them claim its
/// soldiers in order of score.
class ManoeuvreRunner {
public:
    /// How one manoeuvre fared on the last thought.
    struct Outcome {
        struct Part {
            Label<24> name;
            float value = 0;

            void serialise(auto& w) {
                w("name", name);
                w("value", value);
            }
        };

        BehaviourId id;
        ManoeuvreState state = ManoeuvreState::Declined;
        Reason reason = Reason::None;
        Phrase words;
        FixedList<Part, 6> terms;
        float weight = 1;
        float score = 0;
        Moment time;

        void explain(Rationale why) {
            reason = why.reason;
            words.assign(why.words);
        }
        void serialise(auto& w) {
            w("id", id);
            w("state", state);
            w("reason", reason);
            w("words", words);
            w("terms", terms);
            w("weight", weight);
            w("score", score);
            w("time", time);
        }
    };

    /// Makes room for the host's manoeuvres and its own. Call it before the first thought, and after a copy
    /// or a load.
    void fit(const Registry& registry);
    /// Has every manoeuvre give its orders anew on the next thought.
    void restart() { restarting_ = true; }
    /// `members` are those of the situation's party.
    void run(const Context& ctx, const Situation& situation, std::span<Soldier* const> members);

    /// Null if the manoeuvre was not asked on the last thought.
    const Outcome* outcomeOf(BehaviourId id) const;
    void describe(const Context& ctx, std::span<const Soldier* const> members, SquadSnapshot& snapshot) const;

    void serialise(auto& w) {
        // Each is saved under its name, so that a later table can load it.
        std::apply([&](auto&... manoeuvre) { (w(manoeuvre.name, manoeuvre), ...); }, manoeuvres_);
        w("host", hostRows_);
        w("outcomes", outcomes_);
        w("endings", endings_);
        w("restarting", restarting_);
    }

private:
    struct HostRow {
        BehaviourId id;
        BehaviourMemory memory{};

        void serialise(auto& w) {
            w("id", id);
            w.exactly("memory", memory);
        }
    };

    /// Calls `visit` with the id, the name and the object of each manoeuvre, the host's last.
    template <class Visit>
    void forEach(const Context& ctx, Visit visit);
    void takeBids(const Context& ctx, const Situation& situation);
    void letLead(const Context& ctx, const Situation& situation, std::span<Soldier* const> members,
                 Outcome& outcome);
    /// Tells each manoeuvre that was running, and is not now, that it has ended.
    void noteEndings(const Context& ctx);

    ManoeuvreTable manoeuvres_;
    std::vector<HostRow> hostRows_;
    std::vector<Outcome> outcomes_; ///< The highest score first.
    FixedList<Outcome, 3> endings_; ///< The latest first.
    bool restarting_ = false;
    std::vector<BehaviourId> wereRunning_; ///< Only during a thought.
};

} // namespace sandtable::ai
