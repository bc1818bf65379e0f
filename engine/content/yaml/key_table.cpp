#include "engine/content/yaml/key_table.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sandtable {

std::string numberText(double number) {
    return fmt::format("{:g}", number);
}

KeyList::KeyList(std::vector<Key> own, const KeyList* shared)
    : own_(std::move(own)), shared_(shared), names_(namesOf(own_)) {
    if (shared != nullptr) {
        names_.insert(names_.end(), shared->names_.begin(), shared->names_.end());
    }
}

const Key& KeyList::operator[](std::string_view name) const {
    return own_.at(static_cast<std::size_t>(std::find(names_.begin(), names_.end(), name) - names_.begin()));
}

std::optional<bool> KeyList::passes(const KeyCondition& condition, const Node& entry) const {
    if (condition.key.empty()) {
        return true;
    }
    const Node* given = entry.field(condition.key);
    if (condition.words.empty()) {
        return given != nullptr;
    }
    const Key& decider = (*this)[condition.key];
    const std::string& word = given != nullptr ? given->text : decider.fallback;
    if (!findName(word, decider.words)) {
        return std::nullopt;
    }
    return findName(word, condition.words).has_value();
}

std::string KeyList::fallbackOf(const Key& key, const Node& entry) {
    for (const auto& [kind, value] : key.fallbackByKind) {
        if (const Node* given = entry.field("kind"); given != nullptr && sameWord(given->text, kind)) {
            return numberText(value);
        }
    }
    return key.fallback;
}

bool KeyList::check(const Value& entry) const {
    if (!entry.expectKeys(names_)) {
        return false;
    }
    checkConditions(entry);
    return true;
}

void KeyList::checkConditions(const Value& entry) const {
    for (const Key& key : own_) {
        const std::optional<bool> allowed = passes(key.only, entry.node());
        onlyFor(entry, key.name, allowed.value_or(true), key.only.phrase);
        if (!key.example.empty() && allowed.value_or(false) &&
            passes(key.neededBy, entry.node()).value_or(false)) {
            entry.required(key.name, key.example);
        }
    }
    if (shared_ != nullptr) {
        shared_->checkConditions(entry);
    }
}

std::vector<std::string_view> KeyList::importedNames(const Node* entry) const {
    std::vector<std::string_view> names;
    for (const KeyList* list = this; list != nullptr; list = list->shared_) {
        for (const Key& key : list->own_) {
            if (key.imported && (entry == nullptr || list->applies(key, *entry))) {
                names.push_back(key.name);
            }
        }
    }
    return names;
}

float KeyList::number(const Value& entry, std::string_view name) const {
    const Key& key = (*this)[name];
    const double usual = parseNumber(fallbackOf(key, entry.node())).value_or(0);
    return key.type == KeyType::Whole
               ? static_cast<float>(entry[name].integer(key.range, static_cast<int>(usual)))
               : entry[name].number(key.range, static_cast<float>(usual));
}

} // namespace sandtable
