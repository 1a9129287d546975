#include <cstdlib>

#include "arena/load.hpp"
#include "codec/setup.hpp"
#include "codec/text.hpp"

// The TOML, TMX and JSON readers. Whatever they bake must survive being sent to a client.

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace frogstep;
  const auto baked = arena::load_text(codec::as_text({data, size}));
  if (!baked) return 0;
  const auto decoded = codec::decode_setup(codec::encode_setup(baked->setup));
  if (!decoded || *decoded != baked->setup) std::abort();
  return 0;
}
