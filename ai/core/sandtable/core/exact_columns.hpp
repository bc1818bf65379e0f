#pragma once

#include <sandtable/ai/explain.hpp>
#include <sandtable/core/columns.hpp>

namespace sandtable::ai {

/// No stored number is larger. Only a score can be, and that is for display.
inline constexpr double largestStored = 1e12;

/// Writes values as columns with every bit kept, so that a fight can go on from them.
class ExactWriter : public ColumnWriter {
public:
    template <class T>
    void add(const char* name, const T& record) {
        // A walker changes nothing for a leaf that does not fill.
        Walker<ExactWriter>{*this}(name, const_cast<T&>(record));
        nextRecord();
    }

    void real(float value, double /*steps*/) {
        ColumnWriter::whole(std::bit_cast<std::uint32_t>(tamed(value)));
    }
    void whole(double value) { ColumnWriter::whole(std::bit_cast<std::uint64_t>(tamed(value))); }
    using ColumnWriter::whole;

private:
    template <class Real>
    static Real tamed(Real value) {
        constexpr auto most = static_cast<Real>(largestStored);
        return std::isnan(value) ? 0 : std::clamp(value, -most, most);
    }
};

/// Reads what an `ExactWriter` wrote. A column that the bytes lack leaves its value as it was. Each enum must
/// have a `nameOf`, a `describe`, or a `lastOf` that gives its last value.
class ExactReader : public ColumnSource {
public:
    /// `bytes` must outlive the reader. `zones` is how many there are for an id to name.
    ExactReader(std::string_view bytes, std::size_t zones) : zones_(zones) {
        // Runs of zeros are counted, so a list can be far larger than its bytes, but not without bound.
        open(bytes, (std::size_t{4} << 20U) + 400 * bytes.size());
    }

    template <class T>
    void next(const char* name, T& record) {
        Walker<ExactReader>{*this}(name, record);
        nextRecord();
    }
    /// The first thing that was wrong; empty if nothing was.
    const std::string& fault() const { return fault_; }

    void fail(std::string_view why) final { fault_ = fault_.empty() ? why : fault_; }
    void real(float& value, double /*steps*/) {
        if (stored()) {
            accept(value, std::bit_cast<float>(static_cast<std::uint32_t>(take())));
        }
    }
    template <class T>
    void whole(T& value) {
        if (!stored()) {
            return;
        }
        if constexpr (std::is_same_v<T, double>) {
            accept(value, std::bit_cast<double>(take()));
        } else if constexpr (std::is_enum_v<T>) {
            accept(value, static_cast<T>(takeUpTo(UINT8_MAX)));
        } else {
            accept(value, static_cast<T>(take()));
        }
    }
    template <class Tag>
    void whole(Id<Tag>& id) {
        if (stored()) {
            id.value =
                static_cast<std::uint32_t>(takeUpTo(std::is_same_v<Id<Tag>, ZoneId> ? zones_ : UINT32_MAX));
        }
    }

private:
    template <class T>
    static bool possible(T value) {
        if constexpr (std::is_floating_point_v<T>) {
            return std::abs(value) <= static_cast<T>(largestStored);
        } else if constexpr (std::is_same_v<T, int>) {
            return value >= -1'000'000'000 && value <= 1'000'000'000;
        } else if constexpr (!std::is_enum_v<T>) {
            return true;
        } else if constexpr (std::is_same_v<T, Reason>) {
            return value == Reason::None || !describe(value).empty();
        } else if constexpr (std::is_same_v<T, TermId>) {
            return !describe(value).name.empty();
        } else if constexpr (requires { nameOf(value); }) {
            return nameOf(value) != "unknown";
        } else {
            return value <= lastOf(value);
        }
    }

    template <class T>
    void accept(T& value, T read) {
        if (possible(read)) {
            value = read;
        } else {
            fail("'" + column().path + "' is out of range");
        }
    }

    std::size_t zones_;
    std::string fault_;
};

} // namespace sandtable::ai
