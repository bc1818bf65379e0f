#include "engine/lab/csv.hpp"

#include <utility>

namespace sandtable {
namespace {

/// Takes a quoted cell off the front of the text.
std::string takeQuoted(std::string_view& text, const Place& place) {
    std::string cell;
    for (text.remove_prefix(1);; text.remove_prefix(1)) {
        const std::size_t quote = text.find('"');
        if (quote == std::string_view::npos) {
            throw InputError(place, "a quote in this row is never closed; the file may be cut short");
        }
        cell += text.substr(0, quote);
        text.remove_prefix(quote + 1);
        if (!text.starts_with('"')) {
            return cell;
        }
        cell += '"';
    }
}

} // namespace

std::vector<CsvRow> parseCsv(std::string_view text, const Place& start) {
    std::vector<CsvRow> rows;
    CsvRow row;
    int line = 1;
    while (!text.empty()) {
        std::string cell = text[0] == '"' ? takeQuoted(text, start.at(row.line, 1)) : "";
        const std::size_t end = std::min(text.find_first_of(",\r\n"), text.size());
        line += static_cast<int>(std::count(cell.begin(), cell.end(), '\n'));
        row.cells.push_back(cell += text.substr(0, end));
        const bool more = text.substr(end).starts_with(',');
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        if (more && text.empty()) {
            row.cells.emplace_back();
        }
        if (!more || text.empty()) {
            if (std::any_of(row.cells.begin(), row.cells.end(),
                            [](const std::string& c) { return !c.empty(); })) {
                rows.push_back(row);
            }
            row = {++line, {}};
        }
    }
    return rows;
}

std::string_view wholeRows(std::string_view bytes) {
    std::size_t end = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        quoted = quoted != (bytes[i] == '"');
        end = bytes[i] == '\n' && !quoted ? i + 1 : end;
    }
    return bytes.substr(0, end);
}

std::string csvLine(std::span<const std::string> cells) {
    std::string line;
    for (const std::string& cell : cells) {
        const char* quote = cell.find_first_of(",;\"\r\n") != std::string::npos ? "\"" : "";
        line.append(&cell == cells.data() ? "" : ",").append(quote);
        for (const char c : cell) {
            line.append(c == '"' ? 2 : 1, c);
        }
        line += quote;
    }
    return line + "\n";
}

std::string asText(std::string_view text) {
    return (!text.empty() && std::string_view("=+-@'.\t\r 0123456789").find(text[0]) != std::string_view::npos
                ? "'"
                : "") +
           std::string(text);
}

std::string fromText(std::string_view cell) {
    return std::string(cell.substr(cell.starts_with('\'') ? 1 : 0));
}

} // namespace sandtable
