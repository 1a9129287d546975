#include <gtest/gtest.h>

#include "console.hpp"

namespace frogstep::client {
namespace {

TEST(SettingsFile, KeepsEverythingThatWasSaved) {
  const test::TempDir folder;
  Settings settings{.names{"Zoë \"Z\" 'O", "かえる", "a\\b", "[x]\n"},
                    .volume = 2,
                    .host_port = 0,
                    .screen_shake = false,
                    .full_screen = true};
  settings.remember_server("frogstep://pond.example:7777/main");
  settings.bindings.rebind(Layout::LeftKeys, Control::Jump, SDL_SCANCODE_BACKSLASH);
  settings.bindings.rebind(Layout::Pads, Control::Jump, left_trigger);
  ASSERT_TRUE(save_settings(settings, folder / "settings.toml"));
  const LoadedSettings loaded = load_settings(folder / "settings.toml");
  EXPECT_EQ(loaded.complaint, std::nullopt);
  EXPECT_EQ(loaded.settings, settings);
}

TEST(SettingsFile, MayBeMissingPartialOrNewer) {
  const test::TempDir folder;
  EXPECT_EQ(load_settings(folder / "none.toml").complaint, std::nullopt);
  const LoadedSettings loaded = load_settings(folder.write("settings.toml", "volume = 3\nhats = 'many'\n"));
  EXPECT_EQ(loaded.complaint, std::nullopt);
  EXPECT_EQ(loaded.settings, Settings{.volume = 3});
}

TEST(SettingsFile, ADamagedOneIsReportedAndSetAside) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"rumble = false\nvolume = [", "settings.toml:2: "},
      {"volume = 11", "settings.toml:1: volume must be from 0 to 10"},
      {"\nrumble = 1", "settings.toml:2: rumble must be true or false"},
      {"names = [1]", "settings.toml:1: names must be a list of texts"},
      {"[pads]\njump = ['elbow']", "settings.toml:2: there is no key or button named 'elbow'"},
      {std::string(64, '\0'), "settings.toml"},
  };
  const test::TempDir folder;
  for (const auto& [text, complaint] : cases) {
    const LoadedSettings loaded = load_settings(folder.write("settings.toml", text));
    EXPECT_NE(loaded.complaint.value_or("").find(complaint), std::string::npos) << loaded.complaint.value_or(text);
    EXPECT_EQ(loaded.settings, Settings{});
    EXPECT_FALSE(std::filesystem::exists(folder / "settings.toml"));
  }
  EXPECT_EQ(test::read_file(folder / "settings.toml.damaged"), cases[0].first);
  EXPECT_EQ(test::read_file(folder / "settings.toml.damaged-2"), cases[1].first);
}

TEST(SettingsFile, SaysWhyItCannotBeSaved) {
  const test::TempDir folder;
  const auto saved = save_settings({}, folder / "missing/settings.toml");
  ASSERT_FALSE(saved);
  EXPECT_TRUE(saved.error().message.ends_with("cannot be saved: No such file or directory"));
}

TEST(RecentServers, AreTheLatestFewWithoutRepeats) {
  Settings settings;
  for (const char* server : {"a", "b", "c", "d", "e", "f", "g", "c"}) settings.remember_server(server);
  EXPECT_EQ(settings.servers, (std::vector<std::string>{"c", "g", "f", "e", "d", "b"}));
}

}  // namespace
}  // namespace frogstep::client
