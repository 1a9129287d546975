#include "settings/settings.hpp"

#include <fstream>

#include <toml++/toml.h>

#include "arena/text_file.hpp"
#include "arena/toml_text.hpp"
#include "arena/words.hpp"

namespace frogstep::client {
namespace {

constexpr std::array<std::pair<std::string_view, bool Settings::*>, 4> switches{{
    {"screen_shake", &Settings::screen_shake},
    {"rumble", &Settings::rumble},
    {"full_screen", &Settings::full_screen},
    {"network_overlay", &Settings::network_overlay},
}};

/// Reads what is there, keeps the first fault, and skips keys that it does not know, which a later version may write.
class SettingsReader {
 public:
  explicit SettingsReader(const toml::table& table) : table_{&table} {}

  Result<Settings> read() {
    Settings settings;
    read_number("volume", max_volume, settings.volume);
    read_number("host_port", std::numeric_limits<std::uint16_t>::max(), settings.host_port);
    for (const auto& [key, member] : switches) {
      const toml::node* node = table_->get(key);
      if (node == nullptr) continue;
      if (!node->is_boolean()) fail(*node, std::string{key} + " must be true or false");
      settings.*member = node->value_or(false);
    }
    const auto names = texts("names");
    std::copy_n(names.begin(), std::min(names.size(), settings.names.size()), settings.names.begin());
    settings.servers = texts("servers");
    settings.servers.resize(std::min(settings.servers.size(), max_recent_servers));
    for (const Layout layout : all_layouts) {
      for (const Control control : all_controls) read_binding(settings.bindings, layout, control);
    }
    if (fault_) return *fault_;
    return settings;
  }

 private:
  void fail(const toml::node& node, const std::string& why) {
    if (!fault_) fault_ = Error{std::to_string(node.source().begin.line) + ": " + why};
  }

  void read_number(const std::string& key, int highest, int& number) {
    const toml::node* node = table_->get(key);
    if (node == nullptr) return;
    const auto value = node->value_exact<std::int64_t>().value_or(-1);
    if (value < 0 || value > highest) fail(*node, key + " must be from 0 to " + std::to_string(highest));
    number = static_cast<int>(value);
  }

  std::vector<std::string> texts(const std::string& path) {
    const toml::node* node = table_->at_path(path).node();
    if (node == nullptr) return {};
    const toml::array* list = node->as_array();
    if (list == nullptr || !(list->empty() || list->is_homogeneous(toml::node_type::string))) {
      fail(*node, path + " must be a list of texts");
      return {};
    }
    std::vector<std::string> found;
    for (const toml::node& item : *list) found.push_back(item.as_string()->get());
    return found;
  }

  void read_binding(Bindings& bindings, Layout layout, Control control) {
    const std::string path = std::string{sim::name_of(layout)}.append(".").append(sim::name_of(control));
    std::vector<int> codes;
    for (const std::string& name : texts(path)) {
      const auto code = code_named(layout, name);
      if (!code) fail(*table_->at_path(path).node(), "there is no key or button named " + arena::in_quotes(name));
      codes.push_back(code.value_or(0));
    }
    if (!codes.empty()) bindings.set_codes(layout, control, codes);
  }

  const toml::table* table_;
  std::optional<Error> fault_;
};

Result<Settings> read_settings(const std::filesystem::path& file) {
  const auto text = arena::read_text_file(file);
  if (!text) return text.error();
  const auto prepared = arena::prepare_toml(*text, file.string());
  if (!prepared) return prepared.error();
  try {
    const toml::table table = toml::parse(*prepared);
    auto settings = SettingsReader{table}.read();
    if (!settings) return Error{file.string() + ":" + settings.error().message};
    return settings;
  } catch (const toml::parse_error& error) {
    return Error{file.string() + ":" + std::to_string(error.source().begin.line) + ": " +
                 arena::printable(error.description())};
  }
}

/// Returns what became of it. An earlier damaged file is never overwritten.
std::string set_aside(const std::filesystem::path& file) {
  std::error_code error;
  std::filesystem::path aside = file.string() + ".damaged";
  for (int number = 2; std::filesystem::exists(aside, error); ++number) {
    aside = file.string() + ".damaged-" + std::to_string(number);
  }
  std::filesystem::rename(file, aside, error);
  return error ? "it cannot be set aside: " + error.message() : "it is kept as " + aside.filename().string();
}

toml::array array_of(std::span<const std::string> texts) {
  toml::array array;
  for (const std::string& text : texts) array.push_back(text);
  return array;
}

toml::table table_of(const Settings& settings) {
  toml::table table;
  table.insert("names", array_of(settings.names));
  table.insert("servers", array_of(settings.servers));
  table.insert("volume", settings.volume);
  table.insert("host_port", settings.host_port);
  for (const auto& [key, member] : switches) table.insert(key, settings.*member);
  for (const Layout layout : all_layouts) {
    toml::table controls;
    for (const Control control : all_controls) {
      toml::array names;
      for (const int code : settings.bindings.codes(layout, control)) names.push_back(code_name(layout, code));
      controls.insert(sim::name_of(control), std::move(names));
    }
    table.insert(sim::name_of(layout), std::move(controls));
  }
  return table;
}

}  // namespace

void Settings::remember_server(const std::string& address) {
  std::erase(servers, address);
  servers.insert(servers.begin(), address);
  servers.resize(std::min(servers.size(), max_recent_servers));
}

LoadedSettings load_settings(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::exists(file, error)) return {};
  auto settings = read_settings(file);
  if (settings) return {*std::move(settings)};
  return {.complaint = settings.error().message + "; the defaults are in use, and " + set_aside(file)};
}

Result<> save_settings(const Settings& settings, const std::filesystem::path& file) {
  const std::filesystem::path draft = file.string() + ".new";
  std::ofstream stream{draft};
  stream << table_of(settings) << '\n';
  stream.close();
  std::error_code error{stream ? 0 : errno, std::generic_category()};
  if (stream) std::filesystem::rename(draft, file, error);
  if (!stream || error) return Error{file.string() + ": the settings cannot be saved: " + error.message()};
  return {};
}

}  // namespace frogstep::client
