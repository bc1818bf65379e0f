#include "engine/content/io/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <sandtable/core/spelling.hpp>

namespace sandtable {
namespace {

constexpr std::size_t longestQuote = 48;
constexpr std::size_t longestList = 24;

} // namespace

bool sameWord(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return ai::lowerCase(x) == ai::lowerCase(y); });
}

std::string lowerCased(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), ai::lowerCase);
    return lower;
}

std::optional<std::size_t> findName(std::string_view name, std::span<const std::string_view> names) {
    auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        found =
            std::find_if(names.begin(), names.end(), [&](std::string_view n) { return sameWord(n, name); });
    }
    return found != names.end() ? std::optional(static_cast<std::size_t>(found - names.begin()))
                                : std::nullopt;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const std::from_chars_result result = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = result.ec == std::errc{} && result.ptr == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return lines;
}

std::vector<std::string_view> splitWords(std::string_view line) {
    constexpr std::string_view blanks = " \t\v\f";
    std::vector<std::string_view> words;
    for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(blanks, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(blanks, end);
    }
    return words;
}

std::string inQuotes(std::string_view text) {
    std::size_t kept = std::min(text.size(), longestQuote);
    while (kept > 0 && kept < text.size() && (static_cast<unsigned char>(text[kept]) & 0xC0U) == 0x80U) {
        --kept;
    }
    std::string out(text.substr(0, kept));
    std::replace_if(
        out.begin(), out.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return "'" + out + (kept < text.size() ? "...'" : "'");
}

std::string suggestion(std::string_view wrong, std::span<const std::string_view> names) {
    if (const std::optional<std::string_view> nearest = ai::nearestName(wrong, names)) {
        return "did you mean " + inQuotes(*nearest) + "?";
    }
    std::string list;
    for (const std::string_view name : names.first(std::min(names.size(), longestList))) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return names.empty() ? "there are none"
                         : "use one of: " + list + (names.size() > longestList ? ", ..." : "");
}

std::string asTitle(std::string_view name) {
    std::string title(name);
    std::replace(title.begin(), title.end(), '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') {
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
    }
    return title;
}

} // namespace sandtable
