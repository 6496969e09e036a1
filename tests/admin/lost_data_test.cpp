#include <csignal>

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "tests/admin/admin_run.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

TEST(ADeletedDatabase, StopsTurnsAndTheHealthCheckAndItsMatchesAreRescued) {
  for (const std::string name : {"redoubt.db", "redoubt.db-wal"}) {
    TestServer server;
    const ServerUrl match = create_match(server);
    RawClient client(match);
    take_open_seat(client);
    std::filesystem::remove(server.data_dir() / name);
    ASSERT_TRUE(
        eventually([&] { return server.get("/healthz").find("503") != std::string::npos; }));
    EXPECT_EQ(play_first_list(client).refused().code(), "not_saved");
    EXPECT_THAT(server.program().errors(), HasSubstr(name + " has been deleted"));

    server.stop(SIGTERM);
    const Admin admin(server.data_dir());
    admin.text({"restore", server.data_dir() / "rescued-1.db"});
    server.start();
    EXPECT_THAT(admin.text({"verify", match.match}), HasSubstr("OK."));
  }
}

TEST(ADatabaseThatIsEmptyOrMissing, KeepsTheServerFromStartingAndTheBackupFromBeingReplaced) {
  TestServer server;
  const Admin admin(server.data_dir());
  const auto database = server.data_dir() / "redoubt.db";
  const auto backup = server.data_dir() / "tonight.db";
  create_match(server);
  admin.text({"backup", backup});
  const std::string good = read_file(backup);
  server.stop(SIGKILL);

  std::filesystem::resize_file(database, 0);
  EXPECT_THAT(error_of([&] { server.start(); }),
              AllOf(HasSubstr("is empty"), HasSubstr("restore")));
  EXPECT_THAT(admin.failure({"backup", backup}), HasSubstr("is empty"));
  EXPECT_EQ(read_file(backup), good);
  std::filesystem::remove(database);
  EXPECT_THAT(error_of([&] { server.start(); }),
              AllOf(HasSubstr("is missing"), HasSubstr("restore")));

  admin.text({"restore", backup});
  server.start();
  EXPECT_EQ(admin.codes().size(), 1U);
  EXPECT_THAT(server.program().errors(), Not(HasSubstr("lost")));
}

TEST(ALogThatIsCutShortAfterACrash, IsReported) {
  TestServer server;
  create_match(server);
  const auto log = server.data_dir() / "redoubt.db-wal";
  const auto size = std::filesystem::file_size(log);
  for (const int number : {1, 2, 3}) create_match(server, number);
  server.stop(SIGKILL);
  std::filesystem::resize_file(log, size);
  server.start();
  EXPECT_THAT(server.program().errors(), HasSubstr("acknowledged and are missing: 3."));
  EXPECT_THAT(server.sql("SELECT action FROM v_admin_log"), testing::ElementsAre("data_lost"));
}

TEST(AStoppedServersDatabase, IsReadByAUserWhoMayWriteNothingThere) {
  TestServer server;
  create_match(server);
  server.stop(SIGTERM);
  using std::filesystem::perms;
  for (const auto& entry : std::filesystem::directory_iterator(server.data_dir())) {
    if (entry.is_regular_file()) permissions(entry.path(), perms{0444});
  }
  permissions(server.data_dir(), perms{0555});
  std::vector<std::string> command{"sqlite3", "-readonly", server.data_dir() / "redoubt.db",
                                   "SELECT count(*) FROM v_matches"};
  if (geteuid() == 0)
    command.insert(command.begin(),
                   {"setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"});
  Program reader(command);
  EXPECT_EQ(reader.finish(), 0) << reader.errors();
  EXPECT_EQ(reader.output(), "1\n");
  permissions(server.data_dir(), perms::owner_all);
}

TEST(ScheduledBackups, AreCheckedRotatedAndMeasured) {
  const ScratchFolder backups;
  backups.write("redoubt-20200101T000000Z.db.aBc123", "a part of one");
  backups.write("notes.txt", "not a backup");
  const Endpoint metrics = free_endpoint();
  TestServer server({"--backup-every-s", "1", "--backup-keep", "2", "--backup-dir", backups.path(),
                     "--metrics-listen", metrics.text()});
  create_match(server);
  const auto backups_made = [&] {
    const std::string log = server.program().errors();
    int count = 0;
    for (auto at = log.find("Matches: 1"); at != log.npos; at = log.find("Matches: 1", at + 1))
      ++count;
    return count;
  };
  ASSERT_TRUE(eventually([&] { return backups_made() >= 3; }));
  Program curl(
      {"curl", "-q", "--silent", "--noproxy", "*", "http://" + metrics.text() + "/metrics"});
  curl.finish();
  EXPECT_LT(std::stod(text_after(curl.output(), "\nredoubt_backup_age_seconds ")), 600);

  server.stop(SIGTERM);
  const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(backups.path()),
                                              {});
  ASSERT_EQ(files.size(), 3U);
  EXPECT_EQ(files.begin()->filename(), "notes.txt");
  EXPECT_EQ(Admin(server.data_dir()).json({"restore", *files.rbegin()})["matches"], 1);
}

}  // namespace
}  // namespace redoubt
