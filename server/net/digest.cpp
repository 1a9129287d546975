#include "net/digest.hpp"

#include <sodium.h>

namespace frogstep::net {

Digest digest_of(ByteView key, std::initializer_list<ByteView> parts) {
  Digest digest;
  crypto_generichash_state state;
  crypto_generichash_init(&state, key.data(), key.size(), digest.bytes.size());
  for (const ByteView part : parts) crypto_generichash_update(&state, part.data(), part.size());
  crypto_generichash_final(&state, digest.bytes.data(), digest.bytes.size());
  return digest;
}

bool secretly_equal(ByteView a, ByteView b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace frogstep::net
