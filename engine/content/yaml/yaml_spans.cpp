#include "engine/content/yaml/yaml_spans.hpp"

#include <algorithm>

#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

constexpr std::string_view blanks = " \t\r\n";

Span spanOf(std::size_t begin, std::size_t end, Span::Style style) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end), style};
}

std::size_t wordEnd(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of(" \t\r\n,[]{}", at), text.size());
}

/// Past an anchor and a tag.
std::size_t skipProperties(std::string_view text, std::size_t at) {
    while (at < text.size() && (text[at] == '&' || text[at] == '!')) {
        at = skipBlanks(text, wordEnd(text, at));
    }
    return at;
}

std::size_t quoteEnd(std::string_view text, std::size_t at, const Place& place) {
    const char quote = text[at];
    for (++at; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at).starts_with("''")) {
            ++at;
        } else if (text[at] == quote) {
            return at + 1;
        }
    }
    // yaml-cpp reads it as running to the end of the file.
    throw InputError(place, "this quote is never closed");
}

} // namespace

std::size_t skipBlanks(std::string_view text, std::size_t at) {
    at = text.find_first_not_of(blanks, at);
    while (at < text.size() && text[at] == '#') {
        at = text.find_first_not_of(blanks, text.find_first_of("\r\n", at));
    }
    return std::min(at, text.size());
}

Span scalarSpan(std::string_view text, std::size_t begin, std::string_view value, const Place& place) {
    std::size_t at = skipProperties(text, begin);
    const char first = at < text.size() ? text[at] : ' ';
    if (first == '"' || first == '\'') {
        return spanOf(begin, quoteEnd(text, at, place), Span::Style::Scalar);
    }
    if (first == '|' || first == '>') {
        at = std::min(text.find_first_of("\r\n", at), text.size());
    }
    // Folding and indentation change only the blanks.
    for (const char c : value) {
        if (blanks.find(c) == std::string_view::npos) {
            at = std::min(text.find_first_not_of(blanks, at), text.size() - 1) + 1;
        }
    }
    return spanOf(begin, at, Span::Style::Scalar);
}

Span nullSpan(std::string_view text, std::size_t begin) {
    const std::string_view word = text.substr(begin, wordEnd(text, begin) - begin);
    return spanOf(begin, begin + (word == "~" || sameWord(word, "null") ? word.size() : 0),
                  Span::Style::Scalar);
}

Span aliasSpan(std::string_view text, std::size_t begin) {
    return spanOf(begin, wordEnd(text, begin), Span::Style::Alias);
}

Span collectionSpan(std::string_view text, std::size_t begin, const Node& collection, bool flow) {
    const std::size_t inside = skipProperties(text, begin);
    std::size_t end = collection.items.empty() ? inside + 1 : collection.items.back().span.end;
    if (!flow) {
        return spanOf(begin, std::min(end, text.size()), Span::Style::Block);
    }
    end = skipBlanks(text, end);
    end = end < text.size() && text[end] == ',' ? skipBlanks(text, end + 1) : end;
    return spanOf(begin, std::min(end + 1, text.size()), Span::Style::Flow);
}

} // namespace sandtable
