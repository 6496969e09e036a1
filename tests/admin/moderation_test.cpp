#include "common/base/files.hpp"
#include "server/control/control_socket.hpp"
#include "tests/admin/admin_run.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Whether the server runs while the change is made. If not, it was killed and left its socket.
class Moderation : public testing::TestWithParam<bool>, protected SavedServer {
 protected:
  nlohmann::json change(std::vector<std::string> arguments) {
    if (!GetParam()) server.stop(SIGKILL);
    nlohmann::json reply = admin.json(std::move(arguments));
    if (!GetParam()) server.start();
    return reply;
  }
};

TEST_P(Moderation, AKickedPlayersSeatGoesToANewcomer) {
  Claimant holder(server, "REGROUP", token_of(Seat{2}));
  EXPECT_EQ(change({"kick", "regroup", "2"})["player"], "李雷");
  holder.client.await_close();
  EXPECT_EQ(Claimant(server, "REGROUP", token_of(Seat{2})).reply.refused().code(), "unknown_token");
  EXPECT_THAT(server.sql("SELECT is_bot, is_open FROM v_seats WHERE match_code = 'REGROUP' AND "
                         "seat = 2"),
              ElementsAre("1|1"));
  EXPECT_THAT(admin.failure({"kick", "regroup", "2"}), HasSubstr("No person holds"));
  EXPECT_THAT(admin.text({"verify", "regroup"}), HasSubstr("OK."));
}

TEST_P(Moderation, AReissuedTokenTakesThePlaceOfTheOldAndReachesNoLog) {
  const auto reply = change({"reissue", "regroup", "1", "--server", "ws://127.0.0.1:9/games"});
  const std::string token = reply["token"];
  EXPECT_EQ(reply["link"], "ws://127.0.0.1:9/games/m/REGROUP#token=" + token);
  EXPECT_EQ(reply["web_link"], "http://127.0.0.1:9/games/m/REGROUP#token=" + token);
  EXPECT_EQ(Claimant(server, "REGROUP", token).reply.joined().seat(), 1U);
  EXPECT_EQ(Claimant(server, "REGROUP", token_of(Seat{1})).reply.refused().code(), "unknown_token");
  EXPECT_THAT(admin.text({"reissue", "regroup", "1"}),
              HasSubstr(server.url().with_match("REGROUP").link() + "#token="));
  EXPECT_THAT(server.program().errors(), Not(HasSubstr(token)));
}

TEST_P(Moderation, AnEndedMatchIsFinishedAndStillVerifiesAndTravels) {
  change({"end", "regroup"});
  EXPECT_THAT(admin.text({"show", "regroup"}),
              testing::AllOf(HasSubstr(", finished."), HasSubstr("The host ends the match.")));
  EXPECT_THAT(admin.failure({"end", "regroup"}), HasSubstr("no longer being played"));
  const ScratchFolder elsewhere;
  const std::string file = elsewhere.write("ended.json", admin.text({"export", "regroup"}));
  EXPECT_EQ(Admin(elsewhere.path()).json({"import", file})["status"], "finished");
}

TEST_P(Moderation, ABannedAddressIsKeptOutUntilTheBanIsLifted) {
  Claimant holder(server, "REGROUP", token_of(Seat{1}));
  const auto connections = admin.json({"connections"})["connections"];
  ASSERT_EQ(connections.size(), 1U);
  EXPECT_EQ(connections[0]["match"], "REGROUP");
  EXPECT_EQ(connections[0]["player"], "Zoë");

  change({"ban", connections[0]["address"], "--reason", "Too loud", "--for", "2w"});
  holder.client.await_close();
  EXPECT_ANY_THROW(Claimant(server, "REGROUP", token_of(Seat{1})));
  EXPECT_THAT(admin.text({"bans"}), testing::AllOf(HasSubstr("127.0.0.1"), HasSubstr("Too loud")));
  EXPECT_THAT(BareSocket(server.url().endpoint.port).upgrade(), HasSubstr("UTC. Reason: Too loud"));

  change({"unban", "127.0.0.1"});
  EXPECT_TRUE(Claimant(server, "REGROUP", token_of(Seat{1})).reply.has_joined());
  EXPECT_THAT(admin.failure({"unban", "127.0.0.1"}), HasSubstr("127.0.0.1"));
  EXPECT_THAT(admin.failure({"ban", "Zoë"}, 2), HasSubstr("Zoë"));
}

TEST_P(Moderation, AMutedPlayerCannotChatAndALineCanBeRemoved) {
  const auto say = [&] {
    return Claimant(server, "REGROUP", token_of(Seat{1}))
        .client.ask_json(R"({"request":1,"say":{"text":"Rude"}})")
        .refused()
        .code();
  };
  EXPECT_EQ(say(), "");
  change({"mute", "regroup", "west"});
  EXPECT_EQ(say(), "muted");
  const std::string line = server.sql("SELECT line FROM v_chat WHERE text = 'Rude'").at(0);
  EXPECT_THAT(admin.failure({"remove-line", "lobby", line}), HasSubstr("has no line"));
  Claimant listener(server, "REGROUP", token_of(Seat{0}));
  change({"remove-line", "regroup", line});
  if (GetParam()) {
    EXPECT_THAT(listener.client.await(pb::ServerFrame::kChatLog).DebugString(),
                testing::AllOf(HasSubstr("muted Zo"), Not(HasSubstr("Rude"))));
  }
  EXPECT_THAT(admin.text({"show", "regroup"}), Not(HasSubstr("Rude")));
  change({"unmute", "regroup", "1"});
  EXPECT_EQ(say(), "");
  EXPECT_THAT(server.sql("SELECT action, details FROM v_admin_log WHERE match_code = 'REGROUP'"),
              ElementsAre("mute|seat 1", "remove_line|line " + line, "unmute|seat 1"));
}

TEST_P(Moderation, AnAnnouncementReachesThoseWhoAreThereAndThoseWhoComeLater) {
  Claimant present(server, "FINISHED", token_of(Seat{1}));
  EXPECT_EQ(change({"announce", "Back at <b>noon</b>"})["matches"], 2);
  if (GetParam()) {
    EXPECT_TRUE(present.client.await(pb::ServerFrame::kChat).chat().urgent());
  }
  EXPECT_EQ(Claimant(server, "LOBBY", token_of(Seat{1})).reply.joined().chat().rbegin()->text(),
            "From the host: Back at <b>noon</b>");
  EXPECT_THAT(admin.failure({"announce", "Two\nlines"}, 2), HasSubstr("one line"));
}

TEST_P(Moderation, MatchesAreEndedInBulkByAddressOrFilter) {
  const std::string code = create_match(server).match;
  EXPECT_THAT(admin.failure({"end"}, 2), HasSubstr("filter"));
  EXPECT_THAT(admin.codes({"end", "--address", "127.0.0.0/8", "--dry-run"}), ElementsAre(code));
  EXPECT_THAT(change({"end", "--address", "127.0.0.1"})["ended"], ElementsAre(code));
  EXPECT_EQ(change({"end", "--game", "invasion"})["ended"].size(), 2U);
  EXPECT_THAT(server.sql("SELECT DISTINCT status FROM v_matches ORDER BY 1"),
              ElementsAre("expired", "finished"));
}

TEST_P(Moderation, AnErasedPersonLeavesNoTraceAndEveryMatchStillVerifies) {
  Claimant holder(server, "REGROUP", token_of(Seat{1}));
  holder.client.ask_json(R"({"request":1,"change_seat":{"action":"HAND_TO_BOT","seat":1}})");
  holder.client.ask_json(R"({"request":1,"change_seat":{"action":"RECLAIM"}})");
  EXPECT_EQ(change({"erase", "--name", "Zoë", "--dry-run"})["matches"].size(), 3U);
  EXPECT_THAT(admin.text({"show", "regroup"}), HasSubstr("Zoë (West) is back"));
  change({"erase", "--name", "Zoë"});
  for (const char* file : {"redoubt.db", "redoubt.db-wal"}) {
    const std::string bytes = read_file(server.data_dir() / file);
    EXPECT_EQ(bytes.find("Zoë"), bytes.npos);
    EXPECT_EQ(bytes.find("Go for Denver"), bytes.npos);
  }
  for (const char* code : {"regroup", "finished"})
    EXPECT_THAT(admin.text({"verify", code}), HasSubstr("OK."));
  EXPECT_THAT(server.sql("SELECT player FROM v_seats WHERE match_code = 'LOBBY' AND NOT is_open"),
              ElementsAre("Işıl", "(erased)"));
  EXPECT_TRUE(Claimant(server, "REGROUP", token_of(Seat{1})).reply.has_joined());
}

TEST_P(Moderation, ANameThatIsOnlyInsideANoticeIsErased) {
  change({"mute", "regroup", "2"});
  change({"kick", "regroup", "2"});
  for (const std::string& line :
       server.sql("SELECT line FROM v_chat WHERE match_code = 'REGROUP' AND "
                  "text NOT LIKE 'The host muted 李雷%'"))
    admin.text({"remove-line", "regroup", line});
  EXPECT_THAT(admin.text({"show", "regroup"}), HasSubstr("The host muted 李雷"));
  change({"erase", "--name", "李雷"});
  EXPECT_THAT(admin.text({"show", "regroup"}), Not(HasSubstr("李雷")));
}

TEST_P(Moderation, ARewoundMatchKeepsItsRecordVerifiesAndTravels) {
  EXPECT_GT(change({"rewind", "finished", "3", "--dry-run"})["undone"], 10);
  EXPECT_EQ(server.sql("SELECT count(*) FROM v_results").at(0), "4");
  const std::string last =
      server.sql("SELECT last_step + 1 FROM v_matches WHERE match_code = 'FINISHED'").at(0);
  change({"rewind", "finished", "3"});
  EXPECT_THAT(server.sql("SELECT status, winner, seed, step, to_step FROM v_matches JOIN v_rewinds "
                         "USING (match_code)"),
              ElementsAre("running|||" + last + "|3"));
  EXPECT_THAT(admin.text({"verify", "finished"}), HasSubstr("OK."));
  const ScratchFolder elsewhere;
  const std::string file = elsewhere.write("rewound.json", admin.text({"export", "finished"}));
  EXPECT_EQ(Admin(elsewhere.path()).json({"import", file})["status"], "running");
  EXPECT_THAT(admin.failure({"rewind", "lobby", "0"}), HasSubstr("not started"));
  EXPECT_THAT(admin.failure({"rewind", "regroup", "soon"}, 2), HasSubstr("soon"));
}

TEST_P(Moderation, AMatchThatWasSetAsideIsRevivedOnceRepairedOrElseRewound) {
  const auto phase = [&] {
    return RawClient(server.url().with_match("REGROUP")).hello().match().phase();
  };
  const auto change_step = [&](const std::string& by) {
    server.stop(SIGTERM);
    server.sql("UPDATE steps SET at = at " + by + " WHERE step = 5", false);
    server.start();
    ASSERT_TRUE(eventually([&] { return phase() == pb::MatchInfo::SET_ASIDE; }));
  };
  EXPECT_THAT(admin.failure({"revive", "regroup"}), HasSubstr("not been set aside"));
  change_step("+ 1");
  EXPECT_THAT(admin.failure({"revive", "regroup"}), HasSubstr("Step 5 does not match"));
  change_step("- 1");
  change({"revive", "regroup", "--dry-run"});
  EXPECT_EQ(phase(), pb::MatchInfo::SET_ASIDE);
  change({"revive", "regroup"});
  EXPECT_EQ(phase(), pb::MatchInfo::RUNNING);

  change_step("+ 1");
  change({"rewind", "regroup", "4"});
  EXPECT_EQ(Claimant(server, "REGROUP", token_of(Seat{1}))
                .client.await(pb::ServerFrame::kSnapshot)
                .snapshot()
                .view()
                .status()
                .round(),
            1U);
  EXPECT_THAT(admin.text({"verify", "regroup"}), HasSubstr("OK."));
  EXPECT_THAT(server.sql("SELECT min(step) FROM damaged_steps"), ElementsAre("5"));
}

INSTANTIATE_TEST_SUITE_P(ServerRuns, Moderation, testing::Bool());

TEST(Erasing, BySeatFollowsThePlayersKeyToTheirOtherMatches) {
  const SavedServer saved(checkout() / "tests/saves/v2/matches.db");
  EXPECT_THAT(saved.server.sql("SELECT count(DISTINCT player_id) FROM v_results"),
              ElementsAre("4"));
  EXPECT_THAT(saved.admin.codes({"erase", "regroup", "2"}),
              testing::UnorderedElementsAre("FINISHED", "REGROUP", "REWOUND"));
  EXPECT_THAT(saved.server.sql("SELECT player, player_id FROM v_results WHERE seat = 2"),
              ElementsAre("(erased)|"));
}

TEST(ControlSocket, IsTheOwnersAloneEvenInAFolderWithALongPath) {
  const ScratchFolder scratch;
  const auto folder = scratch.path() / std::string(200, 'x');
  Program server({"redoubt-server", "--listen", "127.0.0.1:0", "--data-dir", folder});
  ASSERT_TRUE(eventually([&] { return !server.output().empty(); }));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder / "redoubt.sock").permissions(),
            perms::owner_read | perms::owner_write);
  Admin(folder).text({"import", kept_save("lobby.json")});
  EXPECT_THAT(server.errors(), HasSubstr("Admin: import LOBBY"));
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.finish(), 0);
  EXPECT_FALSE(std::filesystem::exists(folder / "redoubt.sock"));
  EXPECT_THAT(Admin(folder).failure({"connections"}), HasSubstr("No server is running"));
}

TEST(ControlSocket, CarriesLongMessagesWholeAndIsGoneOnceDestroyed) {
  const ScratchFolder folder;
  const std::string message(std::size_t{3} << 20, 'x');
  {
    const ControlSocket socket(folder.path(),
                               [](std::string_view text) { return std::string(text) + "!"; });
    EXPECT_TRUE(call_server(folder.path(), message) == message + "!");
    EXPECT_EQ(call_server(folder.path(), "next"), "next!");
  }
  EXPECT_EQ(call_server(folder.path(), "late"), std::nullopt);
}

TEST(ControlSocket, AnswersAMessageThatMakesNoSenseWithAnError) {
  const SavedServer saved;
  for (const char* message :
       {"", "\xff", "[]", R"({"order":"dance"})", R"({"order":"end","match":"NONE"})",
        R"({"order":"kick","match":"REGROUP","seat":256})", R"({"order":"ban","address":""})"}) {
    EXPECT_THAT(call_server(saved.server.data_dir(), message).value(), HasSubstr("error"));
  }
  EXPECT_EQ(saved.admin.text({"connections"}), "Nobody is connected.\n");
}

}  // namespace
}  // namespace redoubt
