#include "engine/replay/vocabulary.hpp"

namespace sandtable {
namespace {

/// In the order of `Vocabulary::Enums`.
const std::vector<Words>& ownWords() {
    static const std::vector<Words> words = [] {
        std::vector<Words> all = ai::libraryWords();
        all.insert(all.end(), {{"sight", {"seen", "too_far", "out_of_view", "blocked", "too_many"}},
                               ai::wordsOf<EventType>("event"),
                               ai::wordsOf<Outcome>("outcome"),
                               ai::wordsOf<MessageKind>("message"),
                               ai::wordsOf<BarrierState>("barrier")});
        return all;
    }();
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
