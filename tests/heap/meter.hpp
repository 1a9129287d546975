#pragma once

#include <atomic>
#include <cstdint>

namespace frogstep::test {

/// One thread is charged to it at a time, and any may read it.
struct HeapUse {
  std::atomic<std::int64_t> allocations = 0;
  std::atomic<std::int64_t> live_bytes = 0;
  std::atomic<std::int64_t> peak_bytes = 0;
};

/// While it lives, this thread's `new` and `delete` are charged to one account, or to none. Meters nest.
class HeapMeter {
 public:
  explicit HeapMeter(HeapUse* account);
  ~HeapMeter();
  HeapMeter(const HeapMeter&) = delete;
  HeapMeter& operator=(const HeapMeter&) = delete;

 private:
  HeapUse* outer_;
};

}  // namespace frogstep::test
