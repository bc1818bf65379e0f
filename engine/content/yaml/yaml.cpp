#include "engine/content/yaml/yaml.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "engine/content/yaml/yaml_spans.hpp"
#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

namespace sandtable {
namespace {

constexpr std::size_t deepest = 32;
constexpr std::size_t mostNodes = 1'000'000;
constexpr std::size_t mostText = 64 * megabyte;

const char* const tooDeep = "values are nested too deeply; the limit is 32 levels";

/// How much a value holds, with its aliases expanded.
struct Bulk {
    std::size_t nodes = 1;
    std::size_t text = 0;
    std::size_t depth = 0;
};

Bulk bulkOf(const Node& node) {
    Bulk bulk{1, node.text.size(), node.is(Node::Kind::List) || node.is(Node::Kind::Map) ? 1U : 0U};
    for (const std::vector<Node>* children : {&node.keys, &node.items}) {
        for (const Node& child : *children) {
            const Bulk inner = bulkOf(child);
            bulk = {bulk.nodes + inner.nodes, bulk.text + inner.text, std::max(bulk.depth, inner.depth + 1)};
        }
    }
    return bulk;
}

/// Replaces `<<` entries with the entries that they bring, and refuses a repeated key.
void finishMap(Node& map, Report& repeats) {
    std::map<std::string, int> seen;
    std::vector<Node> merged;
    Node own{Node::Kind::Map, map.place, {}, {}, {}, map.span};
    for (std::size_t i = 0; i < map.keys.size(); ++i) {
        Node& key = map.keys[i];
        if (key.text == "<<") {
            std::vector<Node> sources =
                map.items[i].is(Node::Kind::List) ? map.items[i].items : std::vector{map.items[i]};
            merged.insert(merged.end(), sources.begin(), sources.end());
            continue;
        }
        if (const auto first = seen.emplace(key.text, key.place.line); !first.second) {
            repeats.error(key.place, fmt::format("{} is already given on line {}; keep one",
                                                 inQuotes(key.text), first.first->second));
            continue;
        }
        own.keys.push_back(std::move(key));
        own.items.push_back(std::move(map.items[i]));
    }
    for (const Node& source : merged) {
        if (!source.is(Node::Kind::Map)) {
            throw InputError(source.place, "'<<' merges maps, but this is not one");
        }
        for (std::size_t i = 0; i < source.keys.size(); ++i) {
            if (seen.emplace(source.keys[i].text, 0).second) {
                own.add(source.keys[i].place, source.keys[i].text, source.items[i]);
            }
        }
    }
    map = std::move(own);
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view source, Place start, const ParseNotes& notes)
        : source_(source), start_(std::move(start)), notes_(notes) {
        root_.place = start_;
    }

    Node takeRoot() { return std::move(root_); }
    /// The list or map in brackets that is still open, if any.
    std::optional<Place> openBracket() const {
        return !open_.empty() && open_.back().flow ? std::optional(open_.back().node.place) : std::nullopt;
    }
    Place placeOf(const YAML::Mark& mark) const {
        return start_.at(start_.line + std::max(mark.line, 0), std::max(mark.column, 0) + 1);
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add({Node::Kind::Null, placeOf(mark), {}, {}, {}, nullSpan(source_, offsetOf(mark))}, anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        add({Node::Kind::Scalar,
             placeOf(mark),
             value,
             {},
             {},
             scalarSpan(source_, offsetOf(mark), value, placeOf(mark))},
            anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            throw InputError(placeOf(mark), "an alias cannot refer to a value that contains it");
        }
        const Bulk bulk = bulkOf(found->second);
        if (open_.size() + bulk.depth > deepest) {
            throw InputError(placeOf(mark), tooDeep);
        }
        count(placeOf(mark), bulk.nodes - 1, bulk.text);
        Node copy = found->second;
        copy.span = aliasSpan(source_, offsetOf(mark));
        copy.place = placeOf(mark);
        if (notes_.aliases != nullptr) {
            notes_.aliases->push_back({found->second.span, copy});
        }
        add(std::move(copy), YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::List, mark, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Kind::Map, mark, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    /// Some stray characters make yaml-cpp report empty documents without end.
    bool stalled() const { return documents_ > 8; }

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor;
        bool flow;
        std::size_t begin;
    };

    std::size_t offsetOf(const YAML::Mark& mark) const {
        return std::min(static_cast<std::size_t>(mark.pos), source_.size());
    }

    void count(const Place& place, std::size_t nodes, std::size_t text) {
        nodes_ += nodes;
        text_ += text;
        if (nodes_ > mostNodes || text_ > mostText) {
            throw InputError(place, "too many values; the limit is a million, with aliases expanded");
        }
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style) {
        if (open_.size() == deepest) {
            throw InputError(placeOf(mark), tooDeep);
        }
        open_.push_back(
            {{kind, placeOf(mark), {}, {}, {}}, anchor, style == YAML::EmitterStyle::Flow, offsetOf(mark)});
    }

    void close() {
        Open done = std::move(open_.back());
        open_.pop_back();
        done.node.span = collectionSpan(source_, done.begin, done.node, done.flow);
        if (done.node.is(Node::Kind::Map)) {
            finishMap(done.node, *notes_.repeatedKeys);
        }
        add(std::move(done.node), done.anchor);
    }

    void add(Node node, YAML::anchor_t anchor) {
        count(node.place, 1, 0);
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = node;
        }
        if (open_.empty()) {
            setRoot(std::move(node));
            return;
        }
        Node& parent = open_.back().node;
        const bool isKey = parent.is(Node::Kind::Map) && parent.keys.size() == parent.items.size();
        if (isKey && !node.is(Node::Kind::Scalar)) {
            throw InputError(node.place, "a key must be a plain name");
        }
        if (!isKey && node.is(Node::Kind::Null) && !parent.keys.empty()) {
            node.place = parent.keys.back().place; // yaml-cpp marks a missing value at whatever follows it
            if (node.span.begin == node.span.end) {
                const std::size_t colon = source_.find_first_not_of(' ', parent.keys.back().span.end);
                node.span.begin = node.span.end = colon < source_.size() && source_[colon] == ':'
                                                      ? static_cast<std::uint32_t>(colon + 1)
                                                      : parent.keys.back().span.end;
            }
        }
        (isKey ? parent.keys : parent.items).push_back(std::move(node));
    }

    void setRoot(Node node) {
        if (node.is(Node::Kind::Null)) {
            lastEmpty_ = node.place;
        } else if (root_.is(Node::Kind::Null)) {
            root_ = std::move(node);
        } else {
            throw InputError(node.place, "a second YAML document starts here; a file holds only one");
        }
        if (stalled()) {
            throw InputError(lastEmpty_, "this is not valid YAML");
        }
    }

    std::string_view source_;
    Place start_;
    ParseNotes notes_;
    Place lastEmpty_;
    Node root_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::size_t nodes_ = 0;
    std::size_t text_ = 0;
    int documents_ = 0;
};

/// yaml-cpp buffers a whole line of open brackets before it reports the first, so a flood is refused here.
void refuseBracketFlood(std::string_view text, Place place) {
    constexpr int flood = 2000;
    int open = 0;
    for (const char c : text) {
        open = c == '\n'
                   ? 0
                   : std::max(open + (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0), 0);
        place.line += c == '\n' ? 1 : 0;
        if (open > flood) {
            throw InputError(place, tooDeep);
        }
    }
}

/// Names the cause of a syntax error on or just before a line, counted from 0, where it is one that is hard
/// to see.
void refuseCommonSlips(std::string_view text, const Place& start, int failedLine) {
    const std::vector<std::string_view> lines = splitLines(text);
    for (int n = std::min(failedLine, static_cast<int>(lines.size()) - 1); n >= std::max(failedLine - 1, 0);
         --n) {
        const std::string_view line = lines[static_cast<std::size_t>(n)];
        const auto refuse = [&](std::size_t column, const char* message) {
            if (column < line.find('#')) {
                throw InputError(start.at(start.line + n, static_cast<int>(column) + 1), message);
            }
        };
        refuse(line.substr(0, line.find_first_not_of(" \t")).find('\t'),
               "this line is indented with a tab; YAML needs spaces");
        refuse(line.find("\xC2\xA0"), "this is a no-break space; replace it with an ordinary one");
        refuse(std::min(line.find(":["), line.find(":{")), "a colon needs a space after it");
    }
}

} // namespace

const Node* Node::field(std::string_view key) const {
    const auto found =
        std::find_if(keys.begin(), keys.end(), [&](const Node& k) { return sameWord(k.text, key); });
    return found == keys.end() ? nullptr : &items[static_cast<std::size_t>(found - keys.begin())];
}

Node* Node::field(std::string_view key) {
    const Node* found = std::as_const(*this).field(key);
    return found == nullptr ? nullptr : &items[static_cast<std::size_t>(found - items.data())];
}

Node& Node::add(const Place& where, std::string_view key, Node value) {
    kind = Kind::Map;
    keys.push_back({Kind::Scalar, where, std::string(key), {}, {}});
    return items.emplace_back(std::move(value));
}

const Node* Node::entry(std::string_view name) const {
    const auto found = std::find_if(keys.begin(), keys.end(), [&](const Node& k) { return k.text == name; });
    return found == keys.end() ? nullptr : &items[static_cast<std::size_t>(found - keys.begin())];
}

Node* Node::entry(std::string_view name) {
    const Node* found = std::as_const(*this).entry(name);
    return found == nullptr ? nullptr : &items[static_cast<std::size_t>(found - items.data())];
}

bool sameContent(const Node& a, const Node& b) {
    if (a.kind != b.kind || a.text != b.text || a.items.size() != b.items.size()) {
        return false;
    }
    for (std::size_t i = 0; i < a.items.size(); ++i) {
        const Node* other =
            a.keys.empty() || a.keys[i].text == b.keys[i].text ? &b.items[i] : b.entry(a.keys[i].text);
        if (other == nullptr || !sameContent(a.items[i], *other)) {
            return false;
        }
    }
    return true;
}

Node parseYaml(const std::string& text, const Place& start, const ParseNotes& notes) {
    std::string source = text;
    for (std::size_t at = source.find('\r'); at != std::string::npos; at = source.find('\r', at + 1)) {
        source[at] = source[at + 1] == '\n' ? '\r' : '\n'; // yaml-cpp does not take a lone CR for a line end
    }
    refuseBracketFlood(source, start);
    Report repeats;
    TreeBuilder builder(source, start,
                        {notes.repeatedKeys != nullptr ? notes.repeatedKeys : &repeats, notes.aliases});
    try {
        std::istringstream stream(source);
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        refuseCommonSlips(source, start, error.mark.line);
        const std::optional<Place> bracket = builder.openBracket();
        if (bracket && error.msg.find("flow") != std::string::npos) {
            throw InputError(*bracket,
                             "this bracket is not closed, or a comma is missing after a value in it");
        }
        throw InputError(
            builder.placeOf(error.mark),
            fmt::format("this is not valid YAML ({}); check the indentation, colons and brackets",
                        error.msg));
    }
    repeats.throwIfAny();
    return builder.takeRoot();
}

Node loadYaml(const std::filesystem::path& path, Report* repeatedKeys) {
    return parseYaml(readText(path, largestYamlFile), Place::startOf(path.string()), {repeatedKeys});
}

void overlay(Node& base, const Node& patch) {
    if (!base.is(Node::Kind::Map) || !patch.is(Node::Kind::Map)) {
        base = patch.is(Node::Kind::Null) ? base : patch;
        return;
    }
    for (std::size_t i = 0; i < patch.keys.size(); ++i) {
        if (Node* existing = base.field(patch.keys[i].text)) {
            overlay(*existing, patch.items[i]);
        } else {
            base.add(patch.keys[i].place, patch.keys[i].text, patch.items[i]);
        }
    }
}

} // namespace sandtable
