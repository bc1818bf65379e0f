#pragma once

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <sandtable/ai/status.hpp>
#include <sandtable/sandtable.h>
#include <span>
#include <string>
#include <vector>

namespace sandtable::c {

/// The defaults and the name of each struct that begins with its size.
template <class T>
struct Sized;
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ST_SIZED(stem)                                                                                       \
    template <>                                                                                              \
    struct Sized<st_##stem> {                                                                                \
        static constexpr const char* name = #stem;                                                           \
        static st_##stem fresh() { return st_default_##stem(); }                                             \
    };
// NOLINTEND(bugprone-macro-parentheses)
#include "sized.inc"
#undef ST_SIZED

template <class T>
T fresh() {
    return Sized<T>::fresh();
}

/// One call from C. It keeps the first thing that was wrong, and after that its readers give harmless values.
class Call {
public:
    /// No array from a host is longer.
    static constexpr std::uint32_t longestArray = 1U << 24U;

    bool ok() const { return result_ == ST_RESULT_OK; }
    void fail(st_result result, std::string why) {
        if (ok()) {
            result_ = result;
            why_ = std::move(why);
        }
    }
    void take(const ai::Status& status) {
        if (!status) {
            fail(ST_RESULT_REFUSED, status.error);
        }
    }
    /// Whether the call can go on, given that it needs this.
    template <class Pointer>
    bool needs(Pointer pointer, const char* name) {
        if (pointer == nullptr) {
            fail(ST_RESULT_BAD_ARGUMENT, std::string(name) + " is null");
        }
        return ok();
    }

    /// An array whose elements cannot grow.
    template <class T>
    std::span<const T> plain(const T* items, std::uint32_t count, const char* name) {
        if (count > longestArray) {
            fail(ST_RESULT_BAD_ARGUMENT, std::string(name) + " has more than 16,777,216 elements");
        }
        return count > 0 && needs(items, name) ? std::span(items, count) : std::span<const T>();
    }

    /// The host's size for a struct; 0 if it cannot be one.
    template <class T>
    std::size_t strideOf(const T* items) {
        constexpr std::uint32_t largest = 4096;
        if (items == nullptr) {
            fail(ST_RESULT_BAD_ARGUMENT, std::string("a pointer to st_") + Sized<T>::name + " is null");
        } else if (items->size < 2 * sizeof items->size || items->size > largest ||
                   items->size % alignof(T) != 0) {
            fail(ST_RESULT_BAD_ARGUMENT, std::string("an st_") + Sized<T>::name +
                                             " has no size; start it from st_default_" + Sized<T>::name +
                                             "()");
        }
        return ok() && items != nullptr ? items->size : 0;
    }

    /// Calls `visit` with each element. One from an older host has defaults for the fields that it lacks.
    template <class T, class Visit>
    void each(const T* items, std::uint32_t count, Visit visit) {
        const std::size_t stride = plain(items, count, Sized<T>::name).empty() ? 0 : strideOf(items);
        for (std::size_t i = 0; stride > 0 && i < count && ok(); ++i) {
            T item = fresh<T>();
            std::memcpy(&item, reinterpret_cast<const char*>(items) + i * stride,
                        std::min(stride, sizeof item));
            visit(item);
        }
    }

    template <class T>
    T read(const T* given) {
        T value = fresh<T>();
        each(given, 1, [&](const T& item) { value = item; });
        return value;
    }

    /// Writes as much of a value as the host has room for, and leaves its size as the host's.
    template <class T>
    void write(T* items, T value, std::size_t index = 0) {
        if (const std::size_t stride = strideOf(items)) {
            value.size = static_cast<std::uint32_t>(stride);
            std::memcpy(reinterpret_cast<char*>(items) + index * stride, &value,
                        std::min(stride, sizeof value));
        }
    }

    /// Runs the body of a function of the API.
    template <class Body>
    static st_result run(Body body) noexcept {
        Call call;
        try {
            body(call);
        } catch (const std::bad_alloc&) {
            call.fail(ST_RESULT_OUT_OF_MEMORY, "out of memory");
        } catch (...) {
            call.fail(ST_RESULT_REFUSED, "a callback threw");
        }
        if (!call.ok()) {
            lastError() = std::move(call.why_);
        }
        return call.result_;
    }

    static std::string& lastError() {
        thread_local std::string words;
        return words;
    }

private:
    st_result result_ = ST_RESULT_OK;
    std::string why_;
};

/// The objects of one kind that a host has ids for. A call holds on to its object, so a callback may destroy
/// it.
template <class Object>
class Handles {
public:
    static std::uint64_t add(std::shared_ptr<Object> object) {
        const std::scoped_lock lock(all().guard_);
        // The kind is in the id, so that one kind's is never taken for another's.
        const std::uint64_t id = ++all().made_ * 4 + Object::kind;
        all().objects_.emplace(id, std::move(object));
        return id;
    }

    /// Null, and the call has failed, if there is none.
    static std::shared_ptr<Object> find(Call& call, std::uint64_t id) {
        const std::scoped_lock lock(all().guard_);
        const auto found = all().objects_.find(id);
        if (found == all().objects_.end()) {
            call.fail(ST_RESULT_STALE_ID, std::string("there is no such ") + Object::noun +
                                              "; it has been destroyed, or was never made");
            return nullptr;
        }
        return found->second;
    }

    static void remove(Call& call, std::uint64_t id) {
        if (const std::shared_ptr<Object> last = find(call, id)) {
            const std::scoped_lock lock(all().guard_);
            all().objects_.erase(id);
        }
    }

    /// Runs a function of the API on an object, if there is one.
    template <class Body>
    static st_result with(std::uint64_t id, Body body) {
        return Call::run([&](Call& call) {
            if (const std::shared_ptr<Object> object = find(call, id)) {
                body(call, *object);
            }
        });
    }

private:
    /// It is never destroyed, since a host's finalisers may run as the process ends.
    static Handles& all() {
        static auto* const table = new Handles;
        return *table;
    }

    std::mutex guard_;
    std::uint64_t made_ = 0;
    std::map<std::uint64_t, std::shared_ptr<Object>> objects_;
};

template <class T>
std::uint32_t countOf(const std::vector<T>& items) {
    return static_cast<std::uint32_t>(items.size());
}

} // namespace sandtable::c
