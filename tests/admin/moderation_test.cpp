#include "server/control/control_socket.hpp"
#include "tests/admin/admin_run.hpp"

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

  change({"ban", connections[0]["address"]});
  holder.client.await_close();
  EXPECT_ANY_THROW(Claimant(server, "REGROUP", token_of(Seat{1})));
  EXPECT_THAT(admin.text({"bans"}), HasSubstr("127.0.0.1"));

  change({"unban", "127.0.0.1"});
  EXPECT_TRUE(Claimant(server, "REGROUP", token_of(Seat{1})).reply.has_joined());
  EXPECT_THAT(admin.failure({"unban", "127.0.0.1"}), HasSubstr("127.0.0.1"));
  EXPECT_THAT(admin.failure({"ban", "Zoë"}, 2), HasSubstr("Zoë"));
}

INSTANTIATE_TEST_SUITE_P(ServerRuns, Moderation, testing::Bool());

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
