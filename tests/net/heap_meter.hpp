#pragma once

#include <cstdint>

namespace frogstep::net::test {

struct HeapUse {
  std::int64_t allocations = 0;
  std::int64_t live_bytes = 0;
};

/// While it lives, `new` and `delete` are charged to one account, or to none. Meters nest.
class HeapMeter {
 public:
  explicit HeapMeter(HeapUse* account);
  ~HeapMeter();
  HeapMeter(const HeapMeter&) = delete;
  HeapMeter& operator=(const HeapMeter&) = delete;

 private:
  HeapUse* outer_;
};

}  // namespace frogstep::net::test
