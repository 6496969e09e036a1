// Simultaneous turns on a real server.
#include <csignal>
#include <deque>
#include <fstream>
#include <future>
#include <latch>
#include <numeric>

#include <gmock/gmock.h>

#include "common/view/wire.hpp"
#include "server/games/starfall/vocabulary.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/programs/bot_run.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

ServerUrl new_galaxy(const TestServer& server, std::uint8_t creator, const Settings& settings,
                     std::uint32_t clock_s = 0) {
  pb::ClientFrame frame;
  pb::Create& create = *frame.mutable_create();
  create.set_token(token_of(Seat{creator}));
  create.set_game("starfall");
  create.mutable_settings()->insert(settings.begin(), settings.end());
  create.mutable_arrangement()->set_clock_s(clock_s);
  RawClient client(server.url());
  client.hello();
  return server.url().with_match(client.ask(frame).created().code());
}

/// A connection in each seat. While nobody is out, a seat's decision has the number of its round.
class Empires {
 public:
  Empires(const ServerUrl& match, std::size_t count) {
    for (const Seat seat : IdRange<Seat>(count)) {
      clients_.emplace_back(match).hello();
      EXPECT_TRUE(clients_.back().ask(join_frame(seat)).has_joined());
    }
    clients_.back().await(pb::ServerFrame::kSnapshot);
  }

  pb::ServerFrame submit(std::size_t seat, std::uint32_t round, const Commands& list,
                         const std::string& id = "list") {
    return clients_[seat].ask(submit_frame(round, id, list));
  }

  Commands suggestion(std::size_t seat, std::uint32_t round, const Commands& draft) {
    pb::ClientFrame frame;
    frame.mutable_suggest()->set_decision(round);
    to_wire(draft, *frame.mutable_suggest()->mutable_draft());
    return from_wire(clients_[seat].ask(frame).suggested().draft());
  }

  pb::Snapshot snapshot(std::size_t seat) {
    pb::ClientFrame frame;
    frame.mutable_get_snapshot();
    return clients_[seat].ask(frame).snapshot();
  }

  Status status(std::size_t seat) { return from_wire(snapshot(seat).view().status()); }

  std::vector<std::uint64_t> hashes() {
    std::vector<std::uint64_t> all(clients_.size());
    for (std::size_t seat = 0; seat < all.size(); ++seat) all[seat] = snapshot(seat).hash();
    return all;
  }

  /// Each from a thread of its own, with nobody waiting for another's reply.
  void submit_at_once(std::uint32_t round, const std::vector<Commands>& lists, Random& random) {
    std::vector<std::size_t> seats(lists.size());
    std::iota(seats.begin(), seats.end(), 0);
    random.shuffle(seats);
    std::latch start(std::ssize(seats));
    std::vector<std::future<pb::ServerFrame>> replies;
    replies.reserve(seats.size());
    for (const std::size_t seat : seats) {
      replies.push_back(std::async(std::launch::async, [&, seat] {
        start.arrive_and_wait();
        return submit(seat, round, lists[seat]);
      }));
    }
    for (auto& reply : replies) EXPECT_TRUE(reply.get().has_accepted());
  }

 private:
  std::deque<RawClient> clients_;
};

/// A ring of loans, so that lots are drawn for the order of the deals whatever the bot adds.
Commands ring_of_loans(std::size_t seat, std::uint32_t round) {
  if (round == 1) return {starfall::lend_order(static_cast<Seat>((seat + 1) % kMaxSeats), 10)};
  if (round == 2) return {starfall::accept_order(static_cast<Seat>((seat + 11) % kMaxSeats))};
  return {};
}

void expect_verified(const TestServer& server, const std::string& match) {
  const auto verify = server.admin({"verify", match});
  EXPECT_EQ(verify->finish(), 0) << verify->output();
}

TEST(SealedOrders, FromTwelveSeatsAtOnceGiveOneResultInWhateverOrderTheyArrive) {
  constexpr std::uint32_t kRounds = 5;
  TestServer server;
  const Settings settings{
      {"empires", 12}, {"width", 70}, {"height", 70}, {"seed", 3}, {"rounds", kRounds}};
  const std::array matches{new_galaxy(server, 0, settings), new_galaxy(server, 1, settings),
                           new_galaxy(server, 2, settings)};
  // With one seed, and the same nonces from those who join, the three have the same dice.
  server.stop(SIGTERM);
  server.sql("UPDATE matches SET seed = (SELECT seed FROM matches WHERE id = 1)", false);
  server.start();

  Empires orderly(matches[0], kMaxSeats);
  std::array rushed{Empires(matches[1], kMaxSeats), Empires(matches[2], kMaxSeats)};
  Random random(1);
  for (std::uint32_t round = 1; round <= kRounds; ++round) {
    std::vector<Commands> lists(kMaxSeats);
    for (std::size_t seat = 0; seat < lists.size(); ++seat) {
      lists[seat] = orderly.suggestion(seat, round, ring_of_loans(seat, round));
      ASSERT_TRUE(orderly.submit(seat, round, lists[seat]).has_accepted());
    }
    for (Empires& empires : rushed) {
      empires.submit_at_once(round, lists, random);
      ASSERT_EQ(empires.hashes(), orderly.hashes()) << "round " << round;
    }
  }

  EXPECT_THAT(server.sql("SELECT count(DISTINCT seats) FROM (SELECT group_concat(seat) AS seats "
                         "FROM (SELECT * FROM steps ORDER BY step) GROUP BY match_id)"),
              ElementsAre("3"));
  EXPECT_THAT(server.sql("SELECT count(DISTINCT rolls || events || changes) FROM steps "
                         "WHERE step % 12 = 0 GROUP BY step"),
              testing::AllOf(testing::SizeIs(kRounds + 1), testing::Each("1")));
  EXPECT_THAT(server.sql("SELECT count(*) >= 3 * 11 FROM v_rolls WHERE step > 0"),
              ElementsAre("1"));
  EXPECT_THAT(server.sql("SELECT DISTINCT status FROM v_matches"), ElementsAre("finished"));
  expect_verified(server, matches[2].match);
}

TEST(SealedOrders, SurviveAKillAndCanBeReplacedUntilTheLastSeatIsReady) {
  TestServer server;
  const ServerUrl match = new_galaxy(server, 0, {{"empires", 3}});
  const auto after_a_kill = [&] {
    server.stop(SIGKILL);
    server.start();
    return Empires(match, 3);
  };
  const Commands first{starfall::design_order({"First thought", 2})};
  const Commands second{starfall::fund_all_order({1, 2, 3}), starfall::explore_order(PieceId{0})};
  Empires empires(match, 3);
  ASSERT_TRUE(empires.submit(0, 1, first).has_accepted());
  ASSERT_TRUE(empires.submit(1, 1, first).has_accepted());

  empires = after_a_kill();
  EXPECT_EQ(from_wire(empires.snapshot(0).sealed()), first);
  EXPECT_THAT(empires.snapshot(2).SerializeAsString(), testing::Not(testing::HasSubstr("thought")));
  EXPECT_THAT(empires.status(2).waiting,
              ElementsAre(Status::Waiting{Seat{0}, 0, true}, Status::Waiting{Seat{1}, 0, true},
                          Status::Waiting{Seat{2}, 0, false}));
  ASSERT_TRUE(empires.submit(0, 1, second, "second").has_accepted());
  EXPECT_EQ(empires.submit(0, 1, {starfall::scrap_order(PieceId{999})}, "illegal").refused().code(),
            "unknown_piece");

  empires = after_a_kill();
  EXPECT_EQ(from_wire(empires.snapshot(0).sealed()), second);
  ASSERT_TRUE(empires.submit(2, 1, {}).has_accepted());
  EXPECT_EQ(empires.status(0).round, 2U);
  EXPECT_THAT(server.sql("SELECT seat, kind FROM v_commands ORDER BY seat, position"),
              ElementsAre("0|fund_all", "0|explore", "1|design"));
  EXPECT_EQ(empires.submit(0, 1, first, "late").refused().code(), "decision_closed");
  expect_verified(server, match.match);
}

TEST(SealedOrders, ArePlayedWithDefaultOnesForTheOthersWhenTheClockRunsOut) {
  TestServer server({"--beacon-ms", "20"});
  const ServerUrl match = new_galaxy(server, 0, {{"empires", 3}}, 3600);
  ASSERT_TRUE(Empires(match, 3).submit(1, 1, {starfall::explore_order(PieceId{0})}).has_accepted());
  server.stop(SIGKILL);
  server.sql("UPDATE counters SET uptime = uptime + 7200000", false);
  server.start();

  ASSERT_TRUE(eventually([&] { return server.sql("SELECT round FROM v_matches").at(0) == "2"; }));
  EXPECT_THAT(server.sql("SELECT seat, commands, timed_out FROM v_submissions ORDER BY step"),
              ElementsAre("1|1|0", "0|0|1", "2|0|1"));
  EXPECT_THAT(server.sql("SELECT seat, kind, outcome FROM v_commands"),
              ElementsAre("1|explore|done"));
  EXPECT_TRUE(Empires(match, 3).submit(0, 2, {}).has_accepted());
}

TEST(SealedOrders, LetTheBotPlayAWholeMatchOnDeltasAlone) {
  TestServer server;
  server.stop(SIGTERM);
  const auto board = server.data_dir() / "boards/small";
  std::filesystem::create_directories(board.parent_path());
  Program map(
      {"redoubt-map", "generate", "galaxy", "--size", "70x70", "--seed", "7", "--out", board});
  ASSERT_EQ(map.finish(), 0) << map.errors();
  std::ofstream(board.string() + ".toml", std::ios::app) << "\n[rules]\nrounds = 12\n";
  server.start();

  const auto report = BotRun(server, {"--board", "small"}, "starfall").report();
  EXPECT_EQ(report["finished"], true);
  EXPECT_EQ(report["rounds"], 12);
  EXPECT_EQ(report["hashes_agree"], true);
  EXPECT_EQ(report["snapshots_requested"], 0);
  EXPECT_EQ(report["dice_verified"], true);
  EXPECT_THAT(server.sql("SELECT count(*) FROM v_submissions"),
              ElementsAre(report["acknowledged"].dump()));
  expect_verified(server, report["match"]);
}

}  // namespace
}  // namespace redoubt
