#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include "host/log.hpp"
#include "support/process.hpp"

namespace frogstep::test {

/// A log that goes to a file of its own.
class CapturedLog {
 public:
  explicit CapturedLog(host::LogFormat format = host::LogFormat::Text, host::LogLevel level = host::LogLevel::Info)
      : log_{host::LogSettings{format, level, file_.get()}} {}

  host::Log& operator*() { return *log_; }
  host::Log* operator->() { return &*log_; }

  bool comes_to_say(std::string_view text) const {
    return eventually([&] { return read_file(folder_ / "log").find(text) != std::string::npos; });
  }

  /// Closes the log, and returns all of it.
  std::string finish() {
    log_.reset();
    return read_file(folder_ / "log");
  }

 private:
  TempDir folder_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::fopen((folder_ / "log").c_str(), "w"), std::fclose};
  std::optional<host::Log> log_;
};

}  // namespace frogstep::test
