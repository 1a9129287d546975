#pragma once

#include "net/keys.hpp"

namespace frogstep::net {

/// A generator that is fit for keys, and that gives the same bytes for the same seed.
class Entropy {
 public:
  using Block = std::array<std::uint8_t, 32>;

  explicit Entropy(const Seed& seed);

  Block block();
  std::uint64_t word();

 private:
  Seed seed_;
};

}  // namespace frogstep::net
