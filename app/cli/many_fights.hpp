#pragma once

#include "app/cli/commands.hpp"
#include "engine/lab/study.hpp"

#include <charconv>

/// What the commands that run many fights share.
namespace sandtable::cli {

/// The two numbers on either side of a separator.
template <class Number>
std::optional<std::pair<Number, Number>> pairIn(std::string_view text, std::string_view separator) {
    const std::size_t split = text.find(separator);
    std::pair<Number, Number> pair{};
    const auto read = [](std::string_view part, Number& value) {
        const std::from_chars_result result = std::from_chars(part.data(), part.data() + part.size(), value);
        return result.ec == std::errc{} && result.ptr == part.data() + part.size();
    };
    return split != std::string_view::npos && read(text.substr(0, split), pair.first) &&
                   read(text.substr(split + separator.size()), pair.second) && pair.first <= pair.second
               ? std::optional(pair)
               : std::nullopt;
}

/// Throws `UsageError` unless the text is like "1..200".
Seeds seedsIn(const std::string& text);

/// Runs the work with a progress bar. Ctrl-C, a scheduler's SIGTERM or a closed terminal cancels it.
void runWithProgress(LabProgress& progress, Streams io, const std::function<void()>& work);

/// The map's YAML, with its overrides. Throws `UsageError` for a replay.
Node mapFor(const LabInput& input);

} // namespace sandtable::cli
