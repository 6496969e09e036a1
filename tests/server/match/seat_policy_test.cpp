#include <gmock/gmock.h>

#include "common/view/wire.hpp"
#include "server/match/seating.hpp"
#include "tests/server/match/timed_world.hpp"

namespace redoubt::timed {
namespace {

using Action = pb::ChangeSeat;
using testing::Each;
using testing::ElementsAre;
using testing::Property;

TEST(Lobbies, ExpireWhenAbandonedAndLetASeatBeLeft) {
  const auto ruleset = spies::ruleset();
  FakeWorld world(ruleset, open_header(*ruleset));
  const ConnectionId red = world.seat(kRed);
  EXPECT_EQ(change_seat(world, world.seat(kGreen), Action::REOPEN, kGreen), "");
  EXPECT_TRUE(world.disk.header.seats[kGreen].is_open());
  pass_time(world, MatchLimits{}.lobby_s * 1000);
  EXPECT_EQ(world.inbox[red].back().match().phase(), pb::MatchInfo::EXPIRED);
  EXPECT_EQ(world.ask(world.connect(), join_frame(kBlue)).refused().code(), "match_over");
}

TEST(Lobbies, LetASeatedPlayerSeatABotOnlyWhileTheCreatorIsAway) {
  const auto ruleset = spies::ruleset();
  FakeWorld world(ruleset, open_header(*ruleset));
  const ConnectionId creator = world.seat(kRed);
  const ConnectionId guest = world.seat(kGreen);
  pb::ClientFrame frame;
  frame.mutable_seat_bot()->set_seat(2);
  EXPECT_EQ(world.ask(guest, frame).refused().code(), "not_creator");
  world.actor().leave(creator);
  EXPECT_FALSE(world.inbox[guest].back().match().creator_present());
  EXPECT_EQ(world.ask(world.seat(kSpectator), frame).refused().code(), "not_creator");
  EXPECT_EQ(world.ask(guest, frame).match().seats(2).bot(), "medium");
}

TEST(ABotsSeat, WhoseKnowledgeThrowsSetsItsMatchAside) {
  const auto ruleset = spies::ruleset();
  struct Faulty : Position {
    std::shared_ptr<const Position> real;
    explicit Faulty(std::shared_ptr<const Position> position) : real(std::move(position)) {}
    Progress progress() const override { return real->progress(); }
    View present(Seat viewer) const override { return real->present(viewer); }
    std::shared_ptr<const Outlook> outlook(Seat /*seat*/) const override {
      throw std::logic_error("No knowledge.");
    }
    Step resolve(std::span<const Submission> lists, Dice& dice) const override {
      return real->resolve(lists, dice);
    }
    Save encode() const override { return real->encode(); }
    std::optional<std::string> broken_invariant() const override { return std::nullopt; }
  };
  Header header = full_header(*ruleset);
  MatchState state = set_up(*ruleset, header, 0).state;
  state.position = std::make_shared<Faulty>(state.position);
  header.seats[kBlue].bot = "medium";
  const FakeWorld world(ruleset, header, state);
  EXPECT_EQ(world.disk.header.phase, Phase::kSetAside);
  EXPECT_EQ(world.disk.header.note, "No knowledge.");
}

TEST(AnAbsentPlayer, InAnySeatOfInvasionCanBeHandedToABotAndTheMatchFinishes) {
  const auto ruleset = shipped_ruleset("invasion", {{"rounds", 2}});
  for (const Seat absent : IdRange<Seat>(ruleset->seats())) {
    FakeWorld world = arranged(ruleset);
    const ConnectionId asker = world.seat(absent == kRed ? kGreen : kRed);
    while (!world.state().progress.result) {
      const Seat seat = world.state().progress.pending.at(0).seat;
      if (seat == absent) {
        EXPECT_EQ(change_seat(world, asker, Action::HAND_TO_BOT, seat), "not_absent");
        pass_time(world, 10 * kMinute);
        ASSERT_EQ(change_seat(world, asker, Action::HAND_TO_BOT, seat), "");
        continue;
      }
      const Commands list = world.state().position->outlook(seat)->default_orders();
      ASSERT_TRUE(
          world.ask(world.seat(seat), submit_frame(world.state().open_decision(seat), "a", list))
              .has_accepted());
    }
    EXPECT_EQ(std::ranges::count(inputs_of(world), "takeover"), 1);
    expect_sound(world);
  }
}

class InvadersAndDefender : public testing::Test {
 protected:
  static constexpr Seat kDefender{0};
  static constexpr Seat kWest{1};
  static constexpr Seat kSouth{2};
  static constexpr Seat kEast{3};

  /// A bot has the East, and another plays for the South, who has gone.
  InvadersAndDefender() {
    world.disk.header.seats[kEast] = {.bot = "simple",
                                      .nonce = world.disk.header.seats[kEast].nonce};
    world.crash();
    const ConnectionId south = world.seat(kSouth);
    change_seat(world, south, Action::HAND_TO_BOT, kSouth);
    world.actor().leave(south);
  }

  bool is_open(Seat seat) const { return world.disk.header.seats[seat].is_open(); }

  FakeWorld world = arranged(shipped_ruleset("invasion"));
};

TEST_F(InvadersAndDefender, ABotsSeatStaysClosedWhileOneOfItsTeamIsOffline) {
  for (const Seat seat : {kDefender, kWest})
    change_seat(world, world.seat(seat), Action::REOPEN, kEast);
  EXPECT_FALSE(is_open(kEast));
}

TEST_F(InvadersAndDefender, ATeammateCanAgreeForSomeoneAbsent) {
  const ConnectionId defender = world.seat(kDefender);
  EXPECT_EQ(change_seat(world, defender, Action::REOPEN, kSouth), "not_absent");
  EXPECT_EQ(change_seat(world, world.seat(kWest), Action::REOPEN, kSouth), "");
  EXPECT_FALSE(is_open(kSouth));
  EXPECT_EQ(change_seat(world, defender, Action::REOPEN, kSouth), "");
  EXPECT_TRUE(is_open(kSouth));
}

TEST(Names, ThatCouldBeTakenForAnothersOrABotsAreNumbered) {
  const auto ruleset = spies::ruleset();
  const auto seated = [&](const std::vector<std::string>& names) {
    OrRefusal<Header> header = open_header(*ruleset);
    for (Seat seat{}; const std::string& name : names) {
      pb::Join join = join_frame(std::exchange(seat, Seat(index_of(seat) + 1))).join();
      join.set_name(name);
      const auto seating = take_seat(*ruleset, *header, join);
      if (!seating) return seating.error().code;
      header = *seating->changed;
    }
    return header->seats[Seat(names.size() - 1)].player;
  };
  EXPECT_EQ(seated({"Sam", "Sam", "ＳＡＭ"}), "ＳＡＭ (3)");
  EXPECT_EQ(seated({"medium\u00a0Bot"}), "medium\u00a0Bot (2)");
  EXPECT_EQ(seated({std::string(32, 'a'), std::string(32, 'a')}), std::string(27, 'a') + " (2)");
  EXPECT_EQ(seated({"\u00a0"}), "bad_name");
}

class StalledSpies : public testing::Test {
 protected:
  /// Red and green have answered, and blue has kept them waiting past the limit.
  StalledSpies() {
    for (const ConnectionId connection : {red, green})
      world.ask(connection, submit_frame(1, "a", {}));
    pass_time(world, 10 * kMinute);
  }

  const SeatRecord& blue() const { return world.disk.header.seats[kBlue]; }

  pb::ServerFrame join_as_newcomer() {
    pb::ClientFrame frame = join_frame(Seat{7});
    frame.mutable_join()->clear_seat();
    return world.ask(world.connect(), frame);
  }

  std::string administer(const AdminAction& order) {
    std::string code = "unanswered";
    world.actor().administer(order,
                             [&](const auto& refusal) { code = refusal ? refusal->code : ""; });
    world.settle();
    return code;
  }

  FakeWorld world = arranged(spies::ruleset());
  ConnectionId red = world.seat(kRed);
  ConnectionId green = world.seat(kGreen);
};

TEST_F(StalledSpies, ASeatThatHasAnsweredIsNotAbsentAndASpectatorHasNoSay) {
  EXPECT_EQ(change_seat(world, red, Action::HAND_TO_BOT, kGreen), "not_absent");
  EXPECT_EQ(change_seat(world, world.seat(kSpectator), Action::HAND_TO_BOT, kBlue), "not_seated");
  EXPECT_EQ(change_seat(world, red, Action::HAND_TO_BOT, Seat{3}), "unknown_seat");
  EXPECT_EQ(change_seat(world, red, Action::UNSET), "unknown_request");
}

TEST_F(StalledSpies, TheTokenReclaimsItsSeatButAnUnattendedReconnectionDoesNot) {
  change_seat(world, red, Action::HAND_TO_BOT, kBlue);
  pb::ClientFrame rejoin = join_frame(kBlue);
  rejoin.mutable_join()->set_reconnecting(true);
  const ConnectionId idle = world.connect();
  world.ask(idle, rejoin);
  EXPECT_EQ(world.ask(idle, submit_frame(2, "a", {})).refused().code(), "bot_plays");
  EXPECT_TRUE(world.ask(world.seat(kBlue), submit_frame(2, "a", {})).has_accepted());
  EXPECT_EQ(blue().bot, "");
  expect_sound(world);
}

TEST_F(StalledSpies, HandingASeatToABotAndBackChangesNobodysView) {
  const MatchState before = world.state();
  world.inbox.clear();
  EXPECT_EQ(change_seat(world, red, Action::HAND_TO_BOT, kRed), "");
  EXPECT_EQ(change_seat(world, red, Action::RECLAIM), "");
  EXPECT_EQ(world.state().encode(), before.encode());
  EXPECT_EQ(world.state().sealed.size(), 2U);
  EXPECT_THAT(world.inbox[green], Each(Property(&pb::ServerFrame::has_delta, false)));
  EXPECT_EQ(world.disk.chat.back().text, "Player 0 (red) is back.");
  EXPECT_EQ(world.actor().info().waited_ms(), 10 * kMinute);
}

TEST_F(StalledSpies, OpponentsCannotReopenTheSeatOfSomeoneAbsent) {
  EXPECT_EQ(change_seat(world, red, Action::REOPEN, kBlue), "not_absent");
  ASSERT_EQ(change_seat(world, red, Action::HAND_TO_BOT, kBlue), "");
  for (const ConnectionId opponent : {red, green})
    EXPECT_EQ(change_seat(world, opponent, Action::REOPEN, kBlue), "not_absent");
  EXPECT_EQ(join_as_newcomer().refused().code(), "match_full");
  EXPECT_EQ(blue().token_hash, *token_hash(token_of(kBlue)));
}

TEST_F(StalledSpies, ReopeningNeedsEveryoneAndLeavesTheDiceAsTheyWere) {
  const auto nonces = world.disk.header.nonces();
  const ConnectionId holder = world.seat(kBlue);
  change_seat(world, holder, Action::REOPEN, kBlue);
  EXPECT_THAT(world.inbox[green].back().match().seats(2).consents(), ElementsAre(2));
  change_seat(world, green, Action::OBJECT, kBlue);
  change_seat(world, holder, Action::REOPEN, kBlue);
  world.actor().leave(green);
  change_seat(world, red, Action::REOPEN, kBlue);
  EXPECT_EQ(join_as_newcomer().refused().code(), "match_full");

  change_seat(world, world.seat(kGreen), Action::REOPEN, kBlue);
  EXPECT_EQ(join_as_newcomer().joined().seat(), 2U);
  EXPECT_EQ(blue().bot, "");
  EXPECT_EQ(world.disk.header.nonces(), nonces);
  EXPECT_EQ(world.ask(world.connect(), join_frame(kBlue)).refused().code(), "match_full");
  expect_sound(world);
}

TEST_F(StalledSpies, TheAdminsKickAndNewTokenCutOffTheOldHolder) {
  EXPECT_EQ(administer({AdminAction::kReissue, kGreen, *token_hash(token_of(Seat{7}))}), "");
  EXPECT_EQ(world.inbox[green].back().refused().code(), "unseated");
  EXPECT_EQ(join_as_newcomer().joined().seat(), 1U);

  EXPECT_EQ(administer({AdminAction::kKick, kRed}), "");
  world.inbox.clear();
  pass_time(world, 1);
  EXPECT_THAT(world.inbox[red], testing::IsEmpty());
  EXPECT_EQ(world.ask(red, preview_request(1, {})).refused().code(), "not_joined");
  EXPECT_EQ(administer({AdminAction::kReissue, kRed}), "no_token");
}

TEST_F(StalledSpies, AKickKeepsOutTheTokenTheKeyAndTheAddressUntilItIsLifted) {
  const auto join = [&](std::uint8_t token, const std::string& key, const std::string& address) {
    pb::ClientFrame frame = join_frame(Seat{token});
    frame.mutable_join()->clear_seat();
    frame.mutable_join()->set_player_key(key);
    return world.ask(world.connect(address), frame).refused().code();
  };
  const std::string key = token_of(Seat{9});
  ASSERT_EQ(join(2, key, "192.0.2.7"), "");
  administer({AdminAction::kKick, kBlue});
  world.crash();
  EXPECT_EQ(join(2, "", "192.0.2.8"), "kicked");
  EXPECT_EQ(join(7, key, "192.0.2.8"), "kicked");
  EXPECT_EQ(join(7, "", "192.0.2.7"), "kicked");
  administer({AdminAction::kUnkick});
  EXPECT_EQ(join(7, key, "192.0.2.7"), "");
}

TEST_F(StalledSpies, TheAdminEndsItWithNoWinnerAndTheFogLifts) {
  EXPECT_EQ(administer({AdminAction::kEnd}), "");
  EXPECT_EQ(world.disk.header.winner, "none");
  EXPECT_EQ(world.state().feed(kSpectator).board->pieces.size(), 3U);
  EXPECT_EQ(administer({AdminAction::kEnd}), "match_over");
  expect_sound(world);
}

TEST_F(StalledSpies, ABotPlaysForWhoeverResignsUntilOneTeamIsLeftAndThenThereCanBeARematch) {
  const ConnectionId quitter = world.seat(kBlue);
  EXPECT_EQ(change_seat(world, quitter, Action::RESIGN), "");
  EXPECT_EQ(world.state().progress.round, 2U);
  EXPECT_EQ(change_seat(world, quitter, Action::RECLAIM), "resigned");
  pb::ClientFrame rematch;
  rematch.mutable_rematch()->set_token(token_of(Seat{8}));
  EXPECT_EQ(world.ask(red, rematch).refused().code(), "not_finished");

  change_seat(world, red, Action::RESIGN);
  EXPECT_EQ(world.state().progress.result->winners, std::vector{kGreen});
  EXPECT_EQ(world.ask(red, rematch).created().code(), "NEXT1");
  EXPECT_EQ(world.inbox[green].back().match().rematch(), "NEXT1");
  EXPECT_EQ(world.ask(green, rematch).created().code(), "NEXT1");
  EXPECT_THAT(world.created.at(0).seats, Each(Property(&SeatRecord::is_open, true)));
  expect_sound(world);
}

TEST(Turns, AreAnnouncedOnlyWhenAnotherPersonIsAwaited) {
  FakeWorld world = arranged(shipped_ruleset("invasion"));
  for (const int announced : {1, 2, 2, 3}) {
    EXPECT_EQ(world.turns_announced, announced);
    const Seat seat = world.state().progress.pending.at(0).seat;
    const Commands list = world.state().position->outlook(seat)->default_orders();
    world.ask(world.seat(seat), submit_frame(world.state().open_decision(seat), "a", list));
  }
}

}  // namespace
}  // namespace redoubt::timed
