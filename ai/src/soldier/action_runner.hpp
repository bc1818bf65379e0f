#pragma once

#include "soldier/actions/action_table.hpp"

namespace sandtable::ai {

/// Goes down the table of actions on each step, and gives each of a soldier's channels to the first that
/// wants it.
class ActionRunner {
public:
    /// Makes room for the host's actions. Call it before the first step, and after a load.
    void fit(const Registry& registry) { matchUp(hostRows_, registry.actions); }
    void run(const Context& ctx, Actor& me);
    /// Has the library's actions start afresh. The host's stay as they are, so that they hear of being
    /// suspended.
    void resetStockRows() {
        statuses_ = {};
        actions_ = {};
    }

    /// One report for each row of `actionTableOf`.
    std::vector<ActionReport> describe(const Registry& registry) const;

    void serialise(auto& w) {
        std::size_t row = 0;
        std::apply([&](auto&... action) { (serialiseRow(w, action, statuses_[row++], *words_), ...); },
                   actions_);
        w("host", hostRows_);
    }

    /// How an action stands with the soldier.
    struct RowStatus {
        ActionState state = ActionState::Outranked;
        Reason reason = Reason::None; ///< `None` if it has given words instead.

        void serialise(auto& w) {
            w("state", state);
            w("reason", reason);
        }
    };

private:
    struct HostRow {
        BehaviourId id;
        RowStatus status;
        Phrase words;
        BehaviourMemory memory{};

        void serialise(auto& w) {
            w("id", id);
            w("status", status);
            w("words", words);
            w.exactly("memory", memory);
        }
    };
    /// A row is saved under the name of its action, so that a later table can load it.
    template <class Type>
    struct SavedRow {
        Type& action;
        RowStatus& status;
        Phrase& words;

        void serialise(auto& w) {
            w("status", status);
            w("words", words);
            action.serialise(w);
        }
    };
    using Words = std::array<Phrase, actionCount>;

    template <class Type>
    void serialiseRow(auto& w, Type& action, RowStatus& status, Words& words) {
        SavedRow<Type> row{action, status, words[static_cast<std::size_t>(&status - statuses_.data())]};
        w(Type::name, row);
    }
    template <bool Hosted, std::size_t... Row>
    void runRows(const Context& ctx, Actor& me, std::index_sequence<Row...> rows);
    void runHostRows(const Context& ctx, Actor& me, std::size_t before, ActionChannels& taken);

    std::array<RowStatus, actionCount> statuses_{};
    std::vector<HostRow> hostRows_;
    ActionTable actions_;
    Cold<Words> words_;
};

/// The library's actions with the host's among them, the highest first.
std::vector<ActionInfo> actionTableOf(const Registry& registry);

} // namespace sandtable::ai
