#include <fcntl.h>
#include <unistd.h>

#include "common/base/files.hpp"
#include "tests/admin/admin_run.hpp"
#include "tests/support/programs/bot_run.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto kEveryList = "SELECT match_code || submission_id FROM v_submissions";

TEST(Backup, TakenUnderLoadRestoresWhole) {
  const ScratchFolder scratch;
  const std::string file = scratch.path() / "tonight.db";
  std::vector<std::string> before;
  {
    const TestServer busy;
    BotRun first(busy, {"--pace-ms", "100"});
    BotRun second(busy, {"--pace-ms", "100"});
    ASSERT_TRUE(eventually([&] { return (before = busy.sql(kEveryList)).size() >= 6; }));
    Admin(busy.data_dir()).text({"backup", file});
    ASSERT_TRUE(first.is_running() && second.is_running());
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
  const SavedServer restored(file);
  EXPECT_THAT(restored.server.sql(kEveryList), testing::IsSupersetOf(before));
  for (const std::string& code : restored.admin.codes()) {
    EXPECT_THAT(restored.admin.text({"verify", code}), HasSubstr("OK."));
  }
}

/// Signals a command that has made its draft in `output` and waits for the lock on `source`.
int signalled_copy(std::vector<std::string> command, const std::filesystem::path& source,
                   const std::filesystem::path& output, int signal) {
  const int lock = open(source.c_str(), O_RDWR | O_CLOEXEC);
  EXPECT_EQ(lockf(lock, F_LOCK, 0), 0);
  Program program(std::move(command));
  EXPECT_TRUE(eventually([&] {
    return std::ranges::any_of(std::filesystem::directory_iterator(output),
                               [](const auto& file) { return file.path().stem() == "redoubt.db"; });
  }));
  program.process().signal(signal);
  close(lock);
  return program.finish();
}

std::vector<std::string> names_in(const ScratchFolder& folder) {
  std::vector<std::string> names;
  std::ranges::transform(std::filesystem::directory_iterator(folder.path()),
                         std::back_inserter(names),
                         [](const auto& file) { return file.path().filename().string(); });
  return names;
}

TEST(Backup, OrARestoreThatIsInterruptedLeavesNoFileBehind) {
  const ScratchFolder from;
  const std::string source = from.write("redoubt.db", read_file(kept_save("matches.db")));
  const auto admin = [](const ScratchFolder& data, const char* verb, const std::string& file) {
    return std::vector<std::string>{"redoubt-admin", "--data-dir", data.path(), verb, file};
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Children inherit what a shell ignores for a job in the background.
    const auto inherited = std::signal(signal, SIG_DFL);
    const ScratchFolder to;
    const auto backup = admin(from, "backup", to.path() / "redoubt.db");
    EXPECT_EQ(signalled_copy(backup, source, to.path(), signal), 128 + signal);
    EXPECT_THAT(names_in(to), ElementsAre());
    EXPECT_EQ(signalled_copy(admin(to, "restore", source), source, to.path(), signal),
              128 + signal);
    EXPECT_THAT(names_in(to), ElementsAre("redoubt.lock"));
    std::signal(signal, inherited);
  }

  const ScratchFolder to;
  const auto inherited = std::signal(SIGHUP, SIG_IGN);  // As under nohup.
  const auto backup = admin(from, "backup", to.path() / "redoubt.db");
  EXPECT_EQ(signalled_copy(backup, source, to.path(), SIGHUP), 0);
  EXPECT_THAT(names_in(to), ElementsAre("redoubt.db"));
  std::signal(SIGHUP, inherited);
}

TEST(Backup, NorAnyOtherOutputGoesOverTheServersOwnFiles) {
  const SavedServer saved;
  const auto& folder = saved.server.data_dir();
  const ScratchFolder scratch;
  std::filesystem::create_directory_symlink(folder, scratch.path() / "alias");
  std::filesystem::create_symlink(folder / "redoubt.db", scratch.path() / "link");
  for (const std::string file :
       {folder / "redoubt.db", folder / "redoubt.db-wal", scratch.path() / "alias/./redoubt.lock",
        scratch.path() / "link"}) {
    EXPECT_THAT(saved.admin.failure({"backup", file}), HasSubstr("own files"));
  }
  EXPECT_THAT(saved.admin.failure({"export", "LOBBY", "--out", folder / "redoubt.db"}),
              HasSubstr("own files"));
  EXPECT_THAT(saved.admin.failure({"show", "LOBBY", "--svg", folder / "redoubt.db"}),
              HasSubstr("own files"));
  EXPECT_THAT(saved.admin.failure({"backup", scratch.path()}), HasSubstr("not a plain file"));
  EXPECT_EQ(saved.admin.codes().size(), 3U);
}

TEST(Restore, NeedsTheLockRefusesABadFileAndKeepsWhatItReplaces) {
  TestServer server;
  const Admin admin(server.data_dir());
  admin.text({"import", kept_save("lobby.json")});
  EXPECT_THAT(admin.failure({"restore", kept_save("matches.db")}), HasSubstr("Another Redoubt"));
  server.stop(SIGKILL);  // The match is now only in the write-ahead log.

  const ScratchFolder scratch;
  const std::string good = read_file(kept_save("matches.db"));
  const std::string torn = std::string(good).replace(4096, 4096, 4096, 'x');
  const std::string newer = std::string(good).replace(63, 1, 1, 99);
  for (const std::string& bad :
       {std::string(), std::string("words"), good.substr(0, good.size() / 2), torn}) {
    EXPECT_THAT(admin.failure({"restore", scratch.write("bad.db", bad)}), HasSubstr("bad.db"));
  }
  EXPECT_THAT(admin.failure({"restore", scratch.write("newer.db", newer)}), HasSubstr("Upgrade"));
  EXPECT_THAT(admin.codes(), ElementsAre("LOBBY"));

  const std::string replaced = admin.json({"restore", kept_save("matches.db")})["replaced"];
  EXPECT_EQ(admin.codes().size(), 3U);
  EXPECT_THAT(Admin(replaced).codes(), ElementsAre("LOBBY"));
}

TEST(Prune, DeletesOnlyWhatIsOverOldAndOutOfUse) {
  SavedServer saved;
  const Admin& admin = saved.admin;
  EXPECT_THAT(admin.failure({"prune"}, 2), HasSubstr("--older-than"));
  EXPECT_THAT(admin.codes({"prune", "--older-than", "0s", "--dry-run"}), ElementsAre("FINISHED"));
  {
    const Claimant reader(saved.server, "FINISHED", token_of(Seat{0}));
    EXPECT_EQ(admin.json({"prune", "--older-than", "1d"})["in_use"], 1);
  }
  admin.text({"end", "REGROUP"});
  EXPECT_TRUE(
      eventually([&] { return admin.json({"prune", "--older-than", "1d"})["deleted"] == 1; }));
  EXPECT_THAT(admin.codes(), ElementsAre("LOBBY", "REGROUP"));

  saved.server.stop(SIGTERM);
  admin.text({"end", "LOBBY"});
  EXPECT_EQ(admin.json({"prune", "--older-than", "0s"}),
            R"({"deleted": 2, "in_use": 0, "editions_deleted": 1})"_json);
  for (const std::string table : {"matches", "seats", "steps", "chat", "editions", "terms"}) {
    EXPECT_THAT(saved.server.sql("SELECT count(*) FROM " + table), ElementsAre("0")) << table;
  }
}

TEST(Prune, OfTheLastMatchOfAnEditionLeavesTheServerAbleToStartAnother) {
  const TestServer server;
  const Admin admin(server.data_dir());
  const auto create = [&] {
    RawClient client(server.url());
    client.hello();
    pb::ClientFrame frame;
    frame.mutable_create()->set_token(token_of(Seat{0}));
    frame.mutable_create()->set_game("invasion");
    return client.ask(frame).created().code();
  };
  admin.text({"end", create()});
  EXPECT_EQ(admin.json({"prune", "--older-than", "0s"})["editions_deleted"], 1);
  EXPECT_THAT(admin.text({"show", create()}), HasSubstr("lobby"));
}

}  // namespace
}  // namespace redoubt
