#include "rulebook/wording.hpp"

#include <sandtable/core/spelling.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <sandtable/core/spelling.hpp>
#include <sstream>

namespace sandtable::ai {

std::string numeral(float number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string cited(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string out = "'";
    for (const char c : text.substr(0, longest)) {
        out += static_cast<unsigned char>(c) < ' ' ? '?' : c;
    }
    return out + (text.size() > longest ? "...'" : "'");
}

Status unknownName(std::string_view noun, std::string_view name, std::span<const std::string_view> known) {
    const std::optional<std::string_view> nearest = nearestName(name, known);
    return {"unknown " + std::string(noun) + " " + cited(name) +
            (nearest ? "; did you mean " + cited(*nearest) + "?" : "")};
}

Status checkRange(std::string_view name, float value, float min, float max) {
    if (value >= min && value <= max) {
        return {};
    }
    return {cited(name) + " must be from " + numeral(min) + " to " + numeral(max) + ", but it is " +
            numeral(value)};
}

Status within(const std::string& what, const Status& status) {
    return {status ? "" : what + ": " + status.error};
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowered(std::string_view text) {
    std::string out(text);
    std::transform(out.begin(), out.end(), out.begin(), lowerCase);
    return out;
}

std::optional<float> numberIn(const std::string& text) {
    std::istringstream in(text);
    in.imbue(std::locale::classic());
    float value = 0;
    in >> value;
    // A number too large for a float fails too, but is out of range, not misspelt.
    if (in.fail() && in.eof() && std::abs(value) >= std::numeric_limits<float>::max()) {
        return std::copysign(std::numeric_limits<float>::infinity(), value);
    }
    return !in.fail() && in.eof() ? std::optional(value) : std::nullopt;
}

} // namespace sandtable::ai
