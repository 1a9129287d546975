#include "settings/settings.hpp"

#include <algorithm>

namespace frogstep::client {

void Settings::remember_server(const std::string& address) {
  std::erase(servers, address);
  servers.insert(servers.begin(), address);
  servers.resize(std::min(servers.size(), max_recent_servers));
}

}  // namespace frogstep::client
