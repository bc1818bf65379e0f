#pragma once

#include <optional>

#include "app/editor/document.hpp"

namespace sandtable {

/// A copy of unsaved edits, in a folder that several running apps may share. Each holds a lock on its own
/// copy, so one with no lock was left by an app that was killed.
class Autosave {
public:
    /// With no folder it keeps nothing.
    explicit Autosave(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// Leaves the copy, as a kill would.
    ~Autosave() { release(); }

    /// Writes the document if it has changed, and removes the copy once it is saved. Throws `InputError`.
    void keep(const Document& document);
    void discard();
    /// Takes over a copy that was left behind, if there is one and this holds none.
    std::optional<Document> recover();

private:
    bool lock(const std::filesystem::path& stem);
    void release();

    std::filesystem::path folder_;
    std::filesystem::path stem_; ///< The copy and its lock file are named from this.
    int lock_ = -1;
    std::optional<std::string> kept_;
};

} // namespace sandtable
