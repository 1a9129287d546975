#include "codec/decimal.hpp"

#include <cstdint>
#include <cstdlib>

namespace frogstep::codec {
namespace {

std::string whole_part(sim::Fixed value) {
  return (value.raw < 0 ? "-" : "") + std::to_string(std::abs(value.truncated()));
}

}  // namespace

std::string to_decimal(sim::Fixed value) {
  std::string text = whole_part(value);
  sim::Fixed rest = abs(value.fraction());
  if (rest != sim::zero) text += '.';
  for (; rest != sim::zero; rest = (rest * 10).fraction()) text += static_cast<char>('0' + (rest * 10).truncated());
  return text;
}

std::string to_short_decimal(sim::Fixed value) {
  const sim::Fixed rest = abs(value.fraction());
  if (rest == sim::zero) return whole_part(value);
  for (std::int64_t scale = 10;; scale *= 10) {
    const std::int64_t digits = (rest.raw * scale + sim::Fixed::one / 2) / sim::Fixed::one;
    if (sim::Fixed::ratio(digits, scale) != rest) continue;
    return whole_part(value) + '.' + std::to_string(scale + digits).substr(1);
  }
}

}  // namespace frogstep::codec
