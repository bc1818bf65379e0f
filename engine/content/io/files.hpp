#pragma once

#include "engine/content/io/diagnostic.hpp"
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace sandtable {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;

/// Throws `InputError` if the file cannot be read or is over `limit` bytes.
std::string readBytes(const std::filesystem::path& path, std::size_t limit);
/// As `readBytes`, for UTF-8 or UTF-16 text; returns UTF-8 with no byte order mark.
std::string readText(const std::filesystem::path& path, std::size_t limit);
/// What `readText` does with the bytes of a file.
std::string decodeText(std::string bytes, const Place& place);
/// Where `text` ends, if it begins at `start`.
Place placeAfter(std::string_view text, const Place& start);

/// UTF-8 text in the encoding of another file, with a byte order mark if that has one.
std::string encodeLike(std::string_view model, std::string_view text);
/// The bytes, with '?' for each that is not part of well-formed UTF-8.
std::string validUtf8(std::string_view bytes);

/// A file that takes the place of any old one only when it is complete. Failures throw `InputError`.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    /// Puts what has been written so far in place, and stays open for more.
    void publish();
    void commit();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::filesystem::path target_;    ///< `path_` with its links followed.
    std::filesystem::path temporary_; ///< Empty for a pipe or a device, which is written directly.
    std::FILE* file_ = nullptr;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace sandtable
