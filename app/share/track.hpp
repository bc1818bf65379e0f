#pragma once

#include "engine/fight/json_writer.hpp"
#include "engine/geometry/types.hpp"
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace sandtable {

/// One number of a shared fight, kept only at the ticks on which it changes.
class Track {
public:
    /// Ticks come in order.
    void set(Tick tick, std::int64_t value) {
        if (steps_.empty() ? value != 0 : value != value_) {
            steps_.insert(steps_.end(),
                          {tick - std::exchange(tick_, tick), value - std::exchange(value_, value)});
        }
    }

    /// As pairs of differences, of the tick and of the value, from 0 and 0. Those pack best.
    void write(JsonWriter& json) const {
        json.beginArray();
        for (const std::int64_t step : steps_) {
            json.integer(step);
        }
        json.endArray();
    }

private:
    std::vector<std::int64_t> steps_;
    Tick tick_ = 0;
    std::int64_t value_ = 0;
};

/// Gives each text a number, so that a track can hold it. The empty text is 0.
class Phrasebook {
public:
    Phrasebook() { numberOf(""); }

    std::int64_t numberOf(std::string text) {
        const auto [entry, isNew] = numbers_.emplace(std::move(text), std::ssize(texts_));
        if (isNew) {
            texts_.push_back(&entry->first);
        }
        return entry->second;
    }

    void write(JsonWriter& json) const {
        json.beginArray();
        for (const std::string* text : texts_) {
            json.text(*text);
        }
        json.endArray();
    }

private:
    std::unordered_map<std::string, std::int64_t> numbers_;
    std::vector<const std::string*> texts_;
};

} // namespace sandtable
