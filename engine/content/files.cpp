#include "engine/content/files.hpp"

#include "engine/content/diagnostic.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

std::string lastError() {
    return std::generic_category().message(errno);
}

void appendUtf8(std::string& out, std::uint32_t code) {
    const std::uint32_t trailing =
        (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    constexpr std::array<std::uint32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(leads[trailing] | (code >> (6 * trailing)));
    for (std::uint32_t i = trailing; i > 0; --i) {
        out += static_cast<char>(0x80U | ((code >> (6 * (i - 1))) & 0x3FU));
    }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) {
        const std::uint32_t first = static_cast<unsigned char>(bytes[at]);
        const std::uint32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first << 8U | second : second << 8U | first;
    };
    std::string out;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unit(at);
        if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        }
        appendUtf8(out, code);
    }
    return out;
}

/// The length of the well-formed character that starts `text`, or 0. NUL counts as malformed.
std::size_t characterLength(std::string_view text) {
    const auto byte = [&](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    };
    const unsigned lead = byte(0);
    if (lead < 0x80) {
        return lead != 0 ? 1 : 0;
    }
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    for (std::size_t i = 1; i < length; ++i) {
        if ((byte(i) & 0xC0U) != 0x80) {
            return 0;
        }
    }
    const bool overlong = lead < 0xC2 || (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
    const bool outOfRange =
        (lead == 0xED && byte(1) > 0x9F) || (lead == 0xF4 && byte(1) > 0x8F) || lead > 0xF4;
    return overlong || outOfRange ? 0 : length;
}

void requireUtf8(std::string_view text, Place place) {
    while (!text.empty()) {
        const std::size_t length = characterLength(text);
        if (length == 0) {
            throw InputError(place, "this is not text; the file must be saved as UTF-8");
        }
        place.line += text[0] == '\n' ? 1 : 0;
        place.column = text[0] == '\n' ? 1 : place.column + 1;
        text.remove_prefix(length);
    }
}

} // namespace

std::string readBytes(const fs::path& path, std::size_t limit) {
    const Place place = Place::startOf(path.string());
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), &std::fclose);
    if (!file) {
        throw InputError(place, fmt::format("cannot open the file: {}", lastError()));
    }
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > limit) {
            throw InputError(place,
                             fmt::format("the file is too large; the limit is {} MB", limit / megabyte));
        }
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
    std::string text = std::move(bytes);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        text = fromUtf16(text, text[0] == '\xFE');
    }
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    requireUtf8(text, place);
    return text;
}

std::string encodeLike(std::string_view model, std::string_view text) {
    const bool bigEndian = model.starts_with("\xFE\xFF");
    if (!bigEndian && !model.starts_with("\xFF\xFE")) {
        return (model.starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" : "") + std::string(text);
    }
    std::string out(model.substr(0, 2));
    const auto put = [&](std::uint32_t unit) {
        out += static_cast<char>(bigEndian ? unit >> 8U : unit);
        out += static_cast<char>(bigEndian ? unit : unit >> 8U);
    };
    while (!text.empty()) {
        const std::size_t length = std::max<std::size_t>(characterLength(text), 1);
        std::uint32_t code = static_cast<unsigned char>(text[0]) & (length == 1 ? 0x7FU : 0x7FU >> length);
        for (const char c : text.substr(1, length - 1)) {
            code = code << 6U | (static_cast<unsigned char>(c) & 0x3FU);
        }
        if (code >= 0x10000) {
            put(0xD800 + ((code - 0x10000) >> 10U));
        }
        put(code >= 0x10000 ? 0xDC00 + (code & 0x3FFU) : code);
        text.remove_prefix(length);
    }
    return out;
}

std::string validUtf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = characterLength(bytes);
        text += length > 0 ? bytes.substr(0, length) : "?";
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(path_) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path_, ignored);
    // Names under /dev stand for open streams, even when those lead to regular files.
    const bool stream = path_.string().starts_with("/dev/") && !path_.string().starts_with("/dev/shm/");
    if (!stream && (!fs::exists(status) || fs::is_regular_file(status))) {
        if (fs::exists(status) && access(path_.c_str(), W_OK) != 0) {
            fail();
        }
        target_ = fs::exists(status) ? fs::canonical(path_, ignored) : path_;
        temporary_ = target_.parent_path() /
                     fmt::format(".sandtable-{}-{}.tmp", getpid(), static_cast<const void*>(this));
    }
    file_ = std::fopen(temporary_.empty() ? path_.c_str() : temporary_.c_str(), "wb");
    if (file_ == nullptr) {
        fail();
    }
    if (!temporary_.empty() && fs::exists(status)) {
        fs::permissions(temporary_, status.permissions(), ignored);
    }
}

OutputFile::~OutputFile() {
    if (file_ != nullptr) {
        static_cast<void>(std::fclose(file_));
    }
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
        fail();
    }
}

void OutputFile::publish() {
    if (std::fflush(file_) != 0 ||
        (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0)) {
        fail();
    }
    temporary_.clear();
}

void OutputFile::commit() {
    if (std::fflush(file_) != 0 || (!temporary_.empty() && fsync(fileno(file_)) != 0) ||
        std::fclose(std::exchange(file_, nullptr)) != 0 ||
        (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0)) {
        fail();
    }
}

void OutputFile::fail() const {
    const std::string cause = lastError();
    throw InputError(Place::startOf(path_.string()), "cannot write the file: " + cause);
}

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace sandtable
