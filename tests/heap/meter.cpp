#include "heap/meter.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

#include <malloc.h>

namespace frogstep::test {
namespace {

thread_local HeapUse* open_account = nullptr;

std::int64_t size_of_block(void* block) { return static_cast<std::int64_t>(malloc_usable_size(block)); }

}  // namespace

HeapMeter::HeapMeter(HeapUse* account) : outer_{std::exchange(open_account, account)} {}
HeapMeter::~HeapMeter() { open_account = outer_; }

}  // namespace frogstep::test

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  using namespace frogstep::test;
  void* block = std::malloc(std::max<std::size_t>(size, 1));
  if (open_account != nullptr) {
    ++open_account->allocations;
    const std::int64_t live_bytes = open_account->live_bytes += size_of_block(block);
    if (live_bytes > open_account->peak_bytes) open_account->peak_bytes = live_bytes;
  }
  return block;
}

void* operator new(std::size_t size) {
  void* block = operator new(size, std::nothrow);
  if (block == nullptr) throw std::bad_alloc{};
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  using namespace frogstep::test;
  if (open_account != nullptr) open_account->live_bytes -= size_of_block(block);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
