#pragma once

#include <sandtable/ai/action.hpp>
#include <sandtable/ai/manoeuvre.hpp>
#include <sandtable/core/walker.hpp>

namespace sandtable::ai {

/// Stands for the name of an action or a manoeuvre. A save holds these, so it outlasts a change of the
/// tables.
using BehaviourId = Id<struct BehaviourTag>;

/// Whose a behaviour is. The two have separate ids, so that a later release may add a name that a host has
/// taken.
enum class Maker : std::uint8_t { Library, Host };

/// The FNV-1a hash of the name, which is never none.
constexpr BehaviourId behaviourNamed(std::string_view name, Maker maker = Maker::Library) {
    std::uint32_t hash = 0x811c9dc5 + static_cast<std::uint32_t>(maker);
    for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193U;
    }
    return {std::max(hash, 1U)};
}

/// Stops the build at two mistakes in a table of behaviours that would otherwise spoil saves without a word.
template <class... Row>
constexpr bool soundTable(const std::tuple<Row...>* /*table*/) {
    static_assert(
        ((std::is_empty_v<Row> ||
          std::is_member_function_pointer_v<decltype(&Row::template serialise<Walker<Bystander>>)>)&&...),
        "A behaviour that has members must name them in a `serialise` of its own.");
    constexpr std::array ids{behaviourNamed(Row::name)...};
    static_assert(
        std::ranges::all_of(ids, [ids](BehaviourId id) { return std::ranges::count(ids, id) == 1; }),
        "Two rows of the table have one name.");
    return true;
}

/// A few words, kept without allocating.
template <std::size_t Bytes>
class Label {
public:
    /// Longer text is cut between two letters.
    void assign(std::string_view text) {
        std::size_t size = std::min(text.size(), Bytes);
        while (size > 0 && size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80) {
            --size;
        }
        size_ = static_cast<std::uint8_t>(text.copy(letters_.data(), size));
    }
    std::string text() const { return {letters_.data(), size_}; }

    void serialise(auto& w) {
        std::string letters = text();
        w("letters", letters);
        if constexpr (std::decay_t<decltype(w.leaf)>::fills) {
            assign(letters);
        }
    }

private:
    std::uint8_t size_ = 0;
    std::array<char, Bytes> letters_{};
};

/// The words of a `Rationale`.
using Phrase = Label<60>;

/// The actions and manoeuvres that the host has added, as they were when it set the forces up.
struct Registry {
    struct HostAction {
        CustomAction* action = nullptr;
        ActionInfo info;
        BehaviourId id;
        std::size_t before = 0; ///< The row of the library's table.
    };
    struct HostManoeuvre {
        CustomManoeuvre* manoeuvre = nullptr;
        std::string name;
        BehaviourId id;
    };

    std::vector<HostAction> actions; ///< The highest first.
    std::vector<HostManoeuvre> manoeuvres;
};

/// Leaves `states` with one for each of the host's behaviours, in their order, and keeps those that it has.
template <class State, class Behaviour>
void matchUp(std::vector<State>& states, const std::vector<Behaviour>& behaviours) {
    if (std::ranges::equal(states, behaviours, {}, &State::id, &Behaviour::id)) {
        return;
    }
    std::vector<State> matched(behaviours.size());
    for (std::size_t i = 0; i < behaviours.size(); ++i) {
        const auto found = std::find_if(states.begin(), states.end(),
                                        [&](const State& state) { return state.id == behaviours[i].id; });
        matched[i] = found != states.end() ? *found : State{};
        matched[i].id = behaviours[i].id;
    }
    states = std::move(matched);
}

} // namespace sandtable::ai
