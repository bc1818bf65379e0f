#pragma once

#include <sandtable/ai/explain.hpp>
#include <sandtable/ai/states.hpp>
#include <sandtable/core/walker.hpp>

namespace sandtable::ai {

/// The names of one enum's values, in order. A file holds these, so that a later build may reorder the enum.
struct Words {
    std::string of;
    std::vector<std::string> names;
};

template <class L>
void fields(Walker<L>& w, Words& v) {
    w("of", v.of);
    w("names", v.names);
}

template <class Enum>
Words wordsOf(const char* of) {
    Words words{of, {}};
    for (int i = 0; i < 256; ++i) {
        std::string_view name;
        if constexpr (std::is_same_v<Enum, TermId>) {
            name = describe(static_cast<Enum>(i)).name;
        } else if constexpr (std::is_same_v<Enum, Reason>) {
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

/// Of each of the library's enums that a file may hold.
std::vector<Words> libraryWords();

} // namespace sandtable::ai
