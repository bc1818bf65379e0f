#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace sandtable::ai {

/// Asks the processor to fetch some memory now, so that it is there when it is needed. In a large fight more
/// time goes on waiting for each soldier's state than on using it.
inline void prefetch([[maybe_unused]] const void* from, [[maybe_unused]] const void* to) {
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    for (const char* at = static_cast<const char*>(from); at < to; at += cacheLine) {
        __builtin_prefetch(at);
    }
#endif
}

template <class T>
void prefetch(std::span<const T> items) {
    prefetch(items.data(), items.data() + items.size());
}

/// A large value that is seldom used, kept apart so that what is used on every step lies close together.
template <class T>
class Cold {
public:
    Cold() = default;
    Cold(const Cold& other) : value_(std::make_unique<T>(*other)) {}
    Cold& operator=(const Cold& other) {
        *value_ = *other;
        return *this;
    }
    ~Cold() = default;

    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }

private:
    std::unique_ptr<T> value_ = std::make_unique<T>();
};

} // namespace sandtable::ai
