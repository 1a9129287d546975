#include "net/keys.hpp"

#include <stdexcept>

#include <sodium.h>

namespace frogstep::net {

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error{"libsodium cannot start: the system gives no randomness"};
}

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

}  // namespace frogstep::net
