#include <list>
#include <sstream>

#include "common/base/files.hpp"
#include "tests/admin/admin_run.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void answer_open_decision(RawClient& client) {
  pb::ClientFrame frame;
  frame.mutable_get_snapshot();
  const std::uint32_t decision = client.ask(frame).snapshot().view().status().decision();
  if (decision == 0) return;
  frame.mutable_suggest()->set_decision(decision);
  const pb::Suggested suggested = client.ask(frame).suggested();
  frame.mutable_submit()->set_decision(decision);
  frame.mutable_submit()->set_id("played-on-" + std::to_string(decision));
  *frame.mutable_submit()->mutable_commands() = suggested.draft();
  const pb::ServerFrame reply = client.ask(frame);
  EXPECT_TRUE(reply.has_accepted()) << reply.DebugString();
}

/// Each seat comes back by its token alone, but for the lobby's two that were open.
void play_to_the_end(const TestServer& server, const std::string& code) {
  std::list<RawClient> seats;
  for (const Seat seat : IdRange<Seat>(4)) {
    RawClient& client = seats.emplace_back(server.url().with_match(code));
    client.hello();
    pb::ClientFrame join = join_frame(seat);
    if (code != "LOBBY" || index_of(seat) < 2) join.mutable_join()->clear_name();
    const pb::ServerFrame reply = client.ask(join);
    ASSERT_TRUE(reply.has_joined()) << reply.DebugString();
    ASSERT_EQ(reply.joined().seat(), index_of(seat));
  }
  const std::string of_match = " WHERE match_code = '" + code + "'";
  ASSERT_TRUE(eventually([&] {
    for (RawClient& client : seats) answer_open_decision(client);
    return server.sql("SELECT status FROM v_matches" + of_match).at(0) == "finished";
  }));
  EXPECT_THAT(server.sql("SELECT sum(timed_out) FROM v_submissions" + of_match), ElementsAre("0"));
  EXPECT_THAT(Admin(server.data_dir()).text({"verify", code}), HasSubstr("OK."));
}

/// The folder of one format version.
class KeptSaves : public testing::TestWithParam<std::string> {
 protected:
  static std::string file(const std::string& name) {
    return checkout() / "tests/saves" / GetParam() / name;
  }
};

class KeptDatabases : public KeptSaves {};

TEST_P(KeptDatabases, EachMatchOfTheDatabaseLoadsVerifiesAndPlaysOn) {
  const SavedServer saved(file("matches.db"));
  EXPECT_THAT(saved.admin.text({"show", "REGROUP", "--table", "seats"}), HasSubstr("Regroup"));
  for (const std::string code : {"LOBBY", "REGROUP", "FINISHED"}) {
    EXPECT_THAT(saved.admin.text({"verify", code}), HasSubstr("OK."));
    play_to_the_end(saved.server, code);
  }
}

TEST_P(KeptSaves, EachExportedMatchIsImportedAndPlaysOnWithAFreshClock) {
  const TestServer server({"--beacon-ms", "20"});
  for (const std::string name : {"lobby.json", "regroup.json", "finished.json", "frontier.json",
                                 "starfall.json", "skirmish.json"}) {
    play_to_the_end(server, Admin(server.data_dir()).json({"import", file(name)})["match"]);
  }
}

INSTANTIATE_TEST_SUITE_P(Versions, KeptSaves, testing::Values("v1"));
INSTANTIATE_TEST_SUITE_P(Versions, KeptDatabases, testing::Values("v1", "v2"));

TEST(KeptExportOfVersion2, IsARewoundMatchThatIsImportedAndPlaysOn) {
  const TestServer server;
  const Admin admin(server.data_dir());
  const std::string file = checkout() / "tests/saves/v2/rewound.json";
  admin.text({"import", file});
  EXPECT_EQ(admin.text({"export", "rewound"}), read_file(file));
  play_to_the_end(server, "REWOUND");
}

TEST(KeptExportsOfLaterStates, AreImportedAndPlayOn) {
  const TestServer server;
  for (const std::string name : {"conquest.json", "frontier.json", "starfall.json"}) {
    const std::string file = checkout() / "tests/saves/v2" / name;
    play_to_the_end(server, Admin(server.data_dir()).json({"import", file})["match"]);
  }
}

/// Every row of every view of 0.1.0, with the columns that it had.
std::vector<std::string> rows_of_old_views(const std::filesystem::path& database) {
  Program columns(
      {"sqlite3", "-readonly", kept_save("matches.db"),
       "SELECT 'SELECT ' || group_concat(c.name) || ' FROM ' || v.name || ';' "
       "FROM sqlite_master v, pragma_table_info(v.name) c WHERE v.type = 'view' GROUP BY v.name"});
  EXPECT_EQ(columns.finish(), 0);
  Program rows({"sqlite3", "-readonly", database, columns.output()});
  EXPECT_EQ(rows.finish(), 0) << rows.errors();
  std::vector<std::string> lines;
  std::istringstream output(rows.output());
  for (std::string line; std::getline(output, line);) lines.push_back(line);
  std::ranges::sort(lines);
  return lines;
}

TEST(OlderDatabase, KeepsEveryRowOfEveryViewAndGainsItsResults) {
  const SavedServer saved;
  const auto before = rows_of_old_views(kept_save("matches.db"));
  EXPECT_GT(before.size(), 1000U);
  EXPECT_EQ(rows_of_old_views(saved.server.data_dir() / "redoubt.db"), before);
  EXPECT_THAT(
      saved.server.sql("SELECT r.match_code, seat, team = winner, won, is_bot FROM v_results r "
                       "JOIN v_matches USING (match_code)"),
      ElementsAre("FINISHED|0|1|1|0", "FINISHED|1|0|0|0", "FINISHED|2|0|0|0", "FINISHED|3|0|0|0"));
}

TEST(OlderDatabase, GoesOnWithEachClockWhereItStood) {
  TestServer server;
  server.stop(SIGTERM);
  Admin(server.data_dir()).text({"restore", kept_save("matches.db")});
  // Half an hour passed after the last step, and the server was down for ten minutes of it.
  server.sql(
      "CREATE TEMP TABLE last AS SELECT max(at) AS at FROM steps JOIN matches m ON m.id = match_id "
      "WHERE code = 'REGROUP';"
      "UPDATE heartbeat SET alive_at = (SELECT at + 1800000 FROM last);"
      "INSERT INTO downtimes SELECT at + 60000, at + 660000 FROM last",
      false);
  server.start();
  const auto waited = RawClient(server.url().with_match("REGROUP")).hello().match().waited_ms();
  EXPECT_GE(waited, 1'200'000U);
  EXPECT_LT(waited, 1'500'000U);
}

TEST(OlderDatabase, IsReadWithoutAServerAndLeftAsItWas) {
  const ScratchFolder folder;
  const std::string before = read_file(kept_save("matches.db"));
  const auto file = folder.write("redoubt.db", before);
  EXPECT_EQ(Admin(folder.path()).text({"export", "regroup"}), read_file(kept_save("regroup.json")));
  EXPECT_EQ(read_file(file), before);
}

TEST(KeptPlayerKeys, HoldTheirSeatsUntilTheTokenGoesAndAreNeverExported) {
  const SavedServer saved(checkout() / "tests/saves/v2/matches.db");
  const auto has_seat = [&](std::uint32_t seat) {
    RawClient client(saved.server.url().with_match("REGROUP"));
    client.hello();
    pb::ClientFrame frame;
    frame.mutable_join()->set_token(token_of(Seat{9}));
    frame.mutable_join()->set_seat(seat);
    frame.mutable_join()->set_player_key(to_hex(sha256("key " + std::to_string(seat))));
    return client.ask(frame).has_joined();
  };
  EXPECT_TRUE(has_seat(1) && has_seat(2));
  const auto stored = saved.server.sql("SELECT lower(hex(key_hash)) FROM seat_keys");
  EXPECT_THAT(saved.admin.text({"export", "lobby"}), testing::Not(HasSubstr(stored.at(0))));
  saved.admin.text({"reissue", "regroup", "1"});
  saved.admin.text({"kick", "regroup", "2"});
  EXPECT_FALSE(has_seat(1) || has_seat(2));
  EXPECT_TRUE(has_seat(3));
  // A later match may be given the id of one that was deleted.
  saved.admin.text({"prune", "--older-than", "0s"});
  EXPECT_THAT(saved.server.sql("SELECT count(DISTINCT match_id) FROM seat_keys"), ElementsAre("3"));
}

TEST(Import, NeedsNoServerAndLosesNothingThatExportWrote) {
  const ScratchFolder scratch;
  const Admin admin(scratch.path() / "new");
  admin.text({"import", kept_save("regroup.json")});
  EXPECT_EQ(admin.text({"export", "regroup"}), read_file(kept_save("regroup.json")));
  admin.text({"export", "regroup", "--out", scratch.path() / "again.json"});
  EXPECT_EQ(read_file(scratch.path() / "again.json"), read_file(kept_save("regroup.json")));
}

TEST(Import, ThatIsRefusedOrFailsHalfwayWritesNothing) {
  TestServer server;
  const Admin admin(server.data_dir());
  const ScratchFolder scratch;
  admin.text({"import", kept_save("lobby.json")});
  EXPECT_THAT(admin.failure({"import", kept_save("lobby.json")}),
              HasSubstr("already a match LOBBY"));
  auto twin = nlohmann::json::parse(read_file(kept_save("lobby.json")));
  twin["match"]["code"] = "TWIN";
  EXPECT_THAT(admin.failure({"import", scratch.write("twin.json", twin.dump())}),
              HasSubstr("same token"));
  EXPECT_THAT(admin.failure({"import", scratch.write("cut.json", "{")}), HasSubstr("cut short"));

  server.stop(SIGTERM);
  server.sql("CREATE TRIGGER fail BEFORE INSERT ON chat BEGIN SELECT raise(FAIL, 'no room'); END",
             false);
  EXPECT_THAT(admin.failure({"import", kept_save("regroup.json")}), HasSubstr("no room"));
  EXPECT_THAT(server.sql("SELECT code, (SELECT count(*) FROM steps) FROM matches"),
              ElementsAre("LOBBY|0"));
}

}  // namespace
}  // namespace redoubt
