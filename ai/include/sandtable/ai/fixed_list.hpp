#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace sandtable::ai {

/// A list that never allocates. Adding to a full list does nothing and returns false.
template <class T, std::size_t Capacity>
class FixedList {
public:
    using value_type = T;

    constexpr FixedList() = default;
    constexpr FixedList(std::initializer_list<T> items) {
        for (const T& item : items) {
            add(item);
        }
    }

    constexpr bool add(const T& item) {
        if (full()) {
            return false;
        }
        items_[size_++] = item;
        return true;
    }

    /// Inserts into a list kept in `before` order, after its equals. A full list drops its last item.
    template <class Before>
    constexpr void addSorted(const T& item, Before before) {
        T* place = std::upper_bound(begin(), end(), item, before);
        if (place == data() + Capacity) {
            return;
        }
        size_ += full() ? 0 : 1;
        std::move_backward(place, end() - 1, end());
        *place = item;
    }

    template <class Predicate>
    constexpr void removeIf(Predicate unwanted) {
        size_ = static_cast<std::uint32_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    constexpr void clear() { size_ = 0; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr T* data() { return items_.data(); }
    constexpr const T* data() const { return items_.data(); }
    constexpr T* begin() { return data(); }
    constexpr T* end() { return data() + size_; }
    constexpr const T* begin() const { return data(); }
    constexpr const T* end() const { return data() + size_; }
    constexpr T& operator[](std::size_t index) { return items_[index]; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }

private:
    std::uint32_t size_ = 0; ///< First, so that it shares a cache line with the first items.
    std::array<T, Capacity> items_{};
};

} // namespace sandtable::ai
