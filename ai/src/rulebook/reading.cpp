#include "rulebook/entries.hpp"
#include "rulebook/overrides.hpp"
#include "rulebook/version_one.hpp"
#include "rulebook/wording.hpp"

#include <sandtable/core/spelling.hpp>

#include <limits>
#include <locale>
#include <sandtable/core/tree_words.hpp>
#include <set>
#include <sstream>
#include <utility>

namespace sandtable::ai {
namespace {

constexpr std::size_t mostSections = 20'000;

Status assign(const Entry& entry, const std::string& text) {
    if (entry.kind == Entry::Kind::Word) {
        const auto found = std::find(entry.words.begin(), entry.words.end(), text);
        if (found == entry.words.end()) {
            std::string error = cited(entry.key) + " is " + cited(text) + ", but must be one of:";
            for (const std::string_view word : entry.words) {
                error.append(" ").append(word);
            }
            return {error};
        }
        entry.set(static_cast<float>(found - entry.words.begin()));
        return {};
    }
    const std::optional<float> value = numberIn(text);
    if (!value || (entry.kind == Entry::Kind::Whole && *value != std::floor(*value))) {
        return {cited(entry.key) + " must be a number such as " +
                (entry.kind == Entry::Kind::Whole ? "2" : "2.5") + ", but it is " + cited(text)};
    }
    Status status = checkRange(entry.key, *value, entry.min, entry.max);
    if (status) {
        entry.set(*value);
    }
    return status;
}

Status readOverride(std::string_view key, const std::string& text, std::vector<TuningOverride>& overrides) {
    const std::optional<float> value = numberIn(text);
    if (!value || !std::isfinite(*value)) {
        return {cited(key) + " must be a number such as 2.5, but it is " + cited(text)};
    }
    overrides.push_back({std::string(key.substr(key.find('.') + 1)), *value});
    return key.starts_with("tuning.") ? checkOverrides(std::span(overrides).last(1)) : Status{};
}

Status readCallout(std::string_view name, std::string_view words, FactionDef& faction) {
    std::vector<std::string_view> names;
    for (auto callout = Callout::Contact; nameOf(callout) != "unknown";
         callout = static_cast<Callout>(static_cast<int>(callout) + 1)) {
        if (names.emplace_back(nameOf(callout)) == name) {
            faction.callouts.push_back({callout, std::string(words)});
            return {};
        }
    }
    return unknownName("call-out", name, names);
}

/// Takes a key of a faction. `written` is its value with its letter case and any '#'.
Status readFactionKey(const std::string& key, const std::string& value, std::string_view written,
                      FactionDef& faction) {
    if (key.starts_with("tuning.") || key.starts_with("game.")) {
        return readOverride(key, value, key.starts_with("tuning.") ? faction.tuning : faction.gameTuning);
    }
    if (key.starts_with("callout.")) {
        return readCallout(std::string_view(key).substr(key.find('.') + 1), written, faction);
    }
    if (!key.starts_with("manoeuvre.")) {
        return {"unknown key " + cited(key) +
                "; a faction's begin with 'tuning.', 'game.', 'manoeuvre.' or 'callout.'"};
    }
    std::vector<TuningOverride> weight;
    if (Status status = readOverride(key, value, weight); !status) {
        return status;
    }
    faction.manoeuvres.push_back({weight[0].key, weight[0].value});
    return checkRange(key, weight[0].value, 0, ManoeuvreWeight::highest);
}

/// Takes an "if" or a "prefer" of a tree.
Status readNode(bool question, std::string_view text, std::span<const WeaponFacts> weapons, TreeNode& node) {
    if (question) {
        return readTest(text, weapons, node.test.emplace());
    }
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t comma = std::min(text.find(',', first), text.size());
        if (Status status =
                readOption(text.substr(first, comma - first), weapons, node.prefer.emplace_back());
            !status) {
            return status;
        }
        first = comma + 1;
    }
    return {};
}

class RulebookReader {
public:
    Status read(std::string_view text) {
        constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
        if (text.find('\0') != std::string_view::npos) {
            return {"1: this is not UTF-8 text; save it as that"};
        }
        text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        for (std::string_view rest = text; !rest.empty();) {
            ++line_;
            const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
            const Status status = take(trimmed(rest.substr(0, end)));
            if (!status) {
                // A fault in a last line that has no end is that of the cut.
                return end == rest.size() && lacksEnd() ? cutShort() : within(std::to_string(line_), status);
            }
            rest.remove_prefix(std::min(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1), rest.size()));
        }
        if (lacksEnd()) {
            return cutShort();
        }
        if (Status status = checkWhole(); !status) {
            return status;
        }
        if (version_ == 1 && versionOneIsCutShort(text, book, tunables_)) {
            return cutShort();
        }
        return version_ > 0 ? Status{} : within("1", foreign(""));
    }

    Rulebook book;

private:
    enum class Section : std::uint8_t { Tuning, Faction, Kit, Tree, Other };

    static Status foreign(std::string_view line) {
        return {"a rulebook starts with 'version = " + std::to_string(rulebookVersion) + "', not " +
                cited(line) + "; write one with 'sandtable export'"};
    }

    /// Checks what cannot be checked line by line.
    Status checkWhole() const {
        for (std::size_t i = 0; i < book.weapons.size(); ++i) {
            if (const Status status = checkWeapon(book.weapons[i]); !status) {
                return within(std::to_string(weaponLines_[i]) + ": weapon " + cited(book.weapons[i].name),
                              status);
            }
        }
        for (std::size_t i = 0; i < book.trees.size(); ++i) {
            if (endsOf(book.trees[i], book.weapons).empty()) {
                return {
                    std::to_string(treeLines_[i]) + ": tree " + cited(book.trees[i].name) +
                    ": each 'if' needs two branches after it, each ending in a 'prefer', at most 24 deep"};
            }
        }
        return {};
    }

    bool lacksEnd() const { return version_ > 1 && !ended_; }

    Status cutShort() const {
        return {std::to_string(line_) +
                ": the rulebook is cut short here; export it again, or if it is whole, " +
                (version_ > 1 ? "end it with the line '[end]'" : "delete the comment on its first line")};
    }

    Status takeVersion(std::string_view line, const std::string& value) {
        const float given = numberIn(value).value_or(0);
        if (given > rulebookVersion) {
            return {"this rulebook is version " + value + ", and this library reads up to version " +
                    std::to_string(rulebookVersion) + "; use a newer one"};
        }
        version_ = given >= 1 && given == std::floor(given) ? static_cast<int>(given) : 0;
        return version_ > 0 ? Status{} : foreign(line);
    }

    Status take(std::string_view line) {
        if (line.empty() || line[0] == '#') {
            return {};
        }
        if (version_ > 0 && line[0] == '[' && line.find(']') != std::string_view::npos) {
            return open(trimmed(line.substr(1, line.rfind(']') - 1)));
        }
        const std::string_view whole = std::exchange(line, line.substr(0, line.find('#')));
        const std::size_t split = line.find('=');
        if (split == std::string_view::npos) {
            return version_ > 0 ? Status{"expected 'key = value' or '[section]', but found " + cited(line)}
                                : foreign(line);
        }
        const std::string key = lowered(trimmed(line.substr(0, split)));
        const std::string value = lowered(trimmed(line.substr(split + 1)));
        if (version_ > 0) {
            return set(key, value, trimmed(whole.substr(split + 1)));
        }
        return key == "version" ? takeVersion(line, value) : foreign(line);
    }

    Status set(const std::string& key, const std::string& value, std::string_view written) {
        if (open_ == Section::Tree && (key == "if" || key == "prefer")) {
            return readNode(key == "if", trimmed(written.substr(0, written.find('#'))), book.weapons,
                            book.trees.back().nodes.emplace_back());
        }
        if (!given_.insert(key).second) {
            return {cited(key) + " is given twice; keep one"};
        }
        if (open_ == Section::Faction) {
            return readFactionKey(key, value, written, book.factions.back());
        }
        if (open_ == Section::Kit && (key.starts_with("tuning.") || key.starts_with("game."))) {
            return readOverride(key, value, key.starts_with("tuning.") ? kit_->tuning : kit_->gameTuning);
        }
        tunables_ += open_ == Section::Tuning ? key + " " : "";
        std::vector<std::string_view> keys;
        for (const Entry& entry : entries_) {
            if (entry.key == key) {
                return assign(entry, value);
            }
            keys.push_back(entry.key);
        }
        return keys.empty() ? Status{cited(key) + " belongs in a section, such as [tuning]"}
                            : unknownName("key", key, keys);
    }

    Status open(std::string_view title) {
        const std::string kind = lowered(title.substr(0, title.find_first_of(" \t")));
        const std::string name(trimmed(title.substr(kind.size())));
        // What a script adds after the end is read as if the mark were not there.
        if (kind == "end") {
            ended_ = true;
            return {};
        }
        given_.clear();
        const Section before = std::exchange(open_, kind == "tuning" ? Section::Tuning : Section::Other);
        if (++sections_ > mostSections) {
            return {"there are too many sections"};
        }
        if (kind == "feed" || kind == "mode") {
            return openPart(kind == "feed", name);
        }
        if (kind == "kit" || kind == "carries") {
            return kind == "kit" ? openKit(before == Section::Faction, name) : openCarried(name);
        }
        kit_ = nullptr;
        if ((kind == "tuning" || !name.empty()) &&
            !titles_.insert(kind == "tuning" ? kind : kind + " " + name).second) {
            return {cited(title) + " is given twice; keep one"};
        }
        inWeapon_ = kind == "weapon";
        if (inWeapon_) {
            weaponLines_.push_back(line_);
            book.weapons.emplace_back().name = name;
            entries_ = entriesOf(book.weapons.back());
        } else if (kind == "votes") {
            book.votes.emplace_back().name = name;
            entries_ = entriesOf(book.votes.back());
        } else if (kind == "tree") {
            book.trees.push_back({.name = name});
            treeLines_.push_back(line_);
            entries_ = entriesOf(book.trees.back().rules);
            open_ = Section::Tree;
        } else if (kind == "archetype") {
            book.archetypes.push_back({.name = name});
            openKit(book.archetypes.back());
        } else if (kind == "faction") {
            book.factions.push_back({.name = name});
            open_ = Section::Faction;
        } else if (kind == "tuning") {
            entries_ = entriesOf(book.tuning);
        } else {
            return unknownName("section", kind,
                               std::array<std::string_view, 11>{"tuning", "weapon", "feed", "mode", "votes",
                                                                "tree", "archetype", "faction", "kit",
                                                                "carries", "end"});
        }
        return {};
    }

    void openKit(KitDef& kit) {
        kit_ = &kit;
        open_ = Section::Kit;
        entries_ = entriesOf(kit);
    }

    Status openKit(bool inFaction, const std::string& name) {
        if (!inFaction) {
            return {"a [kit] must follow its [faction]"};
        }
        book.factions.back().kit.name = name;
        openKit(book.factions.back().kit);
        return {};
    }

    Status openCarried(const std::string& name) {
        if (kit_ == nullptr || kit_->weapons.size() == maxCarriedWeapons) {
            return {kit_ == nullptr ? "[carries] must follow its [archetype] or [kit]"
                                    : "he carries too many weapons"};
        }
        const WeaponId id = weaponNamed(book.weapons, name);
        if (!id) {
            return {"there is no weapon " + cited(name) + " above this line"};
        }
        kit_->weapons.push_back({id});
        entries_ = entriesOf(kit_->weapons.back());
        return {};
    }

    Status openPart(bool feed, const std::string& name) {
        if (!inWeapon_) {
            return {"a feed or a mode must follow its [weapon]"};
        }
        WeaponFacts& weapon = book.weapons.back();
        if (!(feed ? weapon.feeds.add({}) : weapon.modes.add({.name = name}))) {
            return {"a weapon has at most " + std::to_string(maxFeeds) + " feeds and " +
                    std::to_string(maxModes) + " modes"};
        }
        entries_ = feed ? entriesOf(*(weapon.feeds.end() - 1)) : entriesOf(*(weapon.modes.end() - 1));
        return {};
    }

    std::size_t line_ = 0;
    std::size_t sections_ = 0;
    int version_ = 0; ///< 0 until it has been read.
    bool ended_ = false;
    Section open_ = Section::Other;
    KitDef* kit_ = nullptr; ///< The one that a [carries] would belong to.
    bool inWeapon_ = false;
    std::vector<Entry> entries_; ///< Of the open section.
    std::set<std::string> given_;
    std::set<std::string> titles_;
    std::string tunables_; ///< The keys of [tuning], each followed by a space.
    std::vector<std::size_t> weaponLines_;
    std::vector<std::size_t> treeLines_;
};

} // namespace

Status readRulebook(std::string_view text, Rulebook& rulebook) {
    RulebookReader reader;
    Status status = reader.read(text);
    if (status) {
        rulebook = std::move(reader.book);
    }
    return status;
}

Rulebook stockRulebook() {
    // CMake makes this from stock.rules.
    static constexpr auto bytes = std::to_array<char>({
#include <stock_rules.inc>
    });
    Rulebook book;
    return readRulebook({bytes.data(), bytes.size()}, book) ? std::move(book) : Rulebook{};
}

} // namespace sandtable::ai
