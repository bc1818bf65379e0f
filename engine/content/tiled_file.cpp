#include "engine/content/tiled_file.hpp"

#include "engine/content/files.hpp"
#include "engine/content/text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>
#include <zlib.h>
#include <zstd.h>

namespace sandtable::tiled {
namespace {

using Json = nlohmann::json;

constexpr int deepest = 64;

/// Turns offsets into lines and columns.
class Lines {
public:
    Lines(std::string_view text, Place start) : start_(std::move(start)) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
            ends_.push_back(static_cast<std::ptrdiff_t>(at));
        }
    }

    Place at(std::ptrdiff_t offset) const {
        const auto line = std::lower_bound(ends_.begin(), ends_.end(), offset);
        return start_.at(static_cast<int>(line - ends_.begin()) + 1,
                         static_cast<int>(offset - (line == ends_.begin() ? -1 : *(line - 1))));
    }

private:
    Place start_;
    std::vector<std::ptrdiff_t> ends_;
};

Json pointsOf(std::string_view text) {
    Json points = Json::array();
    for (const std::string_view pair : splitWords(text)) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.push_back({{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
    }
    return points;
}

/// The tiles of a `data` or a `chunk` element, as text or as a list.
Json tilesOf(const pugi::xml_node& element) {
    Json gids = Json::array();
    for (const pugi::xml_node& tile : element.children("tile")) {
        gids.push_back(tile.attribute("gid").as_uint());
    }
    return gids.empty() ? Json(element.text().get()) : gids;
}

Json fromXml(const pugi::xml_node& element, const Lines& lines, int depth);

void addChild(Json& object, const pugi::xml_node& child, const Lines& lines, int depth) {
    const std::string name = child.name();
    const auto append = [&](const char* list, Json item) {
        object[list] = object[list].is_array() ? std::move(object[list]) : Json::array();
        object[list].push_back(std::move(item));
    };
    if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
        Json layer = fromXml(child, lines, depth + 1);
        layer["type"] = name == "layer" ? "tilelayer" : name;
        append("layers", std::move(layer));
    } else if (name == "object") {
        append("objects", fromXml(child, lines, depth + 1));
    } else if (name == "polygon" || name == "polyline") {
        object[name] = pointsOf(child.attribute("points").value());
    } else if (name == "properties") {
        for (const pugi::xml_node& property : child.children("property")) {
            append("properties", {{"name", property.attribute("name").value()},
                                  {"type", property.attribute("type").value()},
                                  {"value", property.attribute("value").as_string(property.text().get())}});
        }
    } else if (name == "data") {
        object.update(fromXml(child, lines, depth + 1));
    } else if (name == "chunk") {
        append("chunks", fromXml(child, lines, depth + 1));
    } else if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
        object[name] = true;
    }
}

Json fromXml(const pugi::xml_node& element, const Lines& lines, int depth) {
    if (depth > deepest) {
        throw InputError(lines.at(element.offset_debug()), "the layers are nested too deeply");
    }
    Json object = Json::object();
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        object[attribute.name()] = attribute.value();
    }
    object["line"] = lines.at(element.offset_debug()).line;
    if (const std::string_view name = element.name(); name == "data" || name == "chunk") {
        object["data"] = tilesOf(element);
    }
    for (const pugi::xml_node& child : element.children()) {
        addChild(object, child, lines, depth);
    }
    return object;
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned held = 0;
    unsigned bits = 0;
    for (const char c : text) {
        if (const std::size_t digit = digits.find(c); digit != std::string_view::npos) {
            held = held << 6U | static_cast<unsigned>(digit);
            bits += 6;
        }
        if (bits >= 8) {
            bits -= 8;
            bytes.push_back(static_cast<char>(held >> bits));
        }
    }
    return bytes;
}

/// Empty unless it comes to exactly `size` bytes.
std::string inflated(std::string packed, const std::string& method, std::size_t size) {
    if (method.empty()) {
        return packed;
    }
    std::string bytes(size, 0);
    if (method == "zstd") {
        return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size ? bytes : "";
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int zlibOrGzip = 32 + MAX_WBITS;
    const bool whole = inflateInit2(&stream, zlibOrGzip) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole ? bytes : "";
}

} // namespace

Json loadTiledFile(const std::filesystem::path& path) {
    const std::string text = readText(path, 32 * megabyte);
    const Lines lines(text, Place::startOf(path.string()));
    if (const std::size_t first = text.find_first_not_of(" \t\r\n");
        first != std::string::npos && text[first] == '<') {
        pugi::xml_document document;
        if (const pugi::xml_parse_result result =
                document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
            !result) {
            throw InputError(lines.at(result.offset),
                             fmt::format("this is not valid XML: {}", result.description()));
        }
        Json root = fromXml(document.document_element(), lines, 0);
        root["type"] = document.document_element().name();
        root["object"] = listIn(root, "objects").empty() ? Json() : root["objects"][0];
        return root;
    }
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t /*event*/, const Json& /*parsed*/) {
            if (depth > 2 * deepest) {
                throw InputError(lines.at(0), "the file is nested too deeply");
            }
            return true;
        });
    } catch (const Json::parse_error& error) {
        throw InputError(lines.at(static_cast<std::ptrdiff_t>(std::max<std::size_t>(error.byte, 1)) - 1),
                         "this is not valid JSON, nor XML; save it from Tiled as .tmx or .tmj");
    } catch (const Json::exception&) {
        throw InputError(lines.at(0), "a number in this file is too large");
    }
}

double numberIn(const Json& object, const char* key, double fallback) {
    const auto found = object.find(key);
    if (found == object.end()) {
        return fallback;
    }
    return std::clamp(found->is_number() ? found->get<double>()
                                         : parseNumber(textIn(object, key)).value_or(fallback),
                      -1e10, 1e10);
}

std::string textIn(const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_primitive() || found->is_null()) {
        return "";
    }
    return validUtf8(found->is_string() ? found->get<std::string>() : found->dump());
}

bool flagIn(const Json& object, const char* key) {
    return textIn(object, key) == "true" || textIn(object, key) == "1";
}

const Json& listIn(const Json& object, const char* key) {
    static const Json none = Json::array();
    const auto found = object.find(key);
    return found != object.end() && found->is_array() ? *found : none;
}

std::optional<std::vector<bool>> filledTiles(const Json& layer, const Json& holder, std::size_t count) {
    constexpr std::uint32_t idBits = 0x0FFFFFFF; // The rest say how the tile is flipped.
    std::vector<bool> filled;
    const auto add = [&](double gid) {
        filled.push_back((static_cast<std::uint32_t>(std::clamp<double>(gid, 0, UINT32_MAX)) & idBits) != 0);
    };
    for (const Json& gid : listIn(holder, "data")) {
        add(gid.is_number() ? gid.get<double>() : 0);
    }
    std::string text = textIn(holder, "data");
    if (textIn(layer, "encoding") == "base64") {
        const std::string bytes = inflated(fromBase64(text), textIn(layer, "compression"), 4 * count);
        for (std::size_t i = 0; i + 4 <= bytes.size(); i += 4) {
            filled.push_back(bytes[i] != 0 || bytes[i + 1] != 0 || bytes[i + 2] != 0 ||
                             (bytes[i + 3] & 0x0F) != 0);
        }
    } else {
        std::replace_if(
            text.begin(), text.end(), [](char c) { return c == ',' || c == '\n' || c == '\r'; }, ' ');
        for (const std::string_view gid : splitWords(text)) {
            add(parseNumber(gid).value_or(0));
        }
    }
    return filled.size() == count ? std::optional(filled) : std::nullopt;
}

} // namespace sandtable::tiled
