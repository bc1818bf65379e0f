#pragma once

#include "engine/replay/vocabulary.hpp"

#include <sandtable/core/columns.hpp>

#include <stdexcept>

namespace sandtable {

using ai::ColumnWriter;
using ai::Walker;

/// Stored bytes that make no sense.
struct CorruptData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The highest id of each kind that a record may hold, and the memory that all records may take.
struct ReadLimits {
    std::size_t soldiers = UINT32_MAX;
    std::size_t teams = 0;
    std::size_t weapons = 0;
    std::size_t zones = 0;
    std::size_t weight = std::size_t{64} << 20U;
    std::size_t otherIds = INT32_MAX;
};

/// Everything throws `CorruptData`.
class ColumnReader : public ai::ColumnSource {
public:
    /// `bytes` and `vocabulary` must outlive the reader.
    ColumnReader(std::string_view bytes, const Vocabulary& vocabulary, const ReadLimits& limits);

    template <class T>
    T next() {
        T record{};
        Walker<ColumnReader>{*this}("", record);
        nextRecord();
        return record;
    }

    void real(float& value, double steps) {
        if (stored()) {
            value = std::clamp(ai::fromSteps(static_cast<std::int64_t>(take()), steps), -1e7F, 1e7F);
        }
    }
    template <class T>
    void whole(T& value) {
        if (!stored()) {
            return;
        }
        if constexpr (std::is_enum_v<T>) {
            value = vocabulary_.translate<T>(take());
        } else if constexpr (std::is_same_v<T, int>) {
            value = static_cast<int>(
                std::clamp<std::int64_t>(static_cast<std::int64_t>(take()), -1'000'000'000, 1'000'000'000));
        } else {
            value = static_cast<T>(take());
        }
    }
    template <class Tag>
    void whole(ai::Id<Tag>& id) {
        id.value = static_cast<std::uint32_t>(stored() ? takeUpTo(highest(id)) : 0);
    }
    void fail(std::string_view why) final { throw CorruptData(std::string(why)); }

private:
    std::size_t highest(SoldierId /*id*/) const { return limits_.soldiers; }
    std::size_t highest(TeamId /*id*/) const { return limits_.teams; }
    std::size_t highest(WeaponId /*id*/) const { return limits_.weapons; }
    std::size_t highest(ZoneId /*id*/) const { return limits_.zones; }
    template <class Tag>
    std::size_t highest(ai::Id<Tag> /*id*/) const {
        return limits_.otherIds;
    }

    const Vocabulary& vocabulary_;
    ReadLimits limits_;
};

std::string compress(std::string_view bytes);
/// Throws `CorruptData`, also if it would grow past a limit.
/// A caller who knows the size gives it as `expected`, and that much is then allowed however well it packed.
std::string expand(std::string_view packed, std::size_t expected = 0);

} // namespace sandtable
