#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace sandtable::ai {

/// The name that `wrong` is most likely a slip for, if any is close.
std::optional<std::string_view> nearestName(std::string_view wrong, std::span<const std::string_view> names);

constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace sandtable::ai
