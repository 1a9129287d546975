#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace frogstep::test {

/// A file of the repository, such as `replays/golden`.
std::filesystem::path source_path(std::string_view relative);

/// A built program, such as `frogstep`.
std::filesystem::path program_path(std::string_view name);

std::string read_file(const std::filesystem::path& path);

/// A fresh folder that is removed with all that is in it.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view name) const { return path_ / name; }

  /// Makes the file and its folders, and returns its path.
  std::string write(std::string_view name, std::string_view contents) const;

 private:
  std::filesystem::path path_;
};

}  // namespace frogstep::test
