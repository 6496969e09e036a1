#include <gmock/gmock.h>

#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Alerting : public testing::Test {
 protected:
  static constexpr Seat kWest{1};
  static constexpr std::int64_t kMinute = 60'000;

  Alerting() { subscribe("first"); }

  static Header on_an_hours_clock(const Ruleset& ruleset) {
    Header header = full_header(ruleset);
    header.arrangement.clock_s = 3600;
    return header;
  }

  std::string subscribe(const std::string& endpoint, const std::string& mention = "") {
    pb::ClientFrame frame;
    frame.mutable_set_alerts()->mutable_push()->set_endpoint(endpoint);
    frame.mutable_set_alerts()->set_mention(mention);
    return world.ask(west, frame).refused().code();
  }

  void set_up_defence() {
    world.ask(world.seat(Seat{0}),
              submit_frame(1, "a", world.state().position->outlook(Seat{0})->default_orders()));
  }

  void pass(std::int64_t minutes) {
    world.clock += minutes * kMinute;
    world.actor().tick();
    world.settle();
  }

  const Alerts& stored() const { return world.disk.header.seats[kWest].alerts; }

  std::shared_ptr<const Ruleset> ruleset = shipped_ruleset("invasion");
  FakeWorld world{ruleset, on_an_hours_clock(*ruleset)};
  ConnectionId west = world.seat(kWest);
};

TEST_F(Alerting, SomeoneWhoIsAwayIsToldAtOnceAndOnlyOnce) {
  world.actor().leave(west);
  pass(1);
  EXPECT_THAT(world.pushed, IsEmpty());
  set_up_defence();
  pass(0);
  pass(5);
  EXPECT_THAT(world.pushed, ElementsAre(kWest));
}

TEST_F(Alerting, SomeoneWhoIsConnectedIsToldOnlyIfTheyDoNotPlay) {
  set_up_defence();
  pass(1);
  EXPECT_THAT(world.pushed, IsEmpty());
  pass(2);
  EXPECT_THAT(world.pushed, ElementsAre(kWest));
}

TEST_F(Alerting, AClockWarnsOnceWithAQuarterLeftThoughTheServerRestarts) {
  set_up_defence();
  pass(44);
  world.pushed.clear();
  const std::int64_t warning = world.actor().next_deadline().value();
  world.crash();
  pass(2);
  world.crash();
  pass(1);
  EXPECT_THAT(world.pushed, ElementsAre(kWest));
  EXPECT_THAT(world.incidents, ElementsAre(Incident::kClockLow));
  EXPECT_EQ(world.actor().next_deadline(), warning + 15 * kMinute);
}

TEST_F(Alerting, ASeatKeepsItsLatestFourSubscriptionsAndASoundMention) {
  EXPECT_EQ(subscribe("second", "@everyone"), "bad_alert");
  for (const char* endpoint : {"second", "third", "third", "fourth", "fifth"})
    subscribe(endpoint, "U024BE7LH");
  world.actor().drop_subscription("third");
  world.settle();
  EXPECT_EQ(stored(), (Alerts{"U024BE7LH", {{"second"}, {"fourth"}, {"fifth"}}}));
}

TEST_F(Alerting, EndWithThePersonsHoldOnTheSeat) {
  for (const auto kind : {AdminAction::kErase, AdminAction::kReissue, AdminAction::kKick}) {
    west = world.seat(kWest);
    subscribe("first");
    ASSERT_NE(stored(), Alerts{});
    AdminAction action{kind, kWest};
    action.token_hash = world.disk.header.seats[kWest].token_hash.value();
    action.name = world.disk.header.seats[kWest].player;
    world.actor().administer(action, [](const auto&) {});
    world.settle();
    EXPECT_EQ(stored(), Alerts{}) << kind;
  }
}

}  // namespace
}  // namespace redoubt
