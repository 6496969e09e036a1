// Helpers for tests in which time passes and seats change hands.
#pragma once

#include <gmock/gmock.h>

#include "server/match/step_json.hpp"
#include "server/match/verify.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/spies.hpp"

namespace redoubt::timed {

inline constexpr Seat kRed{0};
inline constexpr Seat kGreen{1};
inline constexpr Seat kBlue{2};
inline constexpr std::int64_t kMinute = 60'000;

inline FakeWorld arranged(const std::shared_ptr<const Ruleset>& ruleset,
                          Arrangement arrangement = {.absence_s = 600}) {
  Header header = full_header(*ruleset);
  header.arrangement = arrangement;
  return {ruleset, header};
}

/// The refusal's code, or "".
inline std::string change_seat(FakeWorld& world, ConnectionId connection,
                               pb::ChangeSeat::Action action, Seat seat = {}) {
  pb::ClientFrame frame;
  frame.mutable_change_seat()->set_action(action);
  frame.mutable_change_seat()->set_seat(index_of(seat));
  return world.ask(connection, frame).refused().code();
}

inline void pass_time(FakeWorld& world, std::int64_t milliseconds) {
  world.clock += milliseconds;
  world.actor().tick();
  world.settle();
}

inline std::vector<std::string_view> inputs_of(const FakeWorld& world) {
  std::vector<std::string_view> inputs;
  inputs.reserve(world.disk.steps.size());
  for (const StepRecord& step : world.disk.steps) inputs.push_back(input_name(step.input));
  return inputs;
}

inline void expect_sound(FakeWorld& world) {
  EXPECT_EQ(verify_match(*world.ruleset, world.disk.header, world.disk.reader()).fault,
            std::nullopt);
  const MatchState before = world.state();
  world.crash();
  EXPECT_EQ(world.state().encode(), before.encode());
  EXPECT_EQ(world.state().turn_began, before.turn_began);
  EXPECT_EQ(world.state().feed(kRed).hash, before.feed(kRed).hash);
}

}  // namespace redoubt::timed
