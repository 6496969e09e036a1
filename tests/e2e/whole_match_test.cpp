#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "common/base/files.hpp"
#include "common/base/random.hpp"
#include "tests/support/programs/bot_run.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

int stored_lists(const TestServer& server) {
  return std::stoi(server.sql("SELECT count(*) FROM v_submissions").at(0));
}

void expect_stored_exactly(const TestServer& server, const nlohmann::json& report) {
  EXPECT_EQ(report["finished"], true);
  EXPECT_EQ(report["hashes_agree"], true);
  EXPECT_EQ(report["hash_mismatches"], 0);
  EXPECT_THAT(
      server.sql("SELECT submission_id FROM v_submissions"),
      testing::UnorderedElementsAreArray(report["submission_ids"].get<std::vector<std::string>>()));
  EXPECT_EQ(stored_lists(server), report["acknowledged"]);
  EXPECT_THAT(server.sql("PRAGMA integrity_check"), ElementsAre("ok"));
  const auto verify = server.admin({"verify", report["match"]});
  EXPECT_EQ(verify->finish(), 0) << verify->output();
}

/// The fenced SQL blocks of a page of the manual.
std::vector<std::string> documented_queries(const std::string& page) {
  const std::string text = read_file(checkout() / "docs" / page);
  constexpr std::string_view kFence = "```sql\n";
  std::vector<std::string> queries;
  for (auto at = text.find(kFence); at != text.npos; at = text.find(kFence, at)) {
    at += kFence.size();
    queries.push_back("\n" + text.substr(at, text.find("```", at) - at));
  }
  return queries;
}

TEST(WholeMatch, IsPlayedOnDeltasAloneAndCanThenBeListedShownAndQueried) {
  TestServer server;
  const auto report = BotRun(server).report();
  const std::string code = report["match"];
  expect_stored_exactly(server, report);
  EXPECT_EQ(report["snapshots_requested"], 0);
  EXPECT_EQ(report["dice_verified"], true);

  EXPECT_THAT(server.sql("SELECT match_code, game, status, round, winner FROM v_matches"),
              ElementsAre(code + "|invasion|finished|" + report["rounds"].dump() + "|" +
                          report["winner"].get<std::string>()));
  EXPECT_THAT(
      server.sql("SELECT kind, outcome, count(*), count(DISTINCT piece), count(DISTINCT target) "
                 "FROM v_commands WHERE step = 1"),
      ElementsAre("place|placed|60|60|30"));
  EXPECT_THAT(server.sql("SELECT count(*) > 0, min(value BETWEEN 1 AND sides), count(purpose) = "
                         "count(*) FROM v_rolls"),
              ElementsAre("1|1|1"));
  EXPECT_THAT(server.sql("SELECT count(*) > 0, min(p.owner = q.owner) FROM v_pieces p JOIN "
                         "v_places q USING (match_code, place)"),
              ElementsAre("1|1"));
  ASSERT_GE(documented_queries("database.md").size(), 5U);
  for (const std::string& query : documented_queries("database.md"))
    EXPECT_FALSE(server.sql(query).empty()) << query;

  EXPECT_THAT(server.admin({"list"})->output(), HasSubstr(code + "  invasion  finished"));
  EXPECT_THAT(server.admin({"show", code})->output(),
              testing::AllOf(HasSubstr("Denver"),
                             HasSubstr(server.sql("SELECT text FROM v_events").back())));
  EXPECT_EQ(server.stop(SIGTERM), 0);
  EXPECT_THAT(server.program().errors(), testing::Not(HasSubstr("error")));
}

TEST(WholeMatch, IsPlayedOnBeaconsAndSnapshotsAlone) {
  const TestServer server({"--beacon-ms", "25"});
  const auto report = BotRun(server, {"--drop-updates", "1"}).report();
  expect_stored_exactly(server, report);
  EXPECT_GE(report["snapshots_requested"], report["acknowledged"]);
  EXPECT_EQ(report["dice_verified"], true);
}

TEST(WholeMatch, SurvivesKillsAtRandomMomentsAndVerifyFindsWhatIsThenAltered) {
  TestServer server({"--beacon-ms", "100"});
  BotRun bot(server, {"--pace-ms", "20"});
  Random random(1);
  for (int kill = 0; kill < 8 && bot.is_running(); ++kill) {
    const int goal = stored_lists(server) + static_cast<int>(random.below(5));
    ASSERT_TRUE(eventually([&] { return stored_lists(server) >= goal || !bot.is_running(); }));
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(100'000)));
    server.stop(SIGKILL);
    server.start();
  }
  const auto report = bot.report();
  expect_stored_exactly(server, report);
  EXPECT_GE(report["reconnects"], 4);

  server.stop(SIGTERM);
  const auto expect_fault_at = [&](const std::string& step) {
    const auto verify = server.admin({"verify", report["match"]});
    EXPECT_EQ(verify->finish(), 1);
    EXPECT_THAT(verify->output(), HasSubstr("FAILED at step " + step + "."));
  };
  const std::string rolled = server.sql("SELECT max(step) FROM v_rolls").at(0);
  server.sql(
      "UPDATE steps SET rolls = json_set(rolls, '$[0][6]', json_extract(rolls, '$[0][6]') % 2 + 1) "
      "WHERE step = " +
          rolled,
      false);
  expect_fault_at(rolled);
  server.sql("UPDATE steps SET commands = json_set(commands, '$[0][1][0]', 999) WHERE step = 1",
             false);
  expect_fault_at("1");
}

TEST(WholeMatch, WaitsOutADiskThatTakesNoWritesAndLosesNothing) {
  TestServer server({"--beacon-ms", "50", "--log-level", "error"});
  BotRun bot(server, {"--pace-ms", "20"});
  ASSERT_TRUE(eventually([&] { return stored_lists(server) >= 3; }));
  const auto set_file_limit = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.program().process().id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };

  // Space for the log's first lines, and none for the database.
  set_file_limit(2048);
  ASSERT_TRUE(eventually(
      [&] { return server.program().errors().find("could not be saved") != std::string::npos; }));
  EXPECT_THAT(server.get("/healthz"), HasSubstr("503"));
  EXPECT_TRUE(bot.is_running());
  set_file_limit(RLIM_INFINITY);
  expect_stored_exactly(server, bot.report());
  EXPECT_THAT(server.get("/healthz"), HasSubstr("200 OK"));
}

}  // namespace
}  // namespace redoubt
