#include "net/entropy.hpp"

#include <sodium.h>

#include "net/little_endian.hpp"

namespace frogstep::net {

Entropy::Entropy(const Seed& seed) : seed_{seed} { start_sodium(); }

// Each draw replaces the seed, so that what is in memory never gives away earlier keys.
Entropy::Block Entropy::block() {
  std::array<Block, 2> drawn{};
  randombytes_buf_deterministic(drawn.data(), sizeof drawn, seed_.bytes.data());
  seed_.bytes = drawn[0];
  return drawn[1];
}

std::uint64_t Entropy::word() { return load_word(block().data()); }

}  // namespace frogstep::net
