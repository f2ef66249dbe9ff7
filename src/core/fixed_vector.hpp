#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <new>

namespace gamenight {

/// A vector that lives inside its owner. Unlike boost::static_vector it is trivially copyable, which game states need.
template <class T, std::size_t Capacity>
class FixedVector {
    static_assert(Capacity <= UINT8_MAX);

public:
    using value_type = T;

    constexpr FixedVector() {}  // NOLINT(modernize-use-equals-default): that would fill the unused room
    constexpr FixedVector(std::initializer_list<T> items) {
        for (const T& item : items) push_back(item);
    }

    static constexpr std::size_t capacity() { return Capacity; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }

    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return begin() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return begin() + size_; }

    constexpr T& operator[](std::size_t at) {
        assert(at < size_);
        return items_[at];
    }
    constexpr const T& operator[](std::size_t at) const {
        assert(at < size_);
        return items_[at];
    }
    constexpr T& back() { return (*this)[size() - 1]; }
    constexpr const T& back() const { return (*this)[size() - 1]; }

    constexpr bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

    constexpr void clear() { size_ = 0; }

    /// Unlike assigning, it copies only the items.
    void copy_from(const FixedVector& other) {
        size_ = other.size_;
        if (!other.empty()) std::copy(other.begin(), other.end(), begin());
    }

    constexpr void shorten_to(std::size_t count) {
        assert(count <= size_);
        size_ = static_cast<std::uint8_t>(count);
    }

    constexpr void push_back(const T& item) {
        assert(!full());
        items_[size_++] = item;
    }

    /// Adds `count` copies.
    constexpr void append(std::size_t count, const T& item) {
        assert(size_ + count <= Capacity);
        // Filling a few too many is quicker than a loop whose length cannot be predicted.
        constexpr std::size_t few = 4;
        if (count <= few && size_ + few <= Capacity) {
            std::fill_n(end(), few, item);
        } else {
            std::fill_n(end(), count, item);
        }
        size_ = static_cast<std::uint8_t>(size_ + count);
    }

    T& emplace_back() {
        assert(!full());
        return *new (&items_[size_++]) T;
    }

    constexpr void insert(std::size_t at, T item) {
        push_back(item);
        for (std::size_t to = size() - 1; to > at; --to) std::swap(items_[to], items_[to - 1]);
    }

    constexpr void push_front(T item) { insert(0, item); }

    constexpr void erase_if(const auto& is_unwanted) {
        // Copying every item is quicker than a branch that cannot be predicted.
        std::size_t kept = 0;
        for (const T& item : *this) {
            const bool stays = !is_unwanted(item);
            items_[kept] = item;
            kept += stays ? 1 : 0;
        }
        shorten_to(kept);
    }

    constexpr T pop_back() {
        assert(!empty());
        return items_[--size_];
    }

    /// Removes one item, keeping the order of the rest.
    constexpr T take(std::size_t at) {
        const T item = (*this)[at];
        std::copy(begin() + at + 1, end(), begin() + at);
        --size_;
        return item;
    }

    constexpr bool operator==(const FixedVector& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::uint8_t size_ = 0;
    // Most of these live briefly and hold a few items, so the union leaves the rest of the room unwritten.
    union {
        std::array<T, Capacity> items_;
    };
};

}  // namespace gamenight
