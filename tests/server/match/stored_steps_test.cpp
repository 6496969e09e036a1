#include <gmock/gmock.h>

#include "common/view/changes.hpp"
#include "common/view/hash.hpp"
#include "server/match/replay.hpp"
#include "server/match/step_json.hpp"
#include "server/match/verify.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/simulation/random_play.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/match/spies.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;
using testing::Optional;

TEST(StepJson, AnyTextInACommandComesBackAsItWas) {
  const Commands commands{{3, {PieceId{1}}, {}, {-9'000'000'000}, std::string("\"李雷\\\n\0]", 11)},
                          {}};
  EXPECT_EQ(read_commands(write_commands(commands)), commands);
}

TEST(StepJson, ChangesTurnAnySaveIntoAnyOther) {
  Random random(1);
  Save held;
  for (int trial = 0; trial < 300; ++trial) {
    Save goal;
    for (const char* name : {"a", "b"}) {
      for (auto rows = random.below(4); rows > 0; --rows)
        goal.tables[name].add(random.below(2), -1);
    }
    for (auto rows = random.below(3); rows > 0; --rows)
      goal.texts.emplace_back(random.below(3), '"');
    apply_save_changes(write_save_changes(held, goal), held);
    ASSERT_EQ(held, goal);
    ASSERT_EQ(write_save_changes(held, goal), "{}");
  }
}

TEST(StepJson, NonsenseIsCalledDamaged) {
  for (const char* text : {"", "[]", R"({"a":[[5,1]]})", R"({"a":[[0,1],[1,1,1]]})",
                           R"({"a":[[0,"x"]]})", R"({"a":[[]]})"}) {
    Save save;
    EXPECT_THROW(apply_save_changes(text, save), DamagedSave) << text;
  }
  EXPECT_THROW(read_events(R"([[0,1,0,"",[],[],[4]]])", {}), DamagedSave);
}

class StoredSpies : public testing::Test {
 protected:
  StoredSpies() {
    play_randomly(*ruleset, disk.header, 4, [&](auto*, const auto&, const Advance& next) {
      disk.steps.push_back(next.record);
      last = next.state;
    });
    disk.header.phase = Phase::kFinished;
    disk.header.winner = last.progress.result->winner;
    while (read_rolls(disk.steps.at(rolled).rolls).empty()) ++rolled;
  }

  Verification verdict() const { return verify_match(*ruleset, disk.header, disk.reader()); }

  /// As someone would who knows the format.
  void mend_the_chain() {
    Digest chain = chain_start(disk.header);
    for (StepRecord& step : disk.steps) chain = step.chain = chain_link(chain, step);
  }

  std::shared_ptr<const Ruleset> ruleset = spies::ruleset({{"rounds", 40}});
  FakeDisk disk{full_header(*ruleset)};
  MatchState last;
  std::uint32_t rolled = 0;  ///< The first step with dice.
};

TEST_F(StoredSpies, AnUntouchedMatchVerifiesWithEveryStepRerun) {
  EXPECT_EQ(verdict().fault, std::nullopt);
  EXPECT_EQ(verdict().rerun, disk.steps.size());
  EXPECT_GT(verdict().rolls, 0U);
  EXPECT_GT(std::ranges::count_if(disk.steps, &StepRecord::checkpoint), 1);
}

TEST(Checkpoints, WaitUntilTheStepsSinceTheLastOutweighIt) {
  const auto ruleset = spies::ruleset({{"rounds", 100}});
  const Header header = full_header(*ruleset);
  MatchState state = set_up(*ruleset, header, 0).state;
  state.stored.checkpoint = 10'000;
  std::size_t since = 0;
  while (!state.progress.result) {
    const auto seat = static_cast<Seat>(state.step % spies::kSeats);
    Advance next =
        advance(*ruleset, header, state, answer_for(state, seat, Commands(), Input::kList, 0))
            .value();
    if (next.record.checkpoint) break;
    since += next.record.changes.size() + next.record.commands.size();
    state = std::move(next.state);
  }
  EXPECT_GT(state.step, 66U);
  EXPECT_THAT(since, testing::AllOf(testing::Ge(10'000U), testing::Lt(11'000U)));
}

TEST_F(StoredSpies, AChangeToAnyFieldOfAStepIsNamed) {
  const StepRecord honest = disk.steps[rolled];
  const std::vector<std::function<void(StepRecord&)>> edits{
      [](auto& step) { ++step.at; },
      [](auto& step) { step.seat = Seat{9}; },
      [](auto& step) { ++step.decision; },
      [](auto& step) { step.submission_id += "x"; },
      [](auto& step) { step.commands += " "; },
      [](auto& step) { step.outcomes = "[]"; },
      [](auto& step) { step.rolls = "[]"; },
      [](auto& step) { step.events = "[]"; },
      [](auto& step) { step.changes = "{}"; },
      [](auto& step) { ++step.round; },
      [](auto& step) { ++step.waiting; },
      [](auto& step) { ++step.rules_version; }};
  for (const auto& edit : edits) {
    edit(disk.steps[rolled] = honest);
    const Verification found = verdict();
    EXPECT_NE(found.fault, std::nullopt);
    EXPECT_EQ(found.steps, rolled);
  }
}

TEST_F(StoredSpies, AnAlteredRollIsFoundEvenWithTheChainMended) {
  auto rolls = read_rolls(disk.steps[rolled].rolls);
  rolls[0].value = rolls[0].value % 6 + 1;
  disk.steps[rolled].rolls = write_rolls(rolls);
  mend_the_chain();
  EXPECT_THAT(verdict().fault, Optional(HasSubstr("but the seed gives")));
}

TEST_F(StoredSpies, AnAlteredCommandOrStateIsFoundEvenWithTheChainMended) {
  const FakeDisk honest = disk;
  disk.steps[rolled].commands = write_commands(spies::walk_to(99));
  mend_the_chain();
  EXPECT_THAT(verdict().fault, Optional(HasSubstr("The rules refuse its list")));

  disk = honest;
  disk.steps[rolled].changes.insert(disk.steps[rolled].changes.size() - 1, R"(,"turn":[[0,39]])");
  mend_the_chain();
  EXPECT_THAT(verdict().fault, Optional(HasSubstr("another state")));
}

TEST_F(StoredSpies, ALostStepOrAnotherSeedOrWinnerIsFound) {
  const FakeDisk honest = disk;
  disk.steps.pop_back();
  EXPECT_THAT(verdict().fault, Optional(HasSubstr("missing")));
  (disk = honest).steps.erase(disk.steps.begin() + 3);
  EXPECT_EQ(verdict().steps, 3U);
  ++(disk = honest).header.seed[0];
  EXPECT_EQ(verdict().steps, 0U);
  (disk = honest).header.winner = "nobody";
  EXPECT_THAT(verdict().fault, Optional(HasSubstr("winner")));
}

TEST_F(StoredSpies, StepsOfOlderRulesStillLoadAndAreCheckedButNotRerun) {
  GameEntry newer = spies::entry();
  newer.rules_version = newer.state_version = 2;
  ruleset = std::make_shared<const Ruleset>(newer, ruleset->edition, disk.header.settings);
  EXPECT_EQ(verdict().fault, std::nullopt);
  EXPECT_EQ(verdict().rerun, 0U);
  const MatchState loaded = load_match(*ruleset, disk.reader());
  EXPECT_EQ(loaded.encode(), last.encode());
  EXPECT_EQ(loaded.checkpoint, std::nullopt);
}

TEST_F(StoredSpies, AStepOfANewerFormatIsRefusedAndADamagedOneIsNotLoaded) {
  disk.steps.back().changes = "{}";
  EXPECT_THROW(load_match(*ruleset, disk.reader()), DamagedSave);
  disk.steps.back().state_version = 2;
  mend_the_chain();
  EXPECT_THAT(error_of([&] { load_match(*ruleset, disk.reader()); }), HasSubstr("newer Redoubt"));
}

TEST_F(StoredSpies, HistoryComesInPagesThatEachStandAlone) {
  HistoryQuery query{Seat{1}, 0, true};
  int pages = 0;
  for (bool more = true; more; ++pages) {
    const pb::History page = history_page(*ruleset, disk.reader(), query);
    View view;
    for (const pb::Delta& delta : page.deltas()) {
      apply_changes(delta.changes(), view);
      ASSERT_EQ(delta.revision(), ++query.after);
      ASSERT_EQ(delta.hash(), hash_of(view));
    }
    more = page.more();
  }
  EXPECT_EQ(pages, 2);
  EXPECT_EQ(query.after, last.feed(Seat{1}).counters.revision);
}

}  // namespace
}  // namespace redoubt
