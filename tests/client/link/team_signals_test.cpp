#include "client/link/team_signals.hpp"

#include <gmock/gmock.h>

#include "server/simulation/random_play.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/wired_seat.hpp"

namespace redoubt {
namespace {

using testing::IsEmpty;

class Signals : public testing::Test {
 protected:
  Signals() {
    pb::ClientFrame watch;
    watch.mutable_watch();
    world.actor().receive(spectator, watch);
    defender.play_suggestion();
    exchange();
  }

  void exchange() {
    for (WiredSeat* seat : {&west, &south, &defender}) seat->exchange();
  }

  /// West plans its landing, and shows it.
  void share_suggestion() {
    west.link.planner().suggest();
    exchange();
    share();
  }

  void share() {
    west.link.signals().share(west.link.planner().draft().commands(), west.link.view(),
                              static_cast<std::size_t>(west.link.board()->places_size()));
    exchange();
  }

  std::string refusal_of(const pb::Signal& signal) {
    pb::ClientFrame frame;
    *frame.mutable_signal() = signal;
    std::string code;
    west.link.requests().ask(frame,
                             [&](const pb::ServerFrame& reply) { code = reply.refused().code(); });
    exchange();
    return code;
  }

  static constexpr Seat kWest{1};
  std::shared_ptr<const Ruleset> ruleset = shipped_ruleset("invasion", {});
  FakeWorld world{ruleset, full_header(*ruleset)};
  ConnectionId spectator = world.connect();
  WiredSeat defender{world, Seat{0}};
  WiredSeat west{world, kWest};
  WiredSeat south{world, Seat{2}};
};

TEST_F(Signals, ReachTheTeamAndNobodyElseIsSentAByte) {
  int sent_to_opponent = 0;
  defender.tamper = [&](pb::ServerFrame&) { ++sent_to_opponent; };
  world.inbox[spectator].clear();
  share_suggestion();
  west.link.signals().ping(PlaceId{7});
  exchange();

  const auto& routes = south.link.signals().plans().at(kWest);
  ASSERT_EQ(routes.size(), 20);
  EXPECT_EQ(routes[0], west.link.planner().draft().commands()[0].places);
  EXPECT_EQ(south.link.signals().pings().at(kWest).place, PlaceId{7});
  EXPECT_EQ(west.link.signals().pings().at(kWest).place, PlaceId{7});
  EXPECT_EQ(sent_to_opponent, 0);
  EXPECT_THAT(world.inbox[spectator], IsEmpty());
}

TEST_F(Signals, APlanFollowsTheDraftAndIsSentAgainToAnAllyWhoArrives) {
  share_suggestion();
  WiredSeat east(world, Seat{3});
  exchange();
  share();
  east.exchange();
  EXPECT_EQ(east.link.signals().plans().at(kWest).size(), 20);
  west.link.planner().draft().clear();
  share();
  EXPECT_THAT(south.link.signals().plans().at(kWest), IsEmpty());
}

TEST_F(Signals, AreNotShownToAnAllyWhoHasMutedTheSender) {
  pb::ClientFrame mute;
  mute.mutable_change_seat()->set_action(pb::ChangeSeat::MUTE);
  mute.mutable_change_seat()->set_seat(index_of(kWest));
  south.link.requests().ask(mute, [](const pb::ServerFrame&) {});
  exchange();
  share_suggestion();
  EXPECT_THAT(south.link.signals().plans(), IsEmpty());
}

TEST_F(Signals, AreLimitedInPlaceSizeAndRate) {
  pb::Signal signal;
  EXPECT_EQ(refusal_of(signal), "bad_signal");
  signal.set_ping(static_cast<std::uint32_t>(west.link.board()->places_size()));
  EXPECT_EQ(refusal_of(signal), "bad_signal");
  for (int route = 0; route < 501; ++route) signal.mutable_plan()->add_routes();
  EXPECT_EQ(refusal_of(signal), "too_many_commands");

  const auto accepted = [&] {
    int count = 0;
    while (count < 100 && refusal_of(signal).empty()) ++count;
    return count;
  };
  signal.mutable_plan()->clear_routes();
  EXPECT_EQ(accepted(), 30);
  signal.set_ping(0);
  EXPECT_EQ(accepted(), 10);
}

}  // namespace
}  // namespace redoubt
