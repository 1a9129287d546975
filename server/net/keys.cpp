#include "net/keys.hpp"

#include <stdexcept>

#include <sodium.h>

#include "net/entropy.hpp"
#include "net/little_endian.hpp"

namespace frogstep::net {
namespace {

/// libsodium picks its fastest code, and opens the system's generator, on the first call.
void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error{"libsodium cannot start: the system gives no randomness"};
}

}  // namespace

Seed fresh_seed() {
  start_sodium();
  Seed seed;
  randombytes_buf(seed.bytes.data(), seed.bytes.size());
  return seed;
}

SecretKey fresh_secret_key() { return {fresh_seed().bytes}; }

PublicKey public_key_of(const SecretKey& secret) {
  start_sodium();
  PublicKey key;
  crypto_scalarmult_base(key.bytes.data(), secret.bytes.data());
  return key;
}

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
