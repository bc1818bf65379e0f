#include "engine/content/import/tiled/tiled_file.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace sandtable::tiled {
namespace {

constexpr std::size_t deepest = 64;
constexpr std::size_t largestTiledFile = 32 * megabyte;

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

    Json mark(std::ptrdiff_t offset) const {
        const Place place = at(offset);
        return Json::array({place.line, place.column});
    }

private:
    Place start_;
    std::vector<std::ptrdiff_t> ends_;
};

Json pointsFromXml(std::string_view text) {
    Json points = Json::array();
    for (const std::string_view pair : splitWords(text)) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.push_back({{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
    }
    return points;
}

/// The tiles of a `data` or a `chunk` element, as text or as a list.
Json tilesFromXml(const pugi::xml_node& element) {
    Json gids = Json::array();
    for (const pugi::xml_node& tile : element.children("tile")) {
        gids.push_back(tile.attribute("gid").as_uint());
    }
    return gids.empty() ? Json(element.text().get()) : gids;
}

Json fromXml(const pugi::xml_node& element, const Lines& lines, std::size_t depth);

/// The list in Tiled's JSON that holds elements of this name, if any does.
const char* listFor(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, const char*>, 14> lists{{{"layer", "layers"},
                                                                              {"objectgroup", "layers"},
                                                                              {"imagelayer", "layers"},
                                                                              {"group", "layers"},
                                                                              {"object", "objects"},
                                                                              {"chunk", "chunks"},
                                                                              {"tileset", "tilesets"},
                                                                              {"tile", "tiles"},
                                                                              {"property", "properties"},
                                                                              {"item", "items"},
                                                                              {"terrain", "terrains"},
                                                                              {"wangset", "wangsets"},
                                                                              {"wangcolor", "colors"},
                                                                              {"wangtile", "wangtiles"}}};
    const auto* found =
        std::find_if(lists.begin(), lists.end(), [&](const auto& each) { return each.first == name; });
    return found != lists.end() ? found->second : nullptr;
}

void addChild(Json& object, const pugi::xml_node& child, const Lines& lines, std::size_t depth) {
    const std::string name = child.name();
    const std::string_view parent = child.parent().name();
    if (name == "tile" && parent != "tileset") {
        return;
    }
    Json json = fromXml(child, lines, depth + 1);
    if (parent == "template" || name == "tileoffset" || name == "grid" ||
        (parent == "tile" && name == "objectgroup")) {
        object[name] = std::move(json);
    } else if (const char* key = listFor(name)) {
        if (std::string_view(key) == "layers") {
            json["type"] = name == "layer" ? "tilelayer" : name;
        }
        Json& list = object[key];
        list = list.is_array() ? std::move(list) : Json::array();
        list.push_back(std::move(json));
    } else if (name == "properties" || name == "data" || name == "wangsets" || name == "terraintypes") {
        json.erase(placeKey);
        object.update(json);
    } else if (name == "polygon" || name == "polyline") {
        object[name] = pointsFromXml(child.attribute("points").value());
    } else if (name == "image") {
        object["imagewidth"] = textIn(json, "width");
        object["imageheight"] = textIn(json, "height");
    } else if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
        object[name] = true;
    }
}

Json fromXml(const pugi::xml_node& element, const Lines& lines, std::size_t depth) {
    if (depth > deepest) {
        throw InputError(lines.at(element.offset_debug()),
                         fmt::format("this is nested over {} deep", deepest));
    }
    Json object = Json::object();
    const std::string_view name = element.name();
    if (name == "data" || name == "chunk") {
        object["data"] = tilesFromXml(element);
    } else if (name == "property" || name == "item") {
        object["value"] = element.text().get(); // A value of several lines is not an attribute.
    }
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        object[attribute.name()] = attribute.value();
    }
    object[placeKey] = lines.mark(element.offset_debug());
    for (const pugi::xml_node& child : element.children()) {
        if (child.type() == pugi::node_element) {
            addChild(object, child, lines, depth);
        }
    }
    return object;
}

Json parseXml(std::string_view text, const Lines& lines) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result =
            document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !result) {
        throw InputError(lines.at(result.offset),
                         fmt::format("this is not valid XML: {}", result.description()));
    }
    Json root = fromXml(document.document_element(), lines, 0);
    root["type"] = document.document_element().name();
    return root;
}

/// Builds the tree from the parser's events, because the library's own builder keeps no places.
class JsonBuilder final : public Json::json_sax_t {
public:
    JsonBuilder(std::istream& in, const Lines& lines, Json& root) : in_(in), lines_(lines), next_(&root) {}

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
    bool string(string_t& value) override { return put(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return enter({{placeKey, lines_.mark(offset())}}); }
    bool start_array(std::size_t /*size*/) override { return enter(Json::array()); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }
    bool key(string_t& name) override {
        // A map's own fields come after its layers, far from its first brace.
        if (open_.size() == 1 && name == "orientation") {
            (*open_.back())[placeKey] = lines_.mark(offset() - std::ssize(name));
        }
        next_ = &(*open_.back())[name];
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        throw InputError(lines_.at(static_cast<std::ptrdiff_t>(std::max<std::size_t>(position, 1)) - 1),
                         "this is not valid JSON, nor XML; save it from Tiled as .tmx or .tmj");
    }

private:
    /// Of the last character read.
    std::ptrdiff_t offset() const { return std::streamoff(in_.tellg()) - 1; }
    bool put(Json value) {
        next_ = !open_.empty() && open_.back()->is_array() ? &open_.back()->emplace_back() : next_;
        *next_ = std::move(value);
        return true;
    }
    bool enter(Json value) {
        if (open_.size() > 2 * deepest) {
            throw InputError(lines_.at(offset()), fmt::format("this is nested over {} deep", 2 * deepest));
        }
        put(std::move(value));
        open_.push_back(next_);
        return true;
    }
    bool leave() {
        open_.pop_back();
        return true;
    }

    std::istream& in_;
    const Lines& lines_;
    std::vector<Json*> open_;
    Json* next_;
};

} // namespace

Json loadTiledFile(const std::filesystem::path& path) {
    const Place start = Place::startOf(path.string());
    if (sameWord(path.extension().string(), ".gz")) {
        throw InputError(
            start,
            "this file is compressed; unpack it and its tilesets with gunzip, and import what that gives");
    }
    const std::string text = readText(path, largestTiledFile);
    const Lines lines(text, start);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) {
        throw InputError(start, "the file is empty");
    }
    if (text[first] == '<') {
        return parseXml(text, lines);
    }
    Json root;
    std::istringstream in(text);
    JsonBuilder builder(in, lines, root);
    Json::sax_parse(in, &builder);
    return root;
}

const Json& fieldIn(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found != object.end() ? *found : none;
}

double numberIn(const Json& object, const char* key, double fallback) {
    const Json& value = fieldIn(object, key);
    return std::clamp(value.is_number() ? value.get<double>() : parseNumber(textOf(value)).value_or(fallback),
                      -1e10, 1e10);
}

Vec2 pairIn(const Json& object, const char* x, const char* y) {
    constexpr double farthest = 1e6;
    return {static_cast<float>(std::clamp(numberIn(object, x), -farthest, farthest)),
            static_cast<float>(std::clamp(numberIn(object, y), -farthest, farthest))};
}

std::uint32_t idIn(const Json& object, const char* key) {
    return static_cast<std::uint32_t>(std::clamp<double>(numberIn(object, key), 0, UINT32_MAX));
}

std::string textOf(const Json& value) {
    if (!value.is_primitive() || value.is_null()) {
        return "";
    }
    return validUtf8(value.is_string() ? value.get<std::string>() : value.dump());
}

std::string textIn(const Json& object, const char* key) {
    return textOf(fieldIn(object, key));
}

bool flagIn(const Json& object, const char* key) {
    return textIn(object, key) == "true" || textIn(object, key) == "1";
}

const Json& listIn(const Json& object, const char* key) {
    static const Json none = Json::array();
    const Json& found = fieldIn(object, key);
    return found.is_array() ? found : none;
}

Place placeIn(const Json& object, const Place& fallback) {
    const Json& mark = listIn(object, placeKey);
    const bool marked = mark.size() == 2 && mark[0].is_number_integer() && mark[1].is_number_integer();
    return marked ? fallback.at(mark[0].get<int>(), mark[1].get<int>()) : fallback;
}

} // namespace sandtable::tiled
