#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

/// Equal but for the case of ASCII letters.
bool sameWord(std::string_view a, std::string_view b);
std::string lowerCased(std::string_view text);
/// The position of `name` among `names`, in any letter case. An exact match wins.
std::optional<std::size_t> findName(std::string_view name, std::span<const std::string_view> names);
/// A finite decimal number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
/// Lines without their ends, which may be LF, CRLF or CR.
std::vector<std::string_view> splitLines(std::string_view text);
std::vector<std::string_view> splitWords(std::string_view line);

/// A user's text in quotes, shortened and stripped of control characters, to go in a message.
std::string inQuotes(std::string_view text);
/// "did you mean 'x'?" if a name is close to `wrong`, otherwise a list of the names.
std::string suggestion(std::string_view wrong, std::span<const std::string_view> names);
/// "light_gunner" as "Light gunner".
std::string asTitle(std::string_view name);

/// The `nameOf` each of an enum's first values.
template <class Enum>
std::vector<std::string_view> namesUpTo(std::size_t count) {
    std::vector<std::string_view> names;
    names.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        names.push_back(nameOf(static_cast<Enum>(i)));
    }
    return names;
}

/// The `name` of each item, for `suggestion`.
template <class Items>
std::vector<std::string_view> namesOf(const Items& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto& item : items) {
        names.emplace_back(item.name);
    }
    return names;
}

} // namespace sandtable
