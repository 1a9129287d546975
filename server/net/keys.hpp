#pragma once

#include <array>
#include <cstdint>

namespace frogstep::net {

/// 32 bytes for one purpose, which cannot be mistaken for those of another.
template <class Purpose>
struct Key {
  std::array<std::uint8_t, 32> bytes{};

  friend bool operator==(const Key&, const Key&) = default;
};

/// X25519. Any 32 random bytes are a secret key.
using SecretKey = Key<struct SecretKeyPurpose>;
using PublicKey = Key<struct PublicKeyPurpose>;

/// All of a client's or a server's randomness follows from its seed. Outside tests, use each seed once.
using Seed = Key<struct SeedPurpose>;

inline constexpr std::size_t max_password_bytes = 128;

/// Has libsodium pick its fastest code, and open the system's generator. Whatever makes a key calls it first.
void start_sodium();

/// From the operating system.
Seed fresh_seed();
SecretKey fresh_secret_key();

PublicKey public_key_of(const SecretKey& secret);

}  // namespace frogstep::net
