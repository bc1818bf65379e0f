#pragma once

#include "engine/content/io/text.hpp"
#include <algorithm>

namespace sandtable {

/// The words of a search that a text does not have, in any letter case. It is empty if the text matches.
inline std::string wordsNotIn(std::string_view text, std::string_view search) {
    const auto sameLetter = [](char a, char b) { return sameWord({&a, 1}, {&b, 1}); };
    std::string rest;
    for (const std::string_view word : splitWords(search)) {
        if (std::search(text.begin(), text.end(), word.begin(), word.end(), sameLetter) == text.end()) {
            rest.append(rest.empty() ? "" : " ").append(word);
        }
    }
    return rest;
}

} // namespace sandtable
