#include "arena/embedded.hpp"

#include <array>
#include <string_view>

#include "arena/text_file.hpp"
#include "arena/words.hpp"

namespace frogstep::arena {
namespace {

struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

constexpr std::array embedded_files{
#include "arena/embedded_files.inc"
};

}  // namespace

std::vector<std::filesystem::path> embedded_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  for (const EmbeddedFile& file : embedded_files) {
    if (std::filesystem::path{file.path}.parent_path() == folder) paths.emplace_back(file.path);
  }
  return paths;
}

Result<std::string> read_embedded_file(const std::filesystem::path& path) {
  for (const EmbeddedFile& file : embedded_files) {
    if (path == file.path) return decode_text(std::string{file.bytes});
  }
  return Error{printable(path.string()) + ": no such file is built in"};
}

}  // namespace frogstep::arena
