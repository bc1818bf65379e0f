#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>

namespace sandtable::system {

// All that Sandtable needs of the operating system beyond the standard library. Each system has a file of its
// own.

/// Opens what will become `path`, at or beside `temporary`. If that is empty, the path is a stream and is
/// opened itself. Null, with `errno` set, on failure.
std::FILE* openOutput(const std::filesystem::path& path, const std::filesystem::path& temporary);
/// Makes such a file the `target`, in one step, and keeps it open. Sets `errno` on failure.
bool putInPlace(std::FILE*& file, const std::filesystem::path& temporary,
                const std::filesystem::path& target);

/// Tells files apart. Unlike `std::filesystem::equivalent`, it also does that for pipes.
using FileId = std::pair<std::uint64_t, std::uint64_t>;
/// Nothing if there is no such file.
std::optional<FileId> fileIdOf(const std::filesystem::path& path);

bool isStandardOutput(const std::filesystem::path& path);
bool errorsGoToTerminal();
/// The running program, or a link to it.
std::filesystem::path programFile();

/// Creates the file if need be, and holds it until `unlockFile` or the end of the process. Negative if
/// another holds it.
int lockFile(const std::filesystem::path& path);
void unlockFile(int lock);

} // namespace sandtable::system
