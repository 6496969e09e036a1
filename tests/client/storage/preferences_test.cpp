#include "client/storage/preferences.hpp"

#include <gmock/gmock.h>

#include "client/platform/desktop/desktop_device.hpp"
#include "common/base/files.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

TEST(Preferences, AreTheDefaultsWithoutAFile) {
  const ScratchFolder folder;
  EXPECT_EQ(read_preferences(FolderStorage(folder.path() / "none")), Preferences{});
}

TEST(Preferences, ComeBackAsTheyWereWritten) {
  const ScratchFolder folder;
  for (const char* name : {"Işıl", "Zoë", "李雷", "O'Neil; --", R"(a "b" \n # {})"}) {
    const auto file = folder.path() / name / "settings.toml";
    const Preferences written{name, 1.5, 0, false, 30, true, "80351110224678912"};
    change_preferences(FolderStorage(file.parent_path()),
                       [&](Preferences& each) { each = written; });
    EXPECT_EQ(read_preferences(FolderStorage(file.parent_path())), written);
  }
}

TEST(Preferences, AreReadAsPeopleSaveThem) {
  const ScratchFolder folder;
  const auto file =
      folder.write("settings.toml",
                   "\xEF\xBB\xBFname = ' Zoë '\r\nscale = 'Automatic'\r\nanimation_speed = 2\r\n");
  EXPECT_EQ(read_preferences(FolderStorage(file.parent_path())),
            (Preferences{"Zoë", std::nullopt, 2, true}));
}

TEST(Preferences, NameTheLineOfAFaultAndLeaveTheFileAlone) {
  const ScratchFolder folder;
  for (const std::string line :
       {"scale = 40", "scale = nan", "scale = '1,5'", "sclae = 1", "minimap = 'no'",
        "animation_speed = -1", "volume = 101", "mention = '@ada'", R"(name = "a\nb")", "="}) {
    const auto file = folder.write("settings.toml", "\n" + line);
    EXPECT_THAT(error_of([&] {
                  change_preferences(FolderStorage(file.parent_path()), [](Preferences&) {});
                }),
                testing::HasSubstr("settings.toml:2:"));
    EXPECT_EQ(read_file(file), "\n" + line);
  }
}

TEST(Preferences, KeepAnEditMadeMeanwhileAndFollowALink) {
  const ScratchFolder folder;
  const auto real = folder.write("dotfiles/settings.toml", "name = 'Ada'");
  std::filesystem::create_symlink(real, folder.path() / "settings.toml");
  change_preferences(FolderStorage(folder.path()), [](Preferences& each) { each.minimap = false; });
  EXPECT_EQ(read_preferences(FolderStorage(real.parent_path())),
            (Preferences{"Ada", std::nullopt, 1, false}));
}

TEST(ProfilePaths, FollowTheXdgRules) {
  const auto paths = ProfilePaths::from(
      {{"HOME", "/h"}, {"XDG_DATA_HOME", "/d"}, {"XDG_CONFIG_HOME", "relative"}});
  EXPECT_EQ(paths.config, "/h/.config/redoubt");
  EXPECT_EQ(paths.data, "/d/redoubt");
  EXPECT_THAT(error_of([] { ProfilePaths::from({}); }), testing::HasSubstr("Set HOME"));
}

}  // namespace
}  // namespace redoubt
