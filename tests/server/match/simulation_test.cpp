// The real match actor and the real client link, under a seeded network and disk that misbehave.
#include <list>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "client/bot/random_player.hpp"
#include "client/link/match_audit.hpp"
#include "client/link/seat_link.hpp"
#include "server/match/replay.hpp"
#include "server/match/verify.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/spies.hpp"

namespace redoubt {
namespace {

struct SimulatedClient {
  SimulatedClient(Seat own_seat, Boards& boards, std::uint64_t seed)
      : seat(own_seat),
        player(seed),
        link(
            {token_of(seat), join_frame(seat).join().nonce(), "Player", seat}, boards,
            [this](const pb::ClientFrame& frame) { outbox.push_back(frame); },
            [this] { return fmt::format("s{}-{}", index_of(seat), ++ids); }) {}

  Seat seat;
  RandomPlayer player;
  SeatLink link;
  std::optional<MatchAudit> audit;
  std::optional<ConnectionId> connection;
  std::deque<pb::ClientFrame> outbox;
  std::vector<pb::ClientFrame> old_submissions;
  int ids = 0;
};

/// How often each fault occurred.
using Mishaps = std::map<std::string, int>;

class Simulation {
 public:
  /// The last seat is a bot's.
  Simulation(const std::shared_ptr<const Ruleset>& ruleset, std::uint64_t seed, Mishaps& mishaps)
      : random_(seed), mishaps_(mishaps), world_(ruleset, header_with_a_bot(*ruleset, seed)) {
    for (const Seat seat : IdRange<Seat>(ruleset->seats() - 1)) {
      clients_.emplace_back(seat, boards_, random_.next());
    }
    world_.steps_run_later = seed % 2 == 0;
    world_.on_send = [this](ConnectionId connection, const pb::ServerFrame& frame) {
      expect_on_disk(connection, frame);
    };
  }

  void run() {
    for (int move = 0; !is_over(); ++move) {
      ASSERT_LT(move, 2'000'000) << "The match has stalled.";
      auto client = std::next(clients_.begin(), static_cast<int>(random_.below(clients_.size())));
      step_client(*client);
      step_server();
    }
    expect_agreement();
  }

 private:
  static Header header_with_a_bot(const Ruleset& ruleset, std::uint64_t seed) {
    Header header = open_header(ruleset, seed);
    header.seats.back().bot = "medium";
    header.arrangement.clock_s = 3600;
    return header;
  }

  bool befalls(const char* mishap, std::size_t one_in) {
    const bool happens = random_.below(one_in) == 0;
    mishaps_[mishap] += happens ? 1 : 0;
    return happens;
  }

  bool is_over() const {
    return std::ranges::all_of(clients_, [](const SimulatedClient& client) {
      return client.audit && client.audit->is_done() && !client.link.planner().is_submitting();
    });
  }

  void cut(SimulatedClient& client) {
    client.connection.reset();
    client.outbox.clear();
    client.link.on_lost();
  }

  void step_client(SimulatedClient& client) {
    const bool lacks_seat =
        client.link.join_refusal() && client.outbox.empty() && world_.saves.empty();
    if (client.connection &&
        (befalls("connection lost", 300) || (lacks_seat && random_.chance(5)))) {
      world_.actor().leave(*client.connection);
      cut(client);
    }
    if (!client.connection) {
      client.connection = world_.connect();
      pb::Welcome welcome;
      *welcome.mutable_match() = world_.actor().info();
      client.link.on_welcome(welcome);
    }
    if (!client.old_submissions.empty() && client.link.is_joined() &&
        befalls("old list resent", 200)) {
      client.outbox.push_back(random_.pick(client.old_submissions));
    }
    if (!client.outbox.empty() && random_.chance(70)) transmit(client);

    auto& inbox = world_.inbox[*client.connection];
    if (inbox.empty() || random_.chance(30)) return;
    const pb::ServerFrame frame = std::move(inbox.front());
    inbox.pop_front();
    if (frame.has_delta() && befalls("delta dropped", 4)) return;
    client.link.on_frame(frame);
    if (client.link.has_whole_match() && !client.audit) client.audit.emplace(client.link, nullptr);
    if (client.audit) client.audit->update();
    if (client.player.plan(client.link.planner())) submit(client);
  }

  void submit(SimulatedClient& client) {
    const pb::DecisionKind& kind = world_.ruleset->catalogue().decisions(0);
    Planner& planner = client.link.planner();
    planner.submit(kind.has_pause() && random_.chance(40) ? Commands{{kind.pause()}} : Commands{});
  }

  void transmit(SimulatedClient& client) {
    pb::ClientFrame frame = std::move(client.outbox.front());
    client.outbox.pop_front();
    if (frame.has_get_board()) return;  // The router answers this, and play needs no board.
    world_.actor().receive(*client.connection, frame);
    frame.clear_request();
    if (frame.has_submit()) client.old_submissions.push_back(frame);
  }

  void step_server() {
    if (befalls("date jumped", 50))
      world_.wall_offset = static_cast<std::int64_t>(random_.below(2'000'000'000)) - 1'000'000'000;
    if (random_.chance(2)) world_.actor().tick();
    if (!world_.jobs.empty() && random_.chance(30)) world_.run_job();
    if (world_.saves.empty() || random_.chance(70)) return;
    if (befalls("crash before the commit", 12)) return crash();
    if (befalls("crash after the commit", 12)) {
      world_.disk.write(world_.saves.front().commit);
      return crash();
    }
    world_.finish_save(!befalls("commit failed", 10));
  }

  void crash() {
    world_.crash();
    for (SimulatedClient& client : clients_) cut(client);
  }

  void expect_on_disk(ConnectionId connection, const pb::ServerFrame& frame) {
    const auto& steps = world_.disk.steps;
    if (frame.has_accepted()) {
      EXPECT_EQ(std::ranges::count(steps, frame.accepted().id(), &StepRecord::submission_id), 1);
    }
    const auto client = std::ranges::find(clients_, connection, &SimulatedClient::connection);
    for (; replayed_ < steps.size(); ++replayed_) replay_.apply(steps[replayed_]);
    const auto revision = std::max(
        {frame.delta().revision(), frame.beacon().revision(), frame.snapshot().revision()});
    if (revision != 0) {
      EXPECT_EQ(revision, saved_counters(replay_.save(), client->seat).revision);
    }
  }

  void expect_agreement() {
    const MatchState stored = load_match(*world_.ruleset, world_.disk.reader());
    for (const SimulatedClient& client : clients_) {
      std::vector<std::string> saved;
      for (const StepRecord& step : world_.disk.steps) {
        if (step.seat == client.seat) saved.push_back(step.submission_id);
      }
      EXPECT_EQ(client.link.planner().acknowledged(), saved);
      EXPECT_EQ(client.link.view(), stored.feed(client.seat).view());
      EXPECT_EQ(client.link.log().entries().size(), stored.feed(client.seat).counters.last_event);
      EXPECT_EQ(client.link.sync().mismatches(), 0U);
      EXPECT_EQ(client.audit->dice()->kind, MatchAudit::Finding::kPassed)
          << client.audit->dice()->words;
    }
    EXPECT_EQ(verify_match(*world_.ruleset, world_.disk.header, world_.disk.reader()).fault,
              std::nullopt);
    EXPECT_THAT(world_.incidents, testing::Each(Incident::kFinished));
    EXPECT_EQ(std::ranges::count(world_.disk.steps, Input::kTimeout, &StepRecord::input), 0);
  }

  Random random_;
  Mishaps& mishaps_;
  FakeWorld world_;
  StepReplay replay_{*world_.ruleset};
  std::size_t replayed_ = 0;
  Boards boards_;
  std::list<SimulatedClient> clients_;
};

void simulate(const std::shared_ptr<const Ruleset>& ruleset, std::uint64_t seeds) {
  Mishaps mishaps;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Simulation(ruleset, seed, mishaps).run();
  }
  EXPECT_EQ(mishaps.size(), 7U);
  for (const auto& [mishap, count] : mishaps) EXPECT_GT(count, 0) << mishap;
}

TEST(Simulation, ASimultaneousGameSurvivesDropsRetriesAndCrashes) {
  simulate(spies::ruleset(), 40);
}

TEST(Simulation, InvasionSurvivesDropsRetriesAndCrashes) {
  simulate(shipped_ruleset("invasion", {{"rounds", 4}}), 2);
}

TEST(Simulation, FrontierSurvivesThemInTurnsThatPause) { simulate(small_ruleset("frontier"), 3); }

TEST(Simulation, StarfallSurvivesThemWithListsSealed) { simulate(small_ruleset("starfall"), 4); }

}  // namespace
}  // namespace redoubt
