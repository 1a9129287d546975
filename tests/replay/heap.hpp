#pragma once

#include <cstddef>

namespace frogstep::test {

/// Watches `operator new` on this thread, from its construction on.
class HeapWatch {
 public:
  HeapWatch();

  std::size_t allocations() const;
  /// The most bytes held at once, beyond those held at the start.
  std::ptrdiff_t peak_bytes() const;

 private:
  std::size_t allocations_before_;
  std::ptrdiff_t bytes_before_;
};

}  // namespace frogstep::test
