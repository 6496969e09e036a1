#include <gmock/gmock.h>

#include "server/match/step_json.hpp"
#include "server/match/verify.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace {

class Repairs : public testing::TestWithParam<const char*> {
 protected:
  /// With the same lists each time, so that only the dice can make two runs differ.
  void play_until(std::uint32_t step) {
    while (world.state().step < step && !world.state().progress.result) {
      const MatchState& state = world.state();
      const Seat seat = std::ranges::find_if(state.progress.pending, [&](Pending each) {
                          return state.waits_for(each.seat);
                        })->seat;
      Random random(1);
      const Commands list = state.position->outlook(seat)->advise({}, "simple", random);
      const ConnectionId connection = world.seat(seat);
      ASSERT_TRUE(
          world.ask(connection, submit_frame(state.open_decision(seat), "a", list)).has_accepted());
      world.actor().leave(connection);
    }
  }

  std::string repair(const AdminAction& action) {
    std::string reason = "unanswered";
    world.actor().administer(action,
                             [&](const auto& refusal) { reason = refusal ? refusal->reason : ""; });
    world.settle();
    return reason;
  }

  std::string rewind(std::int64_t step) {
    return repair({.kind = AdminAction::kRewind, .number = step});
  }

  std::optional<std::string> fault() const {
    return verify_match(*ruleset, world.disk.header, world.disk.reader()).fault;
  }

  std::shared_ptr<const Ruleset> ruleset = small_ruleset(GetParam());
  FakeWorld world{ruleset, full_header(*ruleset)};
};

TEST_P(Repairs, ARewindBringsBackThePositionTellsEveryoneAndStillVerifies) {
  play_until(2);
  const Save earlier = world.state().position->encode();
  play_until(7);
  const ConnectionId watcher = world.seat(kSpectator);
  EXPECT_EQ(repair({.kind = AdminAction::kRewind, .number = 2, .is_dry_run = true}), "");
  EXPECT_EQ(rewind(8), "There is no step 8; the last is 7.");
  EXPECT_EQ(world.state().step, 7U);

  EXPECT_EQ(rewind(2), "");
  EXPECT_TRUE(world.inbox[watcher].back().chat().urgent());
  world.crash();
  EXPECT_EQ(world.state().position->encode(), earlier);
  EXPECT_EQ(world.disk.header.seed_at(kLastStep), world.disk.header.seed);
  play_until(kLastStep);
  EXPECT_EQ(fault(), std::nullopt);

  EXPECT_THAT(rewind(world.state().step), testing::HasSubstr("was over"));
  EXPECT_EQ(rewind(4), "");
  EXPECT_NE(world.disk.header.seed_at(kLastStep), world.disk.header.seed);
  EXPECT_EQ(world.actor().info().seed(), "");
  play_until(kLastStep);
  EXPECT_EQ(fault(), std::nullopt);

  world.disk.header.rewinds[0].to = 5;
  EXPECT_NE(fault(), std::nullopt);
}

INSTANTIATE_TEST_SUITE_P(Games, Repairs,
                         testing::Values("invasion", "frontier", "starfall", "skirmish"));

class RepairsOfInvasion : public Repairs {
 protected:
  std::vector<std::uint32_t> values_rolled(std::size_t from_step) const {
    std::vector<std::uint32_t> values;
    for (const StepRecord& step : std::span(world.disk.steps).subspan(from_step)) {
      for (const Roll& roll : read_rolls(step.rolls)) values.push_back(roll.value);
    }
    return values;
  }
};

TEST_P(RepairsOfInvasion, TheSameListsGetOtherDiceAfterARewind) {
  play_until(10);
  const auto first = values_rolled(1);
  ASSERT_GT(first.size(), 10U);
  rewind(0);
  play_until(21);
  const auto second = values_rolled(12);
  EXPECT_FALSE(std::ranges::equal(std::span(first).first(10), std::span(second).first(10)));
}

TEST_P(RepairsOfInvasion, AResignationIsUndoneWithTheRest) {
  pb::ClientFrame frame;
  frame.mutable_change_seat()->set_action(pb::ChangeSeat::RESIGN);
  world.ask(world.seat(Seat{0}), frame);
  ASSERT_EQ(world.disk.header.phase, Phase::kFinished);
  const ConnectionId west = world.seat(Seat{1});
  EXPECT_EQ(rewind(0), "");
  EXPECT_FALSE(world.disk.header.seats[Seat{0}].resigned);
  EXPECT_EQ(world.disk.header.winner, "");
  EXPECT_FALSE(world.inbox[west].front().delta().changes().set().status().has_result());
  EXPECT_EQ(fault(), std::nullopt);
}

TEST_P(RepairsOfInvasion, RewordingAnEventsTextDoesNotFailVerify) {
  play_until(1);
  StepRecord& step = world.disk.steps.back();
  auto events = read_events(step.events, {});
  events.at(0).event.text = "As an older release put it.";
  step.events = write_events(events, {}, ruleset->lexicon);
  step.chain = chain_link(world.disk.steps[0].chain, step);
  EXPECT_EQ(fault(), std::nullopt);
}

INSTANTIATE_TEST_SUITE_P(Games, RepairsOfInvasion, testing::Values("invasion"));

}  // namespace
}  // namespace redoubt
