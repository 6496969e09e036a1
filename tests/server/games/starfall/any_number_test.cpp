// Whatever a player types. The sanitizers are the judges of overflow.
#include <limits>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "tests/server/games/starfall/scene.hpp"

namespace redoubt::starfall {
namespace {

using Limits = std::numeric_limits<std::int64_t>;

/// The ends of each type and of each rule's range, and numbers that are small once cut to fewer
/// bits.
constexpr auto kAwkwardNumbers = std::to_array<std::int64_t>({Limits::min(),
                                                              Limits::min() + 1,
                                                              -0x1'0000'0000,
                                                              -0x8000'0000LL,
                                                              -2,
                                                              -1,
                                                              0,
                                                              1,
                                                              2,
                                                              16,
                                                              99,
                                                              100,
                                                              101,
                                                              257,
                                                              kMostPace,
                                                              kMostShips,
                                                              kMostOffered,
                                                              0x7FFF'FFFF,
                                                              0xFFFF'FFFF,
                                                              0x1'0000'0001,
                                                              kMostCredits,
                                                              Limits::max() / 100 + 1,
                                                              Limits::max()});

/// Blue can give every kind of command.
class AnyNumber : public Scene {
 protected:
  AnyNumber() {
    begin(3, "");
    data.growth_percent = 8;
    for (Empire& empire : state.empires) {
      empire.reserve = 5000;
      empire.levels.fill(1);
      empire.weights.fill(1);
      empire.colonies[0].works = {40, 20, 25};
    }
    found(kBlue, planet(1), 50);
    found(kGold, planet(1, 1), 20);
    put(kBlue, 0, {{kSettler, 2}, {kFrigate, 3}, {kTransport, 1}});
    put(kBlue, 0, {{kFrigate, 2}});
    put(kGold, 1, {{kFrigate, 2}});
    blue().yards[0].queue = {{kFrigate, 50}};
    state.offers = {{kGold, kBlue, false, {10}, {300}}};
    state.pacts = {{kBlue, kRed}};
  }

  /// A legal command of each kind, in the order of Verb.
  static Commands samples() {
    const PieceId first{0};
    return {move_order(first, star(2)),
            settle_order(first, star(2)),
            invade_order(first, star(1)),
            explore_order(first),
            split_order(first, {1, 1, 0}),
            merge_order({first, PieceId{1}}),
            scrap_order(first),
            fund_order(planet(0), {0, 0, 1}),
            fund_all_order({1, 0, 0}),
            build_order(star(0), kFrigate, 1),
            unqueue_order(star(0), 0),
            pace_order(star(0), 200),
            research_order(200, {1, 2, 3, 4, 5}),
            design_order({"New", 16, {{{WeaponKind::kStreaming, 1}, {}}}, 1}),
            lend_order(kGold, 100),
            trade_order(kGold, {1, kSpeed, planet(1)}, {1, kRange, planet(1, 1)}),
            accept_order(kGold),
            doctrine_order(first, {.range = 1, .retreat = 50}),
            rally_order(star(0), star(1)),
            repeat_order(star(0), true),
            study_order(kWeapons, 6, 1),
            choose_order(1),
            pact_order(kGold, PactKind::kTrade),
            end_pact_order(kRed),
            borrow_order(kGold, 100),
            decline_order(kGold, Reason::kPrice, 5)};
  }

  /// Fills the treasuries, stacks and works to their limits.
  void make_vast() {
    for (Empire& empire : state.empires) {
      empire.reserve = kMostCredits;
      empire.levels.fill(data.most_level - 1);
      empire.colonies[0].works = {1000, 1000, 1000};
      for (Fleet& each : empire.fleets) each.stacks.back().count = kMostShips;
    }
    refresh();
  }

  static std::size_t slots_of(const Command& command) {
    return command.numbers.size() + command.pieces.size() + command.places.size();
  }

  static Command with(Command command, std::size_t slot, std::int64_t number) {
    const std::size_t ids = slot - command.numbers.size();
    if (slot < command.numbers.size()) {
      command.numbers[slot] = number;
    } else if (ids < command.pieces.size()) {
      command.pieces[ids] = static_cast<PieceId>(number);
    } else {
      command.places[ids - command.pieces.size()] = static_cast<PlaceId>(number);
    }
    return command;
  }

  /// Works out all that a player is shown of a draft.
  void show(const Sketch& draft, std::int64_t pointed) const {
    EXPECT_FALSE(view_of(data, draft.known()).panels.empty());
    EXPECT_GE(notes_on(draft).size(), draft.commands().size());
    const std::array picked{PieceId{0}, static_cast<PieceId>(pointed)};
    for (std::size_t count = 0; count <= picked.size(); ++count) {
      Selection selection(picked.data(), count);
      selection.place = selection.aim = static_cast<PlaceId>(pointed);
      options_of(draft, selection);
    }
  }

  /// Returns whether the command is legal. If so it is played, and any offer is then accepted.
  bool try_out(const Command& command, std::int64_t number) {
    const auto draft = sketch({command});
    if (!draft) return false;
    show(*draft, number);
    const State before = state;
    round({{command}});
    if (const auto answer = sketch({accept_order(kBlue)}, kGold)) {
      show(*answer, number);
      round({{}, answer->commands()});
      round();
    }
    state = before;
    return true;
  }

  void try_every_slot() {
    ASSERT_EQ(samples().size(), std::size_t{kVerbs});
    for (const Command& sample : samples()) {
      for (std::size_t slot = 0; slot < slots_of(sample); ++slot) {
        for (const std::int64_t number : kAwkwardNumbers) {
          SCOPED_TRACE(testing::Message() << sample.kind << ", slot " << slot << ": " << number);
          const bool is_legal = try_out(with(sample, slot, number), number);
          if (slot < sample.numbers.size() && (number < -1 || number > kMostOffered)) {
            EXPECT_FALSE(is_legal);
          }
        }
      }
    }
  }

  /// A list of the samples, some of them bent, as far as they are legal.
  Sketch random_draft(Seat seat) {
    Sketch draft(data, known(seat));
    const Commands all = samples();
    for (int tries = 0; tries < 30; ++tries) {
      Command command = luck.pick(all);
      if (!command.pieces.empty() && !draft.own().fleets.empty())
        command.pieces[0] = luck.pick(draft.own().fleets).id;
      while (luck.chance(50)) {
        const std::size_t slot = luck.below(slots_of(command));
        command = with(command, slot, luck.pick(kAwkwardNumbers));
      }
      draft.apply(command);
    }
    return draft;
  }
};

TEST_F(AnyNumber, InAnySlotOfAnyCommandIsRefusedOrPlayedSoundly) {
  for (const Command& sample : samples()) EXPECT_TRUE(try_out(sample, 0)) << sample.kind;
  try_every_slot();
}

TEST_F(AnyNumber, OverflowsNothingInAnEmpireThatIsAtEveryLimit) {
  make_vast();
  try_every_slot();
}

TEST_F(AnyNumber, OfFieldsOrOfAKindIsRefusedUnlessItIsTheRightOne) {
  for (const Command& sample : samples()) {
    EXPECT_EQ(refusal({{sample.kind}}), "malformed_command");
    Command longer = sample;
    longer.numbers.push_back(0);
    EXPECT_EQ(refusal({longer}), "malformed_command");
  }
  EXPECT_EQ(refusal({{kVerbs}}), "unknown_command");
  EXPECT_EQ(refusal(Commands(kLongestList + 1, pace_order(star(0), 0))), "list_full");
}

TEST_F(AnyNumber, InLongListsKeepsTheStateSoundAndTheRunningBudgetExact) {
  const State start = state;
  for (int match = 0; match < 16; ++match) {
    state = start;
    if (match % 2 == 1) make_vast();
    for (int turn = 0; turn < 8 && state.ending == Ending::kNone; ++turn) {
      const Sketch draft = random_draft(kBlue);
      ASSERT_EQ(draft.budget(), budget_of(data, draft.known()));
      show(draft, luck.pick(kAwkwardNumbers));
      round({draft.commands(),
             sketch({accept_order(kBlue)}, kGold) ? Commands{accept_order(kBlue)} : Commands{}});
    }
  }
}

TEST_F(AnyNumber, TheBudgetForetellsTheReserveWhenNobodyInterferes) {
  gold().fleets.clear();
  remove_colony(gold(), planet(1, 1));
  state.offers.clear();
  state.loans = {{kGold, kBlue, 7, 20}, {kBlue, kGold, 11, 20}};
  refresh();
  const State start = state;
  int compared = 0;
  for (int trial = 0; trial < 100; ++trial) {
    state = start;
    const Sketch draft = random_draft(kBlue);
    round({draft.commands()});
    if (!heard(News::kSettled).empty()) continue;
    ++compared;
    ASSERT_EQ(blue().reserve, draft.budget().reserve + draft.budget().balance());
  }
  EXPECT_GT(compared, 50);
}

}  // namespace
}  // namespace redoubt::starfall
