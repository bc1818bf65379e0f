#pragma once

#include <string>
#include <vector>

#include "engine/content/io/diagnostic.hpp"

namespace sandtable {

struct CsvRow {
    int line = 1; ///< On which it starts.
    std::vector<std::string> cells;
};

/// As RFC 4180 has it, with any line ends; blank lines are left out. Throws `InputError`.
std::vector<CsvRow> parseCsv(std::string_view text, const Place& start);
/// The bytes as far as the end of their last whole row.
std::string_view wholeRows(std::string_view bytes);
std::string csvLine(std::span<const std::string> cells);
/// With an apostrophe before anything that a spreadsheet might take for a formula, a number or a date.
std::string asText(std::string_view text);
std::string fromText(std::string_view cell);

} // namespace sandtable
