#pragma once

#include "engine/content/io/diagnostic.hpp"

#include <map>

namespace sandtable {

/// Something in a file that is being imported.
struct Origin {
    Place place;
    std::string subject{}; ///< As in "object 4 in layer 'Walls'"; empty for the whole file.

    Diagnostic error(const std::string& message) const;
    Diagnostic warning(const std::string& message) const;
    [[noreturn]] void fail(const std::string& message) const;
};

/// Where each part of a converted map came from, since the user can mend only the file that was imported.
class SourceMap {
public:
    /// `converted` is the file name under which the converted text is read.
    SourceMap(Origin whole, std::string converted);

    /// A path is the keys and positions that lead to a value, as in "/squads/0/goal".
    void note(const std::string& path, Origin origin) { origins_[path] = std::move(origin); }
    /// That of the value, or else of the nearest one that holds it.
    const Origin& originOf(std::string path) const;
    /// The same errors, with those that point into the converted `text` pointing at their origins instead.
    InputError traced(const InputError& error, const std::string& text) const;
    const std::string& converted() const { return converted_; }

private:
    std::map<std::string, Origin> origins_;
    std::string converted_;
};

} // namespace sandtable
