#pragma once

#include "engine/content/yaml/reader.hpp"

#include <functional>

namespace sandtable {

/// What a key holds. From `Number` to `Text` a table can fill a member with it. The others are read by hand.
enum class KeyType : std::uint8_t {
    Number,
    Whole,
    Flag,
    Word, ///< One of the key's `words`.
    Name, ///< A user's own name for something.
    Text,
    ZoneName,
    SquadName,
    TeamName,
    ArchetypeName,
    ItemName,
    SelectorName,
    FactionName,
    DoorName,
    SubjectName, ///< Of a squad, a door or a trigger, as the entry's `when` has it.
    Structure,   ///< A point, a list or a map, which has no plain control in the editor.
};

/// Writes a default as a map would, such as "0.4".
std::string numberText(double number);

/// A test of an entry: that `key` is one of `words`, or with no words, that `key` is there at all.
struct KeyCondition {
    std::string_view key{}; ///< If this is empty, every entry passes.
    std::vector<std::string_view> words{};
    std::string_view phrase{}; ///< Completes "'sill' applies only to ...".
};

/// One key of a file format, with all that loading, the editor, the importer and the manual need of it.
struct Key {
    std::string_view name;
    std::string_view help;
    KeyType type = KeyType::Structure; ///< A row that fills a number, a flag or an enum works this out.
    Range range{};                     ///< Of a number, or of each number in a map of weights.
    std::string_view unit{};
    std::vector<std::string_view> words{}; ///< In the order of the enum that it fills.
    std::string_view form{};               ///< How a `Structure` is written, such as "[x, y]".
    /// The default. If a row that fills a member gives none, it is the value that the member starts with.
    std::string fallback{};
    std::vector<std::pair<std::string_view, double>> fallbackByKind{};
    std::string_view derived{}; ///< Describes a default that the reader works out from other keys.
    KeyCondition only{};        ///< The entries that may have it.
    std::string_view example{}; ///< Makes the key required, and is shown in the error if it is missing.
    KeyCondition neededBy{};    ///< Narrows the entries that require it.
    bool imported = true;       ///< A Tiled property of this name is copied into the entry.

    bool alwaysRequired() const { return !example.empty() && neededBy.key.empty(); }
};

/// The keys of one sort of entry, such as an obstacle or a squad.
class KeyList {
public:
    /// `shared` lists further keys that other sorts of entry have too. It must outlive this list.
    explicit KeyList(std::vector<Key> own, const KeyList* shared = nullptr);

    /// In the order in which the editor and the manual show them.
    std::span<const Key> own() const { return own_; }
    const KeyList* shared() const { return shared_; }
    /// The key must be one of this list's own.
    const Key& operator[](std::string_view name) const;

    bool applies(const Key& key, const Node& entry) const { return passes(key.only, entry).value_or(false); }
    /// The key's default for the kind of this entry. It is empty if there is none.
    static std::string fallbackOf(const Key& key, const Node& entry);
    /// Reports keys that are unknown, missing or wrong for the entry's kind. False if it is not a map at all.
    bool check(const Value& entry) const;
    /// The names of the keys that an import copies to this entry, or with none given, to an entry of any
    /// kind.
    std::vector<std::string_view> importedNames(const Node* entry = nullptr) const;
    /// Reads a number that fills no member, by its row's range and default.
    float number(const Value& entry, std::string_view name) const;

private:
    /// Returns nothing if the word that decides it is missing or unknown, which is an error of its own.
    std::optional<bool> passes(const KeyCondition& condition, const Node& entry) const;
    void checkConditions(const Value& entry) const;

    std::vector<Key> own_;
    const KeyList* shared_;
    std::vector<std::string_view> names_;
};

/// A list of keys whose rows may each fill a member of a `Target`.
template <class Target>
class KeyTable : public KeyList {
public:
    struct Row {
        /// A key that the caller reads by hand.
        Row(Key declared) : key(std::move(declared)) {}
        template <class T>
        Row(T Target::*member, Key declared)
            : key(std::move(declared)), setsFallback(!key.fallback.empty() || !key.fallbackByKind.empty()),
              fill([member](const Value& value, const Key& row, Target& target) {
                  target.*member = readAs(value, row, target.*member);
              }),
              show([member](const Key& row, const Target& target) { return written(row, target.*member); }) {
            if constexpr (std::is_enum_v<T>) {
                key.type = KeyType::Word;
            } else if constexpr (std::is_same_v<T, bool>) {
                key.type = KeyType::Flag;
            } else if constexpr (std::is_arithmetic_v<T>) {
                key.type = std::is_integral_v<T> ? KeyType::Whole : KeyType::Number;
            }
            if (key.fallback.empty() && key.derived.empty() && !key.alwaysRequired()) {
                key.fallback = show(key, Target{});
            }
        }

        Key key;
        bool setsFallback = false;
        std::function<void(const Value&, const Key&, Target&)> fill;
        std::function<std::string(const Key&, const Target&)> show;
    };

    explicit KeyTable(std::vector<Row> rows, const KeyList* shared = nullptr)
        : KeyList(keysOfRows(rows), shared), rows_(std::move(rows)) {}

    /// Fills the members whose keys apply to the entry. It leaves one as it is if its key is missing, unless
    /// its row gives a default.
    void fill(const Value& entry, Target& target) const {
        for (const Row& row : rows_) {
            if (!row.fill || !applies(row.key, entry.node())) {
                continue;
            }
            if (row.setsFallback) {
                const Node usual{Node::Kind::Scalar, {}, fallbackOf(row.key, entry.node()), {}, {}};
                row.fill({&usual, row.key.name, entry.report()}, row.key, target);
            }
            row.fill(entry[row.key.name], row.key, target);
        }
    }
    /// Checks the entry, and fills the target from it. False if it is not a map at all.
    bool read(const Value& entry, Target& target) const {
        const bool isMap = check(entry);
        if (isMap) {
            fill(entry, target);
        }
        return isMap;
    }
    /// The value of the member that a key fills, as a map would write it. It is empty if the key fills none.
    std::string textOf(std::string_view name, const Target& target) const {
        for (const Row& row : rows_) {
            if (row.show && row.key.name == name) {
                return row.show(row.key, target);
            }
        }
        return {};
    }

private:
    static std::vector<Key> keysOfRows(const std::vector<Row>& rows) {
        std::vector<Key> keys;
        keys.reserve(rows.size());
        for (const Row& row : rows) {
            keys.push_back(row.key);
        }
        return keys;
    }
    template <class T>
    static T readAs(const Value& value, const Key& key, const T& current) {
        if constexpr (std::is_same_v<T, bool>) {
            return value.flag(current);
        } else if constexpr (std::is_enum_v<T>) {
            return value.word(key.words, current);
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(value.integer(key.range, static_cast<int>(current)));
        } else if constexpr (std::is_floating_point_v<T>) {
            return value.number(key.range, current);
        } else {
            return key.type == KeyType::Name ? value.name(current) : value.text(current);
        }
    }

    template <class T>
    static std::string written(const Key& key, const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            return value ? "true" : "false";
        } else if constexpr (std::is_enum_v<T>) {
            return std::string(key.words[static_cast<std::size_t>(value)]);
        } else if constexpr (std::is_arithmetic_v<T>) {
            return numberText(static_cast<double>(value));
        } else {
            return value;
        }
    }

    std::vector<Row> rows_;
};

inline std::vector<std::string_view> wordList(std::span<const std::string_view> names) {
    return {names.begin(), names.end()};
}

} // namespace sandtable
