#include "heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#include <malloc.h>

namespace {

thread_local std::size_t allocation_count = 0;
thread_local std::ptrdiff_t held_bytes = 0;
thread_local std::ptrdiff_t most_held_bytes = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  void* block = std::malloc(std::max<std::size_t>(size, 1));
  ++allocation_count;
  held_bytes += static_cast<std::ptrdiff_t>(malloc_usable_size(block));
  most_held_bytes = std::max(most_held_bytes, held_bytes);
  return block;
}

void* operator new(std::size_t size) {
  void* block = operator new(size, std::nothrow);
  if (block == nullptr) throw std::bad_alloc{};
  return block;
}

void operator delete(void* block) noexcept {
  held_bytes -= static_cast<std::ptrdiff_t>(malloc_usable_size(block));
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace frogstep::test {

HeapWatch::HeapWatch() : allocations_before_{allocation_count}, bytes_before_{held_bytes} {
  most_held_bytes = held_bytes;
}

std::size_t HeapWatch::allocations() const { return allocation_count - allocations_before_; }
std::ptrdiff_t HeapWatch::peak_bytes() const { return most_held_bytes - bytes_before_; }

}  // namespace frogstep::test
