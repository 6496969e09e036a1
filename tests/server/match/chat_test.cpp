#include <gmock/gmock.h>

#include "server/match/seat_changes.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

class Chatting : public testing::Test {
 protected:
  std::string say(ConnectionId connection, const std::string& text, bool to_allies = false) {
    pb::ClientFrame frame;
    frame.mutable_say()->set_text(text);
    frame.mutable_say()->set_to_allies(to_allies);
    return world.ask(connection, frame).refused().code();
  }

  std::vector<std::string> heard(ConnectionId connection) {
    std::vector<std::string> lines;
    for (const auto& frame : world.inbox[connection]) {
      if (frame.has_chat()) lines.push_back(frame.chat().text());
    }
    return lines;
  }

  std::shared_ptr<const Ruleset> ruleset = shipped_ruleset("invasion");
  FakeWorld world{ruleset, full_header(*ruleset)};
  ConnectionId defender = world.seat(Seat{0});
  ConnectionId west = world.seat(Seat{1});
  ConnectionId east = world.seat(Seat{3});
  ConnectionId watcher = world.seat(kSpectator);
};

TEST_F(Chatting, AlliesWordsReachOnlyAlliesThenAndOnRejoining) {
  say(west, "Good luck, 李雷");
  say(west, "Take Boston", true);
  EXPECT_THAT(heard(east), ElementsAre("Good luck, 李雷", "Take Boston"));
  EXPECT_THAT(heard(defender), ElementsAre("Good luck, 李雷"));
  EXPECT_THAT(heard(watcher), ElementsAre("Good luck, 李雷"));

  world.crash();
  EXPECT_EQ(world.ask(world.connect(), join_frame(Seat{0})).joined().chat_size(), 1);
  EXPECT_TRUE(world.ask(world.connect(), join_frame(Seat{2})).joined().chat(1).to_allies());
}

TEST_F(Chatting, BadLinesSpectatorsAndFloodsAreRefused) {
  EXPECT_EQ(say(west, " "), "bad_text");
  EXPECT_EQ(say(west, "a\nb"), "bad_text");
  EXPECT_EQ(say(west, std::string(501, 'a')), "bad_text");
  EXPECT_EQ(say(watcher, "hello"), "not_seated");
  for (int line = 0; line < 10; ++line) EXPECT_EQ(say(west, "hello"), "");
  EXPECT_EQ(say(west, "hello"), "too_fast");
  EXPECT_EQ(say(east, "hello"), "");
  world.clock += 2000;
  EXPECT_EQ(say(west, "hello"), "");
}

TEST_F(Chatting, APlayerWhoMutesAnotherIsSentNoneOfTheirLinesUntilUnmuting) {
  const auto change = [&](pb::ChangeSeat::Action action) {
    pb::ClientFrame frame;
    frame.mutable_change_seat()->set_action(action);
    frame.mutable_change_seat()->set_seat(1);
    world.ask(defender, frame);
    return world.inbox[defender].back().chat_log();
  };
  say(west, "Before");
  EXPECT_EQ(change(pb::ChangeSeat::MUTE).lines_size(), 0);
  say(west, "After");
  EXPECT_THAT(heard(defender), ElementsAre("Before"));
  EXPECT_THAT(heard(east), ElementsAre("Before", "After"));
  EXPECT_THAT(world.ask(world.connect(), join_frame(Seat{0})).joined().muted(), ElementsAre(1));
  EXPECT_EQ(change(pb::ChangeSeat::UNMUTE).lines_size(), 2);
}

TEST(Notices, LoseAnErasedNameAndNoOther) {
  EXPECT_EQ(without_name("Sam (West) is back.", "Sam"), "(erased) (West) is back.");
  EXPECT_EQ(without_name("A bot plays for Big Sam (East), at the request of Sam.", "Sam"),
            "A bot plays for Big Sam (East), at the request of (erased).");
  EXPECT_EQ(without_name("Sam (2) (West) resigns.", "Sam"), "Sam (2) (West) resigns.");
}

}  // namespace
}  // namespace redoubt
