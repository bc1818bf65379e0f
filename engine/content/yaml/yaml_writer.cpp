#include "engine/content/yaml/yaml_writer.hpp"

#include "engine/content/io/text.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace sandtable {
namespace {

bool plain(std::string_view text) {
    const auto safe = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
               c == '.' || c == '-';
    };
    return !text.empty() && std::all_of(text.begin(), text.end(), safe) && !sameWord(text, "null") &&
           (parseNumber(text) || (text[0] != '-' && text[0] != '.'));
}

void writeQuoted(std::string_view text, std::string& out) {
    out += '"';
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
            out += fmt::format("\\x{:02x}", static_cast<int>(c));
        } else {
            out += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
        }
    }
    out += '"';
}

void writeFlow(const Node& node, std::string& out) {
    if (node.is(Node::Kind::Null) || (node.is(Node::Kind::Scalar) && plain(node.text))) {
        out += node.is(Node::Kind::Null) ? "~" : node.text;
    } else if (node.is(Node::Kind::Scalar)) {
        writeQuoted(node.text, out);
    } else {
        const bool map = node.is(Node::Kind::Map);
        out += map ? '{' : '[';
        for (std::size_t i = 0; i < node.items.size(); ++i) {
            out += i > 0 ? ", " : "";
            if (map) {
                writeFlow(node.keys[i], out);
                out += ": ";
            }
            writeFlow(node.items[i], out);
        }
        out += map ? '}' : ']';
    }
}

void writeBlock(const Node& node, int depth, std::string& out) {
    const bool nested = std::any_of(node.items.begin(), node.items.end(),
                                    [](const Node& item) { return !item.items.empty(); });
    if (depth > 1 || !nested) {
        out += depth > 0 ? " " : "";
        writeFlow(node, out);
        out += '\n';
        return;
    }
    out += depth > 0 ? "\n" : "";
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        out += depth > 0 ? "  " : "";
        if (node.is(Node::Kind::Map)) {
            writeFlow(node.keys[i], out);
        }
        out += node.is(Node::Kind::Map) ? ':' : '-';
        writeBlock(node.items[i], depth + 1, out);
    }
}

} // namespace

std::string toYaml(const Node& root) {
    std::string out;
    writeBlock(root, 0, out);
    return out;
}

std::string toFlow(const Node& node) {
    std::string out;
    writeFlow(node, out);
    return out;
}

Node scalar(std::string text) {
    return {Node::Kind::Scalar, {}, std::move(text), {}, {}};
}

Node scalar(double number) {
    return scalar(fmt::format("{}", std::round(number * 100) / 100 + 0.0));
}

Node listOf(std::vector<Node> items) {
    return {Node::Kind::List, {}, {}, {}, std::move(items)};
}

Node mapOf(std::initializer_list<std::pair<const char*, Node>> fields) {
    Node map{Node::Kind::Map, {}, {}, {}, {}};
    for (const auto& field : fields) {
        setField(map, field.first, field.second);
    }
    return map;
}

Node pointNode(Vec2 point) {
    return listOf({scalar(point.x), scalar(point.y)});
}

Node pointsNode(std::span<const Vec2> points) {
    Node list = listOf({});
    std::transform(points.begin(), points.end(), std::back_inserter(list.items), pointNode);
    return list;
}

void addShape(Node& entry, const Shape& shape) {
    if (const auto* rect = std::get_if<RectShape>(&shape)) {
        setField(entry, "rect",
                 listOf({scalar(rect->corner.x), scalar(rect->corner.y), scalar(rect->size.x),
                         scalar(rect->size.y)}));
        if (rect->angle != 0) {
            setField(entry, "angle", scalar(rect->angle));
        }
    } else if (const auto* circle = std::get_if<CircleShape>(&shape)) {
        setField(entry, "circle",
                 listOf({scalar(circle->centre.x), scalar(circle->centre.y), scalar(circle->radius)}));
    } else if (const auto* line = std::get_if<LineShape>(&shape)) {
        setField(entry, "line", pointsNode(line->points));
        if (line->thickness != LineShape{}.thickness) {
            setField(entry, "thickness", scalar(line->thickness));
        }
    } else {
        setField(entry, "polygon", pointsNode(std::get<PolygonShape>(shape).corners));
    }
}

void setField(Node& map, std::string_view key, Node value) {
    Node* existing = map.field(key);
    (existing != nullptr ? *existing : map.add({}, key, {})) = std::move(value);
}

void removeField(Node& map, std::string_view key) {
    if (const Node* found = map.field(key)) {
        const auto at = found - map.items.data();
        map.keys.erase(map.keys.begin() + at);
        map.items.erase(map.items.begin() + at);
    }
}

} // namespace sandtable
