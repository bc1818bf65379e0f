#include "engine/content/io/files.hpp"

#include "engine/content/io/file_guard.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

std::string lastError() {
    return std::generic_category().message(errno);
}

/// The UTF-16 that the byte order mark at the start of some bytes stands for; null if they have none.
const char* utf16Marked(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return "UTF-16LE";
    }
    return bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : nullptr;
}

/// Converts as much as is well formed, and takes that off the front of `bytes`.
std::string takeConverted(std::string_view& bytes, const char* from, const char* to) {
    gsize read = 0;
    gsize written = 0;
    const std::unique_ptr<char, void (*)(void*)> text(
        g_convert(bytes.data(), std::ssize(bytes), to, from, &read, &written, nullptr), g_free);
    std::string_view sound = bytes.substr(0, read);
    bytes.remove_prefix(read);
    if (text) {
        return {text.get(), written};
    }
    return sound.empty() || bytes.empty() ? "" : takeConverted(sound, from, to);
}

/// The start of `bytes`, as far as it is well-formed UTF-8. NUL counts as malformed.
std::string_view validStart(std::string_view bytes) {
    const char* end = bytes.data();
    g_utf8_validate_len(bytes.data(), bytes.size(), &end);
    return {bytes.data(), end};
}

} // namespace

Place placeAfter(std::string_view text, const Place& start) {
    const std::string_view lastLine = text.substr(text.rfind('\n') + 1);
    return start.at(start.line + static_cast<int>(std::count(text.begin(), text.end(), '\n')),
                    1 + static_cast<int>(g_utf8_strlen(lastLine.data(), std::ssize(lastLine))));
}

std::string readBytes(const fs::path& path, std::size_t limit) {
    const Place place = Place::startOf(path.string());
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), "rb"),
                                                               &std::fclose);
    if (!file) {
        throw InputError(place, fmt::format("cannot open the file: {}", lastError()));
    }
    FileGuard::noteInput(path);
    const auto check = [&](std::uintmax_t size) {
        if (size > limit) {
            throw InputError(place,
                             fmt::format("the file is too large; the limit is {} MB", limit / megabyte));
        }
    };
    std::string bytes;
    // A pipe has no size until it has been read.
    std::error_code sizeless;
    if (const std::uintmax_t size = fs::file_size(path, sizeless); !sizeless) {
        check(size);
        bytes.reserve(size);
    }
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        check(bytes.size());
    }
    if (std::ferror(file.get()) != 0) {
        throw InputError(place, fmt::format("cannot read the file: {}", lastError()));
    }
    return bytes;
}

std::string readText(const fs::path& path, std::size_t limit) {
    return decodeText(readBytes(path, limit), Place::startOf(path.string()));
}

std::string decodeText(std::string bytes, const Place& place) {
    std::string_view unread;
    std::string text;
    if (const char* utf16 = utf16Marked(bytes)) {
        unread = bytes;
        text = takeConverted(unread, utf16, "UTF-8");
    } else {
        text = std::move(bytes);
    }
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    // One byte over is the line end that a tool for 8-bit text adds.
    if (const std::string_view valid = validStart(text); valid.size() < text.size() || unread.size() > 1) {
        throw InputError(placeAfter(valid, place), "this is not text; the file must be saved as UTF-8");
    }
    return text;
}

std::string encodeLike(std::string_view model, std::string_view text) {
    if (const char* utf16 = utf16Marked(model)) {
        const std::string valid = validUtf8(text);
        std::string_view unread = valid;
        return std::string(model.substr(0, 2)) + takeConverted(unread, "UTF-8", utf16);
    }
    return (model.starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" : "") + std::string(text);
}

std::string validUtf8(std::string_view bytes) {
    std::string text(bytes);
    for (std::size_t at = validStart(text).size(); at < text.size();
         at += validStart(std::string_view(text).substr(at)).size()) {
        text[at] = '?';
    }
    return text;
}

} // namespace sandtable
