#pragma once

#include "engine/geometry/types.hpp"
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace sandtable {

/// Where in an input something was written. Lines and columns count from 1.
struct Place {
    std::shared_ptr<const std::string> file;
    int line = 1;
    int column = 1;

    static Place startOf(const std::string& name) { return {std::make_shared<const std::string>(name)}; }
    Place at(int atLine, int atColumn) const { return {file, atLine, atColumn}; }
};

enum class Severity : std::uint8_t { Warning, Error };

struct Diagnostic {
    Place place;
    std::string message; ///< What is wrong, and what would be right.
    Severity severity = Severity::Error;
    std::optional<Vec2> spot{}; ///< Where on the map, if that is not plain from the entry.

    /// "file:line:column: message"
    std::string text() const;
};

/// Bad input from the user, as opposed to a fault in the program. `what()` has a line for each diagnostic.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::vector<Diagnostic>& diagnostics);
    InputError(const Place& place, const std::string& message) : InputError({{place, message}}) {}

    std::span<const Diagnostic> diagnostics() const { return *diagnostics_; }

private:
    std::shared_ptr<const std::vector<Diagnostic>> diagnostics_;
};

/// Collects errors, so that one pass over a file reports them all.
class Report {
public:
    /// Throws once there are more errors than anyone would read.
    void error(const Place& place, const std::string& message);
    std::size_t count() const { return errors_.size(); }
    void throwIfAny();

private:
    std::vector<Diagnostic> errors_;
};

} // namespace sandtable
