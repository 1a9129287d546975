#pragma once

#include <cassert>
#include <memory>
#include <type_traits>
#include <utility>

namespace frogstep::sim {

/// A list that lives where it is declared. Its unused room is left unwritten, so making one costs nothing.
template <class T, int capacity>
class BoundedList {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  BoundedList() {}  // A defaulted one would be deleted, because of the union.

  void add(const T& item) {
    assert(size_ < capacity);
    std::construct_at(&items[size_++], item);
  }
  template <class... Arguments>
  void emplace(Arguments&&... arguments) {
    assert(size_ < capacity);
    std::construct_at(&items[size_++], std::forward<Arguments>(arguments)...);
  }
  void clear() { size_ = 0; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](int index) { return items[index]; }
  const T& operator[](int index) const { return items[index]; }
  T* begin() { return items; }
  T* end() { return items + size_; }
  const T* begin() const { return items; }
  const T* end() const { return items + size_; }

 private:
  int size_ = 0;
  union {
    T items[capacity];
  };
};

}  // namespace frogstep::sim
