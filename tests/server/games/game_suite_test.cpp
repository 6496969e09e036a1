// What every game must pass, on seeded random play. A new game adds one line to `subjects`.
#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "common/system/installation.hpp"
#include "common/view/changes.hpp"
#include "common/view/hash.hpp"
#include "common/view/wire.hpp"
#include "server/games/games.hpp"
#include "server/library/library.hpp"
#include "server/match/history.hpp"
#include "server/match/replay.hpp"
#include "server/match/step_json.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/simulation/random_play.hpp"
#include "tests/server/games/secrecy.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/spies.hpp"

namespace redoubt {
namespace {

struct Subject {
  std::string game;
  FogReading fog;
  std::string board;        ///< Empty for the default.
  std::size_t matches = 1;  ///< How many of its matches make as much play as one long one.
  Settings settings;
  /// If so, a preview shows the orders as given, and not where the round will leave the pieces.
  bool resolves_in_stages = false;
};

std::vector<Subject> subjects() {
  return {{"invasion", disguise_invasion},
          {"invasion", disguise_invasion, "tutorial", 5},
          {"frontier",
           disguise_frontier,
           "",
           1,
           {{"factions", 3},
            {"shape", 0},
            {"columns", 16},
            {"rows", 16},
            {"least_region", 12},
            {"most_region", 24},
            {"rounds", 14}}},
          {"skirmish", disguise_skirmish},
          {"starfall",
           disguise_starfall,
           "",
           1,
           {{"empires", 3}, {"width", 70}, {"height", 60}, {"most_planets", 3}, {"rounds", 14}},
           true},
          {"spies", disguise_spies}};
}

void PrintTo(const Subject& subject, std::ostream* out) {
  *out << subject.game << (subject.board.empty() ? "" : "_") << subject.board;
}

class AnyGame : public testing::TestWithParam<Subject> {
 protected:
  void play(std::uint64_t seed, const StepWatcher& watch) const {
    SCOPED_TRACE("seed " + std::to_string(seed));
    play_randomly(*ruleset, full_header(*ruleset, seed), seed, watch);
  }

  /// These seeds, and more like them on a board whose matches are short.
  static std::vector<std::uint64_t> seeds(std::initializer_list<std::uint64_t> first) {
    std::vector<std::uint64_t> all(first);
    const std::size_t wanted = first.size() * GetParam().matches;
    while (all.size() < wanted) all.push_back(all[all.size() - first.size()] + 100);
    return all;
  }

  /// Shows `watch` each list with the state in which it was chosen.
  void play_lists(std::uint64_t seed,
                  const std::function<void(const MatchState&, const Submission&, const Advance&)>&
                      watch) const {
    play(seed, [&](const MatchState* before, const Submission& list, const Advance& next) {
      if (before != nullptr && !HasFailure()) watch(*before, list, next);
    });
  }

  /// In a game whose lists can be stopped by what they uncover, whether this one was.
  bool was_interrupted(const MatchState& before, const Advance& next) const {
    const auto kind = static_cast<int>(before.progress.pending[0].kind);
    const auto is_done = [&](const Outcome& outcome) {
      return ruleset->catalogue().outcomes(static_cast<int>(outcome.kind)).key() == "done";
    };
    return ruleset->catalogue().decisions(kind).has_returned() &&
           !std::ranges::all_of(next.outcomes, is_done);
  }

  const std::shared_ptr<const Ruleset> ruleset =
      GetParam().game == "spies"
          ? spies::ruleset({{"rounds", 30}})
          : shipped_ruleset(GetParam().game, GetParam().settings, GetParam().board);
};

template <class Entry>
bool is_in_order(const std::vector<Entry>& entries) {
  return std::ranges::adjacent_find(entries, std::greater_equal(), &Entry::id) == entries.end();
}

std::vector<std::pair<PieceId, PlaceId>> places_of(const View& view, Seat seat) {
  std::vector<std::pair<PieceId, PlaceId>> own;
  for (const PieceView& piece : view.pieces) {
    if (piece.owner == seat) own.emplace_back(piece.id, piece.place);
  }
  return own;
}

TEST(GameSuite, CoversEveryShippedGame) {
  for (const GameEntry& game : built_in_games()) {
    EXPECT_THAT(subjects(), testing::Contains(testing::Field(&Subject::game, game.key)));
  }
}

TEST(GameSuite, CoversEveryShippedBoard) {
  Library library(built_in_games());
  library.load_shipped(shipped_data());
  std::set<Digest> covered;
  for (const Subject& subject : subjects()) {
    if (const auto ruleset = library.for_new_match(subject.game, subject.board, {})) {
      covered.insert((*ruleset)->edition->hash);
    }
  }
  EXPECT_EQ(covered.size(), library.offers().size());
}

TEST_P(AnyGame, KeepsItsInvariantsTellsOfEveryRollAndEnds) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    std::optional<Result> result;
    play(seed, [&](auto*, const Submission&, const Advance& next) {
      ASSERT_EQ(next.state.position->broken_invariant(), std::nullopt);
      const auto rolls = read_rolls(next.record.rolls);
      std::vector<Roll> told;
      for (const Announcement& each : read_events(next.record.events, rolls)) {
        ASSERT_THAT(ruleset->lexicon.describe(each.event), testing::Not(testing::HasSubstr("?")));
        if (each.reaches(kReferee))
          told.insert(told.end(), each.event.rolls.begin(), each.event.rolls.end());
      }
      ASSERT_TRUE(std::ranges::is_permutation(told, rolls));
      result = next.state.progress.result;
    });
    EXPECT_THAT(result->winners, testing::Not(testing::IsEmpty()));
  }
}

TEST_P(AnyGame, ReloadsAtEveryStepAsItWasAndPlaysOnTheSame) {
  Replay replay(*ruleset);
  MatchState loaded;
  play(6, [&](const MatchState* before, const Submission& list, const Advance& next) {
    if (before != nullptr) {
      const StepRecord& step = next.record;
      ASSERT_EQ(advance(*ruleset, full_header(*ruleset, 6), loaded,
                        {list, step.decision, step.submission_id, step.at})
                    ->record,
                step);
    }
    replay.apply(next.record);
    loaded = replay.state();
    present_feeds(loaded);
    ASSERT_EQ(loaded.encode(), next.state.encode());
    for (std::size_t i = 0; i < loaded.feeds.size(); ++i)
      ASSERT_EQ(loaded.feeds[i].view(), next.state.feeds[i].view());
  });
}

TEST_P(AnyGame, SendsDeltasThatAddUpToItsSnapshotsAndItsHistory) {
  std::vector<View> views(ruleset->seats() + 1);
  std::vector<std::vector<pb::Delta>> sent(views.size());
  FakeDisk disk;
  play(7, [&](auto*, const Submission&, const Advance& next) {
    disk.steps.push_back(next.record);
    for (std::size_t i = 0; i < views.size(); ++i) {
      if (next.deltas[i])
        apply_changes(sent[i].emplace_back(next.deltas[i]->delta()).changes(), views[i]);
      const View fresh = next.state.view_for(next.state.viewer_of(i));
      ASSERT_TRUE(is_in_order(fresh.places) && is_in_order(fresh.pieces) &&
                  is_in_order(fresh.counters) && is_in_order(fresh.panels));
      ASSERT_EQ(views[i], fresh);
      ASSERT_EQ(hash_of(views[i]), sent[i].back().hash());
    }
  });
  const pb::History history = history_page(*ruleset, disk.reader(), {Seat{1}, 0, true});
  ASSERT_GT(history.deltas_size(), 10);
  for (int i = 0; i < history.deltas_size(); ++i) {
    ASSERT_EQ(history.deltas(i).SerializeAsString(),
              sent[1][static_cast<std::size_t>(i)].SerializeAsString());
  }
}

TEST_P(AnyGame, DoesWhatItsPreviewShowedWhenThereAreNoDiceAndNoSurprise) {
  if (GetParam().resolves_in_stages) GTEST_SKIP() << "Its own tests check its forecast instead.";
  int compared = 0;
  // A game in which little is certain needs more matches.
  for (std::uint64_t seed = 8; seed <= 10 || (compared <= 30 && seed < 50); ++seed) {
    play_lists(seed, [&](const MatchState& before, const Submission& list, const Advance& next) {
      const auto plan = before.position->outlook(list.seat)->plan(list.commands);
      ASSERT_TRUE(plan && !plan->unfinished);
      // A note, unless it is a caption, is the game saying that the result is not certain.
      const auto is_doubt = [](const Note& note) { return !note.caption_of; };
      if (list.commands.empty() || next.outcomes.empty() || next.record.rolls != "[]" ||
          std::ranges::any_of(plan->notes, is_doubt) || was_interrupted(before, next))
        return;
      ++compared;
      const View& outcome = *next.state.feed(list.seat).board;
      const auto is_in_sight = [&](PlaceId place) {
        const PlaceView* seen = find_entry(before.feed(list.seat).board->places, place);
        return seen != nullptr && seen->sight == Sight::kInSight;
      };
      ASSERT_EQ(places_of(plan->projected, list.seat), places_of(outcome, list.seat))
          << "step " << before.step;
      for (const Command& command : list.commands) {
        for (const PlaceId place : command.places) {
          if (!is_in_sight(place)) continue;
          ASSERT_EQ(find_entry(plan->projected.places, place)->owner,
                    find_entry(outcome.places, place)->owner);
        }
      }
    });
  }
  EXPECT_GT(compared, 30);
}

TEST_P(AnyGame, AcceptsEveryOptionThatItOffers) {
  Random random(1);
  const auto places = static_cast<std::size_t>(ruleset->edition->board->places_size());
  int tried = 0;
  play_lists(11, [&](const MatchState& before, const Submission& list, const Advance&) {
    const auto outlook = before.position->outlook(list.seat);
    const Draft draft = Draft(list.commands).first(random.below(list.commands.size() + 1));
    const bool was_valid = !outlook->validate(draft);
    const auto ready = outlook->options(draft, {})->ready;
    std::vector<std::vector<PieceId>> selections{{}};
    if (!ready.empty()) {
      const std::size_t at = random.below(ready.size());
      selections.push_back({ready[at]});
      selections.push_back({ready[at], ready[(at + 1) % ready.size()], random.pick(ready)});
    }
    for (const auto& selection : selections) {
      Selection pointing(selection);
      pointing.aim = static_cast<PlaceId>(random.below(places));
      pointing.place = static_cast<PlaceId>(random.below(places));
      const auto options = outlook->options(draft, pointing)->options;
      ASSERT_TRUE(selection.size() != 1 || !options.empty()) << "A ready piece has no option.";
      for (const Option& option : options) {
        ASSERT_EQ(option.commands.empty(), !option.unavailable.empty()) << option.label;
        if (option.commands.empty()) continue;
        Commands longer(draft.begin(), draft.end());
        longer.insert(longer.end(), option.commands.begin(), option.commands.end());
        const auto plan = outlook->plan(longer);
        ASSERT_TRUE(plan) << plan.error().reason;
        ASSERT_EQ(plan->unfinished, outlook->validate(longer));
        ASSERT_TRUE(!was_valid || option.provisional || !plan->unfinished)
            << plan->unfinished->reason;
        ++tried;
      }
    }
  });
  EXPECT_GT(tried, 50);
}

TEST_P(AnyGame, HasABotThatFinishesAnyDraftAndGuessesStatesThatFitWhatItKnows) {
  Random random(2);
  play_lists(12, [&](const MatchState& before, const Submission& list, const Advance&) {
    const auto outlook = before.position->outlook(list.seat);
    const Draft draft = Draft(list.commands).first(random.below(list.commands.size() + 1));
    ASSERT_EQ(outlook->validate(outlook->advise(draft, "medium", random)), std::nullopt);
    const auto guess = outlook->guess(random);
    ASSERT_EQ(guess->broken_invariant(), std::nullopt);
    ASSERT_EQ(guess->outlook(list.seat)->present(), outlook->present());
  });
}

TEST_P(AnyGame, HasBotsOfEveryLevelThatFinishADraftAndFollowTheirSeed) {
  // Looking ahead is dear, so the levels take turns at a few of the decisions.
  constexpr std::uint32_t kStepsApart = 3;
  const auto& levels = ruleset->catalogue().levels();
  int asked = 0;
  play_lists(15, [&](const MatchState& before, const Submission& list, const Advance&) {
    if (before.step % kStepsApart != 0 || asked == 4 * levels.size()) return;
    const std::string& level = levels[asked++ % levels.size()];
    const auto outlook = before.position->outlook(list.seat);
    const auto advice = [&] {
      Random random(before.step);
      return outlook->advise(Draft(list.commands).first(list.commands.size() / 2), level, random);
    };
    const Commands commands = advice();
    ASSERT_EQ(outlook->validate(commands), std::nullopt) << level;
    ASSERT_EQ(advice(), commands) << level;
  });
  EXPECT_GE(asked, levels.size());
}

TEST_P(AnyGame, KeepsItsSecrets) {
  SecrecyReport total;
  for (const std::uint64_t seed : seeds({13, 14})) {
    const SecrecyReport report = test_secrecy(ruleset, GetParam().fog, seed);
    ASSERT_FALSE(report.leak) << *report.leak;
    total.compared_at_rest += report.compared_at_rest;
    total.compared_after_a_step += report.compared_after_a_step;
    total.compared_while_sealed += report.compared_while_sealed;
  }
  EXPECT_GT(total.compared_at_rest, 150);
  EXPECT_GT(total.compared_after_a_step, 100);
  if (GetParam().resolves_in_stages) {
    EXPECT_GT(total.compared_while_sealed, 15);
  }
}

INSTANTIATE_TEST_SUITE_P(Games, AnyGame, testing::ValuesIn(subjects()));

TEST(GameSuite, TheSecrecyTestCatchesEachKindOfLeak) {
  for (std::int64_t leak = spies::kNone + 1; leak < spies::kLeaks; ++leak) {
    EXPECT_TRUE(
        test_secrecy(spies::ruleset({{"rounds", 30}, {"leak", leak}}), disguise_spies, 13).leak)
        << "leak " << leak;
  }
}

}  // namespace
}  // namespace redoubt
