#pragma once

#include <filesystem>
#include <set>
#include <vector>

namespace sandtable {

/// While one exists, an `OutputFile` on its thread refuses to be a file that has been read there, another
/// output, or the file that standard output goes to, by whatever name or link. So a command that loads its
/// inputs and then opens its outputs needs no list of either.
class FileGuard {
public:
    FileGuard();
    FileGuard(const FileGuard&) = delete;
    FileGuard& operator=(const FileGuard&) = delete;
    ~FileGuard();

    /// Does nothing on a thread with no guard.
    static void noteInput(const std::filesystem::path& path);
    /// Likewise. Throws `InputError` if writing the file would lose something.
    static void claimOutput(const std::filesystem::path& path);

private:
    FileGuard* outer_;
    std::set<std::filesystem::path> inputs_;
    std::vector<std::filesystem::path> outputs_;
};

/// Whether the path is a pipe, a device or the like, which is written to directly and never replaced.
bool isStream(const std::filesystem::path& path);
/// Where a chain of symbolic links ends, as an absolute path. Nothing need be there yet.
std::filesystem::path linkTarget(std::filesystem::path path);

} // namespace sandtable
