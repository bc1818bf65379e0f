#include "engine/replay/vocabulary.hpp"

namespace sandtable {
namespace {

template <class Enum>
Words wordsOf(const char* of) {
    Words words{of, {}};
    for (int i = 0; i < 256; ++i) {
        std::string_view name;
        if constexpr (std::is_same_v<Enum, ai::TermId>) {
            name = describe(static_cast<Enum>(i)).name;
        } else if constexpr (std::is_same_v<Enum, ai::Reason>) {
            name = describe(static_cast<Enum>(i));
        } else {
            name = nameOf(static_cast<Enum>(i));
        }
        if (name == "unknown" || (name.empty() && i > 0)) {
            break;
        }
        words.names.emplace_back(name);
    }
    return words;
}

/// In the order of `Vocabulary::Enums`.
const std::vector<Words>& ownWords() {
    static const std::vector<Words> words{
        wordsOf<ai::Stance>("stance"),
        wordsOf<ai::WeaponState>("weapon_state"),
        wordsOf<ai::Usage>("usage"),
        {"obstruction", {"none", "thin", "solid"}},
        wordsOf<ai::TermId>("term"),
        wordsOf<ai::Reason>("reason"),
        wordsOf<ai::Role>("role"),
        wordsOf<ai::Action>("action"),
        wordsOf<ai::Confidence>("confidence"),
        wordsOf<ai::SquadState>("squad_state"),
        wordsOf<ai::Callout>("callout"),
        wordsOf<ai::FrontMode>("front_mode"),
        wordsOf<ai::BeliefSource>("belief_source"),
        wordsOf<ai::BodyPart>("body_part"),
        wordsOf<ai::AimResult>("aim_result"),
        wordsOf<ai::ClusterKind>("cluster"),
        {"cover", {"none", "low", "high"}},
        {"sight", {"seen", "too_far", "out_of_view", "blocked", "too_many"}},
        wordsOf<EventType>("event"),
        wordsOf<Outcome>("outcome"),
        wordsOf<ai::Alertness>("alertness"),
        wordsOf<MessageKind>("message")};
    return words;
}

} // namespace

Vocabulary::Vocabulary(std::vector<Words> stored) : words_(std::move(stored)) {
    for (std::size_t i = 0; i < tables_.size(); ++i) {
        const Words& own = ownWords().at(i);
        const auto theirs =
            std::find_if(words_.begin(), words_.end(), [&](const Words& w) { return w.of == own.of; });
        for (std::size_t n = 0;
             theirs != words_.end() && n < std::min<std::size_t>(theirs->names.size(), 256); ++n) {
            const auto found = std::find(own.names.begin(), own.names.end(), theirs->names[n]);
            tables_[i].push_back(
                static_cast<std::uint8_t>(found != own.names.end() ? found - own.names.begin() : 0));
            if (found == own.names.end()) {
                unknown_.push_back(theirs->names[n]);
            }
        }
    }
}

const std::shared_ptr<const Vocabulary>& Vocabulary::current() {
    static const auto own = std::make_shared<const Vocabulary>(ownWords());
    return own;
}

} // namespace sandtable
