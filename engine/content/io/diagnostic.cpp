#include "engine/content/io/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sandtable {
namespace {

constexpr std::size_t mostErrors = 30;

std::string joined(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (text.empty() ? "" : "\n") + diagnostic.text();
    }
    return text;
}

} // namespace

std::string Diagnostic::text() const {
    return fmt::format("{}:{}:{}: {}{}", place.file ? *place.file : "input", place.line, place.column,
                       severity == Severity::Warning ? "warning: " : "", message);
}

InputError::InputError(const std::vector<Diagnostic>& diagnostics)
    : std::runtime_error(joined(diagnostics)),
      diagnostics_(std::make_shared<const std::vector<Diagnostic>>(diagnostics)) {}

void Report::error(const Place& place, const std::string& message) {
    const bool repeated = std::any_of(errors_.begin(), errors_.end(), [&](const Diagnostic& earlier) {
        return earlier.place.line == place.line && earlier.place.column == place.column &&
               earlier.message == message;
    });
    if (repeated) {
        return;
    }
    if (errors_.size() == mostErrors) {
        errors_.push_back({place, "too many errors; fix these first"});
        throw InputError(errors_);
    }
    errors_.push_back({place, message});
}

void Report::throwIfAny() {
    if (errors_.empty()) {
        return;
    }
    std::stable_sort(errors_.begin(), errors_.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.place.line < b.place.line; });
    throw InputError(errors_);
}

} // namespace sandtable
