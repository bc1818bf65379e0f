#pragma once

#include <sandtable/ai/status.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sandtable::ai {

/// The fewest digits that read back as the same number, whatever the locale.
std::string numeral(float number);
/// Shortened and stripped of control characters.
std::string cited(std::string_view text);
/// "unknown tunable 'x'; did you mean 'y'?"
Status unknownName(std::string_view noun, std::string_view name, std::span<const std::string_view> known);
Status checkRange(std::string_view name, float value, float min, float max);
/// The same fault, said to be in something.
Status within(const std::string& what, const Status& status);

/// Without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
/// It is infinite if it is too large for a float.
std::optional<float> numberIn(const std::string& text);

} // namespace sandtable::ai
