#include "engine/content/io/json.hpp"

#include "engine/content/io/files.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// Copying or printing a value takes a call for each level, so depth could exhaust the stack.
void checkNesting(std::string_view text, const Place& start) {
    constexpr int deepest = 100;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (quoted) {
            at += c == '\\' ? 1 : 0;
            quoted = c != '"';
        } else if (c == '"') {
            quoted = true;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > deepest) {
            throw InputError(placeAfter(text.substr(0, at), start),
                             fmt::format("this is nested over {} deep", deepest));
        }
    }
}

} // namespace

nlohmann::json parseJson(std::string_view text, const Place& start) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw InputError(start, "the file is empty");
    }
    checkNesting(text, start);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        throw InputError(placeAfter(text.substr(0, error.byte - 1), start),
                         error.byte > text.size() ? "the file is cut short; export or copy it again"
                                                  : "this is not valid JSON");
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(start, "this is not valid JSON: a number in it is too large");
    }
}

const nlohmann::json& memberOf(const nlohmann::json& object, const char* key) {
    static const nlohmann::json none;
    const auto found = object.find(key);
    return found != object.end() ? *found : none;
}

} // namespace sandtable
