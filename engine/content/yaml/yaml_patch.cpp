#include "engine/content/yaml/yaml_patch.hpp"

#include <algorithm>
#include <optional>

#include "engine/content/yaml/yaml_spans.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

using Style = Span::Style;

struct TextEdit {
    std::size_t begin;
    std::size_t end;
    std::string text;
};

/// What becomes of the entries of a list or a map.
struct Matching {
    std::vector<std::optional<std::size_t>> kept;   ///< For each old entry, the new one that it turns into.
    std::vector<std::vector<std::size_t>> inserted; ///< New entries before each old one, and after the last.

    explicit Matching(std::size_t count) : kept(count), inserted(count + 1) {}
};

/// By span where an entry still has one, and by position between those.
Matching matchLists(const Node& old, const Node& now) {
    Matching matching(old.items.size());
    std::size_t next = 0;
    std::vector<std::size_t> loose;
    const auto settleBefore = [&](std::size_t limit) {
        for (const std::size_t index : loose) {
            if (next < limit) {
                matching.kept[next++] = index;
            } else {
                matching.inserted[limit].push_back(index);
            }
        }
        loose.clear();
    };
    for (std::size_t i = 0; i < now.items.size(); ++i) {
        const Span& span = now.items[i].span;
        const auto found =
            std::partition_point(old.items.begin() + static_cast<std::ptrdiff_t>(next), old.items.end(),
                                 [&](const Node& item) { return item.span.begin < span.begin; });
        if (found == old.items.end() || found->span != span) {
            loose.push_back(i);
            continue;
        }
        const auto at = static_cast<std::size_t>(found - old.items.begin());
        settleBefore(at);
        matching.kept[at] = i;
        next = at + 1;
    }
    settleBefore(old.items.size());
    return matching;
}

/// Nothing if a key that came by `<<` is to go, as no entry can say that.
std::optional<Matching> matchMaps(const Node& old, const Node& now) {
    const auto own = static_cast<std::size_t>(std::count_if(
        old.keys.begin(), old.keys.end(), [](const Node& key) { return key.span.style != Style::None; }));
    Matching matching(own);
    std::size_t last = 0;
    for (std::size_t i = 0; i < now.keys.size(); ++i) {
        const Node* before = old.entry(now.keys[i].text);
        const std::size_t at = before != nullptr ? static_cast<std::size_t>(before - old.items.data()) : own;
        if (at < own) {
            matching.kept[at] = i;
            last = at + 1;
        } else if (before == nullptr || !sameContent(*before, now.items[i])) {
            matching.inserted[last].push_back(i);
        }
    }
    const bool sound = std::all_of(old.keys.begin() + static_cast<std::ptrdiff_t>(own), old.keys.end(),
                                   [&](const Node& key) { return now.entry(key.text) != nullptr; });
    return sound && own > 0 ? std::optional(std::move(matching)) : std::nullopt;
}

class Patcher {
public:
    /// `text` ends in a line end. Below `finest` levels, whatever differs is written anew.
    Patcher(std::string_view text, std::string_view newline, int finest)
        : text_(text), newline_(newline), finest_(finest) {}

    std::string run(const YamlText& old, const Node& wanted) {
        patch(old.root, wanted, nullptr, 0);
        writeOutStaleAliases(old.aliases);
        std::stable_sort(edits_.begin(), edits_.end(), [](const TextEdit& a, const TextEdit& b) {
            return std::pair{a.begin, a.end} < std::pair{b.begin, b.end};
        });
        std::string out;
        std::size_t done = 0;
        for (const TextEdit& edit : edits_) {
            out += text_.substr(done, std::max(edit.begin, done) - done);
            out += edit.text;
            done = std::clamp(edit.end, done, text_.size());
        }
        return out += text_.substr(done);
    }

private:
    std::size_t lineStart(std::size_t at) const {
        return at == 0 ? 0 : text_.find_last_of("\r\n", at - 1) + 1;
    }
    std::size_t nextLine(std::size_t at) const {
        const std::size_t end = std::min(text_.find_first_of("\r\n", at), text_.size() - 1);
        return end + (text_.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    bool leadsLine(std::size_t at) const { return text_.find_first_not_of(" \t", lineStart(at)) == at; }
    std::string indentOf(std::size_t at) const {
        std::string indent(text_.substr(lineStart(at), at - lineStart(at)));
        std::fill(indent.begin(), indent.end(), ' ');
        return indent;
    }

    /// Its key, or its dash.
    std::size_t beginOf(const Node& parent, std::size_t index) const {
        const std::size_t begin = (parent.keys.empty() ? parent.items : parent.keys)[index].span.begin;
        return parent.keys.empty() && parent.span.style == Style::Block
                   ? std::min(text_.rfind('-', begin - 1), begin)
                   : begin;
    }

    /// What follows a key's colon. A section of a file gets a line an entry.
    std::string valueText(const Node& value, const std::string& indent, bool section) const {
        if (!section || std::all_of(value.items.begin(), value.items.end(),
                                    [](const Node& n) { return n.items.empty(); })) {
            return " " + toFlow(value);
        }
        std::string out;
        for (std::size_t i = 0; i < value.items.size(); ++i) {
            out += std::string(newline_) + indent + "  " + entryText(value, i, Style::Block, indent, false);
        }
        return out;
    }

    std::string entryText(const Node& parent, std::size_t index, Style style, const std::string& indent,
                          bool top) const {
        if (parent.keys.empty()) {
            return (style == Style::Block ? "- " : "") + toFlow(parent.items[index]);
        }
        return toFlow(parent.keys[index]) + ":" +
               valueText(parent.items[index], indent, top && style == Style::Block);
    }

    /// `key` is given for the value of a block map.
    void replace(const Node& old, const Node& now, const Node* key, int depth) {
        if (key == nullptr) {
            edits_.push_back(
                {old.span.begin, old.span.end, (old.span.begin == old.span.end ? " " : "") + toFlow(now)});
            return;
        }
        const std::size_t afterColon = text_.find(':', key->span.end) + 1;
        const std::string text = valueText(now, indentOf(key->span.begin), depth == 1);
        if (old.span.style != Style::Block) {
            edits_.push_back({afterColon, old.span.end, text});
            return;
        }
        // The entries go one by one, so that the comments among them stay.
        edits_.push_back({afterColon, afterColon, text});
        for (std::size_t i = 0;
             i < old.items.size() && (old.keys.empty() || old.keys[i].span.style != Style::None); ++i) {
            edits_.push_back({lineStart(beginOf(old, i)), nextLine(old.items[i].span.end), ""});
        }
    }

    void patch(const Node& old, const Node& now, const Node* key, int depth) {
        if (sameContent(old, now)) {
            return;
        }
        const bool block = old.span.style == Style::Block;
        std::optional<Matching> matching;
        if (old.kind == now.kind && (block || old.span.style == Style::Flow) && depth < finest_) {
            matching = old.keys.empty() ? matchLists(old, now) : matchMaps(old, now);
        }
        if (!matching || std::none_of(matching->kept.begin(), matching->kept.end(),
                                      [](const auto& k) { return k.has_value(); })) {
            replace(old, now, key, depth);
            return;
        }
        for (std::size_t i = 0; i < matching->kept.size(); ++i) {
            if (const std::optional<std::size_t> into = matching->kept[i]) {
                patch(old.items[i], now.items[*into], block && !old.keys.empty() ? &old.keys[i] : nullptr,
                      depth + 1);
            }
        }
        block ? spliceBlock(old, now, *matching, depth == 0) : spliceFlow(old, now, *matching);
    }

    void spliceBlock(const Node& old, const Node& now, const Matching& matching, bool top) {
        const std::string indent = indentOf(beginOf(old, 0));
        for (std::size_t i = 0; i <= matching.kept.size(); ++i) {
            for (const std::size_t index : matching.inserted[i]) {
                std::string entry = entryText(now, index, Style::Block, indent, top) + std::string(newline_);
                const std::size_t at = i == 0 ? beginOf(old, 0) : nextLine(old.items[i - 1].span.end);
                edits_.push_back({at, at, i == 0 ? entry + indent : indent + entry});
            }
            if (i < matching.kept.size() && !matching.kept[i]) {
                removeBlockEntry(old, i,
                                 i + 1 < matching.kept.size() && matching.kept[i + 1] &&
                                     matching.inserted[i + 1].empty());
            }
        }
    }

    void removeBlockEntry(const Node& old, std::size_t index, bool nextStays) {
        const std::size_t begin = beginOf(old, index);
        const std::size_t end = nextLine(old.items[index].span.end);
        if (leadsLine(begin)) {
            edits_.push_back({lineStart(begin), end, ""});
        } else if (nextStays && lineStart(beginOf(old, index + 1)) == end) {
            // The first key of a map in a list shares its line with the dash, which the next key takes.
            edits_.push_back({begin, beginOf(old, index + 1), ""});
        } else {
            edits_.push_back({begin, end, std::string(newline_)});
        }
    }

    void spliceFlow(const Node& old, const Node& now, const Matching& matching) {
        const std::size_t count = matching.kept.size();
        std::size_t lastKept = count - 1;
        while (!matching.kept[lastKept]) {
            --lastKept;
        }
        const std::size_t tail = old.items[lastKept].span.end;
        const bool tall = leadsLine(beginOf(old, lastKept));
        const std::string comma =
            tall ? "," + std::string(newline_) + indentOf(beginOf(old, lastKept)) : ", ";
        for (std::size_t i = 0; i <= count; ++i) {
            for (const std::size_t index : matching.inserted[i]) {
                const std::string entry = entryText(now, index, Style::Flow, "", false);
                const std::size_t at = i > lastKept ? tail : beginOf(old, i);
                edits_.push_back({at, at, i > lastKept ? comma + entry : entry + comma});
            }
            if (i < lastKept && !matching.kept[i]) {
                removeFlowEntry(beginOf(old, i), old.items[i].span.end);
            }
        }
        if (lastKept + 1 < count) {
            edits_.push_back({tail, old.items[count - 1].span.end, ""});
        }
    }

    /// With its comma, and its line if it has that to itself.
    void removeFlowEntry(std::size_t begin, std::size_t end) {
        end = std::min(text_.find_first_not_of(' ', skipBlanks(text_, end) + 1), text_.size() - 1);
        const bool alone = leadsLine(begin) && skipBlanks(text_, end) > end;
        edits_.push_back({alone ? lineStart(begin) : begin, alone ? nextLine(end) : end, ""});
    }

    /// An alias comes after its anchor, so one pass also finds those that go stale through another.
    void writeOutStaleAliases(std::span<const Alias> aliases) {
        for (const Alias& alias : aliases) {
            const Span& own = alias.value.span;
            const std::size_t reach =
                alias.anchored.style == Style::Block ? nextLine(alias.anchored.end) + 1 : alias.anchored.end;
            const auto touches = [&](const TextEdit& e) {
                return e.begin < reach && e.end > alias.anchored.begin;
            };
            const auto covers = [&](const TextEdit& e) { return e.begin <= own.begin && own.end <= e.end; };
            if (std::any_of(edits_.begin(), edits_.end(), touches) &&
                std::none_of(edits_.begin(), edits_.end(), covers)) {
                edits_.push_back({own.begin, own.end, toFlow(alias.value)});
            }
        }
    }

    std::string_view text_;
    std::string_view newline_;
    int finest_;
    std::vector<TextEdit> edits_;
};

std::string_view newlineOf(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    return first == std::string_view::npos || text[first] == '\n'
               ? "\n"
               : (text.substr(first).starts_with("\r\n") ? "\r\n" : "\r");
}

} // namespace

YamlText YamlText::parse(std::string text, const Place& start) {
    YamlText parsed{std::move(text), {}, {}};
    parsed.root = parseYaml(parsed.text, start, {.aliases = &parsed.aliases});
    return parsed;
}

YamlText patchYaml(const YamlText& old, const Node& wanted, const Place& start) {
    const std::string_view newline = newlineOf(old.text);
    const bool ended = old.text.ends_with(newline);
    const std::string text = old.text + std::string(ended ? "" : newline);
    // YAML has forms that the patcher does not know, so each result is read back, and a coarser patch tried.
    for (const int finest : {64, 2, 1}) {
        std::string patched = Patcher(text, newline, finest).run(old, wanted);
        if (!ended && patched.ends_with(newline)) {
            patched.erase(patched.size() - newline.size());
        }
        try {
            if (YamlText result = YamlText::parse(std::move(patched), start);
                sameContent(result.root, wanted)) {
                return result;
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return YamlText::parse(toYaml(wanted), start);
}

} // namespace sandtable
