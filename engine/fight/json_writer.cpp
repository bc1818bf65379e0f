#include "engine/fight/json_writer.hpp"

#include "engine/content/io/files.hpp"

#include <fmt/core.h>

namespace sandtable {

JsonWriter& JsonWriter::raw(std::string_view token) {
    out_.append(needsComma_ ? ", " : "").append(token);
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw({&bracket, 1});
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    out_ += bracket;
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    out_ += ": ";
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
    raw("\"");
    for (const char c : validUtf8(value)) {
        if (static_cast<unsigned char>(c) < ' ') {
            out_ += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            out_.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
        }
    }
    out_ += '"';
    return *this;
}

JsonWriter& JsonWriter::number(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    // Adding zero turns -0 into 0.
    return std::isfinite(value) ? raw(fmt::format("{}", std::round(value * scale) / scale + 0.0)) : null();
}

JsonWriter& JsonWriter::hash(std::uint64_t value) {
    return text(fmt::format("{:016x}", value));
}

} // namespace sandtable
