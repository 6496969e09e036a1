// People leave, return and ask for every seat change in any order, and strangers try every seat.
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/match/seating.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace {

/// It keeps its own account of who has agreed to what, from the requests alone.
class SeatSimulation {
 public:
  SeatSimulation(const std::shared_ptr<const Ruleset>& ruleset, std::uint64_t seed)
      : world_(ruleset, header_for(*ruleset, seed)), random_(seed) {
    for (const Seat seat : header().seats.ids()) people_.push_back({token_of(seat), seat});
  }

  void act() {
    const Header before = header();
    const std::vector<Person> people_before = people_;
    Person& person = people_[random_.below(people_.size())];
    switch (random_.below(10)) {
      case 0:
        leave(person);
        break;
      case 1:
        come(person);
        break;
      case 2:
        try_a_seat();
        break;
      case 3:
        wait();
        break;
      case 4:
        talk_to_allies(person);
        break;
      default:
        ask_for_a_change(person);
    }
    for (const Seat seat : header().seats.ids()) {
      if (!before.seats[seat].is_open() && header().seats[seat].is_open())
        check_reopening(before, people_before, seat);
      const bool keeps_token = header().seats[seat].token_hash == before.seats[seat].token_hash;
      EXPECT_TRUE(keeps_token || before.seats[seat].is_open() || header().seats[seat].is_open());
    }
    check_what_was_sent();
  }

  /// Whoever is left hands their seat to a bot.
  bool finishes() {
    for (Person& person : people_) {
      if (come(person)) change_seat(person, pb::ChangeSeat::HAND_TO_BOT, person.seat);
    }
    return header().phase == Phase::kFinished;
  }

  int reopenings = 0;

 private:
  struct Person {
    std::string token;
    Seat seat{};
    std::optional<ConnectionId> connection;
  };

  static Header header_for(const Ruleset& ruleset, std::uint64_t seed) {
    Header header = full_header(ruleset, seed);
    header.arrangement.absence_s = 600;
    return header;
  }

  const Header& header() const { return world_.disk.header; }

  const std::string& team_of(Seat seat) const {
    return world_.ruleset->catalogue().sides(static_cast<int>(index_of(seat))).team();
  }

  static bool holds(const Header& header, const Person& person) {
    return header.seats[person.seat].token_hash == *token_hash(person.token);
  }

  void leave(Person& person) {
    if (const auto connection = std::exchange(person.connection, std::nullopt))
      world_.actor().leave(*connection);
    world_.settle();
  }

  bool come(Person& person, const std::string& name = "") {
    leave(person);
    pb::ClientFrame frame;
    frame.mutable_join()->set_token(person.token);
    frame.mutable_join()->set_seat(index_of(person.seat));
    frame.mutable_join()->set_name(name);
    frame.mutable_join()->set_reconnecting(random_.chance(50));
    person.connection = world_.connect();
    const bool has_joined = world_.ask(*person.connection, frame).has_joined();
    EXPECT_EQ(has_joined, holds(header(), person));
    return has_joined;
  }

  void try_a_seat() {
    Person stranger{to_hex(sha256(std::to_string(random_.next()))), any_seat()};
    const bool was_open =
        header().seats[stranger.seat].is_open() && header().phase == Phase::kRunning;
    EXPECT_EQ(come(stranger, "Stranger"), was_open);
    was_open ? people_.push_back(stranger) : leave(stranger);
  }

  void wait() {
    world_.clock += 601'000;
    world_.actor().tick();
    world_.settle();
  }

  void talk_to_allies(const Person& person) {
    if (!person.connection) return;
    pb::ClientFrame frame;
    frame.mutable_say()->set_text(team_of(person.seat));
    frame.mutable_say()->set_to_allies(true);
    world_.ask(*person.connection, frame);
  }

  Seat any_seat() { return static_cast<Seat>(random_.below(header().seats.size())); }

  void change_seat(const Person& person, pb::ChangeSeat::Action action, Seat seat) {
    pb::ClientFrame frame;
    frame.mutable_change_seat()->set_action(action);
    frame.mutable_change_seat()->set_seat(index_of(seat));
    world_.clock += 2000;
    world_.ask(*person.connection, frame);
  }

  void ask_for_a_change(Person& person) {
    using Asked = pb::ChangeSeat;
    if (!person.connection) come(person);
    auto action = random_.pick(std::array{Asked::HAND_TO_BOT, Asked::RECLAIM, Asked::OBJECT});
    if (random_.chance(75)) action = Asked::REOPEN;
    if (random_.chance(1)) action = Asked::RESIGN;
    // Most requests are about one seat, or they would never add up.
    const Seat seat = random_.chance(70) ? Seat{1} : any_seat();
    if (holds(header(), person) && action == Asked::REOPEN) agreed_[seat].insert(person.token);
    if (holds(header(), person) && action == Asked::OBJECT) agreed_[seat].clear();
    change_seat(person, action, seat);
  }

  void check_reopening(const Header& before, const std::vector<Person>& people, Seat seat) {
    ++reopenings;
    const auto agreed = std::exchange(agreed_[seat], {});
    std::vector<Person> concerned = people;
    std::erase_if(concerned, [&](const Person& each) {
      return !holds(before, each) || before.seats[each.seat].resigned;
    });
    const bool has_teammate_agreed = std::ranges::any_of(concerned, [&](const Person& each) {
      return each.seat != seat && team_of(each.seat) == team_of(seat) &&
             agreed.contains(each.token);
    });
    for (const Person& person : concerned) {
      const bool is_passed_over = person.seat == seat && has_teammate_agreed &&
                                  !person.connection && !before.seats[seat].bot.empty();
      EXPECT_TRUE(agreed.contains(person.token) || is_passed_over)
          << "Seat " << index_of(seat) << " was reopened without seat " << index_of(person.seat);
    }
  }

  /// Someone without a seat hears nothing more, and nobody hears another team's chat.
  void check_what_was_sent() {
    for (Person& person : people_) {
      if (!person.connection) continue;
      bool has_seat = was_seated_.contains(*person.connection) || holds(header(), person);
      for (const pb::ServerFrame& frame : std::exchange(world_.inbox[*person.connection], {})) {
        if (frame.refused().code() == "unseated") has_seat = false;
        EXPECT_TRUE(has_seat || !(frame.has_delta() || frame.has_snapshot() || frame.has_chat()));
        EXPECT_TRUE(!frame.chat().to_allies() || frame.chat().text() == team_of(person.seat));
      }
      EXPECT_EQ(has_seat, holds(header(), person));
      if (has_seat) {
        was_seated_.insert(*person.connection);
      } else {
        was_seated_.erase(*person.connection);
      }
    }
  }

  FakeWorld world_;
  Random random_;
  std::vector<Person> people_;
  std::map<Seat, std::set<std::string>> agreed_;  ///< By their tokens.
  std::set<ConnectionId> was_seated_;
};

class SeatChanges : public testing::TestWithParam<const char*> {};

TEST_P(SeatChanges, NeverGiveASeatAwayWithoutConsentAndLeaveAMatchThatCanFinish) {
  const auto ruleset = small_ruleset(GetParam());
  int reopenings = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    SeatSimulation simulation(ruleset, seed);
    for (int step = 0; step < 250 && !HasFailure(); ++step) simulation.act();
    EXPECT_TRUE(simulation.finishes());
    reopenings += simulation.reopenings;
  }
  EXPECT_GT(reopenings, 0);
}

INSTANTIATE_TEST_SUITE_P(Games, SeatChanges,
                         testing::Values("invasion", "frontier", "starfall", "skirmish"));

}  // namespace
}  // namespace redoubt
