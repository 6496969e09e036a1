#include "client/matches/match_session.hpp"

#include <csignal>
#include <cstdlib>

#include <gmock/gmock.h>

#include "client/matches/game_list.hpp"
#include "client/matches/match_plan.hpp"
#include "client/matches/match_poller.hpp"
#include "client/matches/seat_finder.hpp"
#include "client/platform/desktop/folder_storage.hpp"
#include "client/platform/desktop/server_process.hpp"
#include "common/system/installation.hpp"
#include "tests/support/programs/programs.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

class LocalPlay : public testing::Test {
 protected:
  bool until(const std::function<bool()>& is_done) { return loop.run_until(is_done, kPatience); }

  bool until(MatchSession& session, const std::function<bool()>& is_done) {
    return until([&] {
      session.update();
      return is_done();
    });
  }

  bool answers(const ServerUrl& url) {
    const ServerLink link(loop, url);
    return until([&] { return link.channel().is_up(); });
  }

  MatchPlan plan() {
    GameList games(network, {});
    until([&] {
      games.update();
      return games.flagship() != nullptr || games.problem();
    });
    return {games.offers().at(0), "Zoë"};
  }

  ScratchFolder folder;
  std::filesystem::path program = program_folder() / "redoubt-server";
  std::filesystem::path data = folder.path() / "李雷 O'Neil; --";
  EventLoop loop;
  ServerProcess local{loop, program, data, [] {}};
  FolderStorage passwords{folder.path() / "passwords"};
  FolderStorage keys{folder.path() / "keys"};
  FolderStorage pictures{folder.path() / "pictures"};
  FolderStorage matches_folder{folder.path() / "matches"};
  Network network{
      loop, &local, [] {}, Passwords(passwords), PlayerKeys(keys), PictureCache(pictures, [] {})};
  SavedMatches saved_matches{matches_folder};
};

TEST_F(LocalPlay, IsNotSteeredByTheUsersVariables) {
  setenv("REDOUBT_CONFIG", "/no/such/file", 1);
  setenv("REDOUBT_LISTN", "misspelt", 1);
  local.start();
  ASSERT_TRUE(until([&] { return local.url() || !local.failure().empty(); }));
  unsetenv("REDOUBT_CONFIG");
  unsetenv("REDOUBT_LISTN");
  EXPECT_EQ(local.failure(), "");
}

TEST_F(LocalPlay, RestartsItsServerOnTheSamePort) {
  local.start();
  ASSERT_TRUE(until([&] { return local.url().has_value(); }));
  const ServerUrl url = *local.url();
  const int first = local.process_id().value();
  kill(first, SIGKILL);
  ASSERT_TRUE(until([&] { return local.process_id().value_or(first) != first; }));
  EXPECT_TRUE(answers(url));
}

TEST_F(LocalPlay, SharesOneServerWithASecondClientThatLaterTakesItOver) {
  std::optional<ServerProcess> first;
  first.emplace(loop, program, data, [] {}).start();
  local.start();
  ASSERT_TRUE(until([&] { return local.url() && first->url(); }));
  EXPECT_EQ(local.url(), first->url());
  EXPECT_FALSE(local.process_id());
  first.reset();
  EXPECT_TRUE(answers(*local.url()));
}

TEST_F(LocalPlay, NamesAServerProgramThatIsMissing) {
  ServerProcess missing(loop, folder.path() / "nothing", data, [] {});
  missing.start();
  ASSERT_TRUE(until([&] { return !missing.failure().empty(); }));
  EXPECT_THAT(missing.failure(), HasSubstr("nothing is missing"));
}

TEST_F(LocalPlay, SendsNoTokenThatCannotBeSaved) {
  const FolderStorage under_a_file(folder.write("file", "") / "matches");
  const SavedMatches blocked(under_a_file);
  const TestServer server;
  MatchSession session(network, blocked, plan().to_match(server.url()));
  ASSERT_TRUE(until(session, [&] { return session.problem().has_value(); }));
  EXPECT_THAT(session.problem()->cause, HasSubstr("Not a directory"));
  ASSERT_TRUE(answers(server.url()));
  EXPECT_THAT(server.sql("SELECT * FROM v_matches"), testing::IsEmpty());
}

TEST_F(LocalPlay, FinishesMakingAMatchThatWasCutShortAndKeepsItsDraft) {
  MatchSession(network, saved_matches, plan().to_match({})).update();
  ASSERT_EQ(saved_matches.read().matches.at(0).code, "");
  Commands suggested;
  const auto planner_of = [&](MatchSession& session) -> Planner& {
    until(session, [&] { return !session.seats().empty(); });
    Planner& planner = session.seats().at(0)->seat().planner();
    until(session, [&] { return planner.decision() != 0; });
    return planner;
  };
  {
    MatchSession session(network, saved_matches, saved_matches.read().matches.at(0));
    Planner& planner = planner_of(session);
    planner.suggest();
    ASSERT_TRUE(until(session, [&] { return !planner.draft().commands().empty(); }));
    suggested = planner.draft().commands();
  }
  const SavedMatch saved = saved_matches.read().matches.at(0);
  const MatchPoller poller(network, {saved});
  ASSERT_TRUE(until([&] { return poller.summary(saved).kind != MatchSummary::kUnknown; }));
  EXPECT_EQ(poller.summary(saved).kind, MatchSummary::kYourTurn);

  MatchSession session(network, saved_matches, saved);
  EXPECT_EQ(planner_of(session).draft().commands(), suggested);
  EXPECT_EQ(saved.seats[0].credentials.seed_hash, session.main_link()->seat().match().seed_hash());
}

TEST_F(LocalPlay, GivesUpASeatThatSomeoneElseGotFirst) {
  MatchPlan open = plan();
  open.seats[1].kind = open.seats[2].kind = MatchPlan::SeatChoice::kOpen;
  MatchSession host(network, saved_matches, open.to_match({}));
  ASSERT_TRUE(until(host, [&] { return !host.seats().empty(); }));

  MatchSession guest(network, saved_matches, SavedMatch::fresh({}, host.saved().code));
  guest.take_seat(Seat{0}, "Işıl");
  ASSERT_TRUE(until(guest, [&] { return guest.notice().has_value(); }));
  EXPECT_THAT(guest.notice()->cause, HasSubstr("seat is taken"));
  guest.take_seat(Seat{1}, "Işıl");
  ASSERT_TRUE(until(guest, [&] { return !guest.is_joining(); }));
  EXPECT_EQ(guest.seats().at(0)->seat().seat(), Seat{1});
}

TEST_F(LocalPlay, ListsItsGamesWithOneGuessAtAPasswordThatHasChanged) {
  TestServer server({"--password", "new"});
  network.passwords.keep(server.url(), "old");
  std::vector<SavedMatch> matches(6);
  std::ranges::generate(matches, [&] { return SavedMatch::fresh(server.url(), "7HGQGWSM"); });
  const MatchPoller poller(network, matches, Milliseconds(0));
  const auto all_say = [&](const std::string& words) {
    return std::ranges::all_of(matches, [&](const SavedMatch& match) {
      return poller.summary(match).words.find(words) != std::string::npos;
    });
  };
  ASSERT_TRUE(until([&] { return all_say("not this server's password"); }));

  // Each of these rounds of polls would be more guesses.
  loop.run_until([] { return false; }, Milliseconds(300));
  network.passwords.keep(server.url(), "new");
  ASSERT_TRUE(until([&] { return all_say("no match"); }));
  const std::string log = server.program().errors();
  EXPECT_THAT(log, HasSubstr("wrong password"));
  EXPECT_EQ(log.find("wrong password"), log.rfind("wrong password"));
}

TEST_F(LocalPlay, FindsAnotherDevicesSeatByItsKeyUntilTheMatchIsForgotten) {
  const TestServer server;
  MatchSession first(network, saved_matches, plan().to_match(server.url()));
  ASSERT_TRUE(until(first, [&] { return !first.seats().empty(); }));

  const FolderStorage other_folder(folder.path() / "other");
  const SavedMatches other(other_folder);
  const auto find = [&](const std::string& code) {
    SeatFinder finder(network, other, server.url(), code);
    until([&] { return !finder.is_asking(); });
    return finder.update();
  };
  ASSERT_EQ(find("").size(), 1);
  EXPECT_THAT(find(""), testing::IsEmpty());
  MatchSession second(network, other, other.read().matches.at(0));
  ASSERT_TRUE(until(second, [&] { return !second.seats().empty(); }));
  EXPECT_EQ(second.seats()[0]->seat().seat(), Seat{0});
  EXPECT_EQ(second.saved().seats[0].credentials.name, "Zoë");

  other.forget(second.saved());
  EXPECT_THAT(find(""), testing::IsEmpty());
  EXPECT_EQ(find(first.saved().code).size(), 1);
}

TEST(MatchSummary, TellsOwnTurnsFromOthersAndNamesAMatchSetAside) {
  SavedMatch match;
  match.seats = {{Credentials::fresh("Ada", Seat{1}), true}};
  pb::MatchInfo info;
  info.set_phase(pb::MatchInfo::RUNNING);
  pb::MatchInfo::Seat& other = *info.add_seats();
  other.set_player("Zoë");
  other.set_waited_for(true);
  info.add_seats();
  EXPECT_EQ(summary_of(match, info),
            (MatchSummary{MatchSummary::kWaiting, "Waiting for Zoë", "Zoë"}));
  info.mutable_seats(1)->set_waited_for(true);
  EXPECT_EQ(summary_of(match, info).kind, MatchSummary::kYourTurn);
  info.set_phase(pb::MatchInfo::SET_ASIDE);
  EXPECT_EQ(summary_of(match, info).kind, MatchSummary::kTrouble);
}

}  // namespace
}  // namespace redoubt
