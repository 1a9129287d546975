#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace frogstep::test {

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path{FROGSTEP_SOURCE_DIR} / relative;
}

std::filesystem::path program_path(std::string_view name) { return std::filesystem::path{FROGSTEP_BIN_DIR} / name; }

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file) throw std::runtime_error{"cannot read " + path.string()};
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

TempDir::TempDir() {
  std::string pattern = std::filesystem::temp_directory_path() / "frogstep-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error{"cannot make " + pattern};
  path_ = pattern;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempDir::write(std::string_view name, std::string_view contents) const {
  const std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream{file, std::ios::binary} << contents;
  return file;
}

}  // namespace frogstep::test
