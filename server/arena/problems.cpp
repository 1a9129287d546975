#include "arena/problems.hpp"

#include <iterator>

namespace frogstep::arena {

void Problems::add(const std::string& place, const std::string& message) {
  if (is_full()) return;
  if (count_++ > 0) lines_ += '\n';
  lines_ += is_full() ? "and more; only the first " + std::to_string(max_listed) + " problems are listed"
                      : place + ": " + message;
}

void Problems::warn(const std::string& place, const std::string& message) {
  if (std::ssize(warnings_) < max_listed) warnings_.push_back(place + ": warning: " + message);
}

}  // namespace frogstep::arena
