#include "server/testing/game_suite.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "common/system/installation.hpp"
#include "common/view/changes.hpp"
#include "common/view/hash.hpp"
#include "common/view/wire.hpp"
#include "server/library/game_checks.hpp"
#include "server/library/library.hpp"
#include "server/match/history.hpp"
#include "server/match/replay.hpp"
#include "server/match/step_json.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/simulation/random_play.hpp"

namespace redoubt {

void PrintTo(const Subject& subject, std::ostream* out) {
  *out << subject.game.key << (subject.board.empty() ? "" : "_") << subject.board;
}

namespace {

/// A game whose matches are short plays more of them, until a test has seen enough.
constexpr std::uint64_t kLastSeed = 200;

std::shared_ptr<const Ruleset> ruleset_for(const Subject& subject) {
  if (subject.make_ruleset) return subject.make_ruleset();
  Library library({subject.game});
  library.load_shipped(shipped_data());
  auto made = library.for_new_match(std::string(subject.game.key), subject.board, subject.settings);
  if (!made) throw std::invalid_argument(made.error().reason);
  return *made;
}

void play(const Ruleset& ruleset, std::uint64_t seed, const StepWatcher& watch) {
  SCOPED_TRACE("seed " + std::to_string(seed));
  play_randomly(ruleset, full_header(ruleset, seed), seed, watch);
}

/// Shows `watch` each list with the state in which it was chosen.
void play_lists(
    const Ruleset& ruleset, std::uint64_t seed,
    const std::function<void(const MatchState&, const Submission&, const Advance&)>& watch) {
  play(ruleset, seed, [&](const MatchState* before, const Submission& list, const Advance& next) {
    if (before != nullptr && !testing::Test::HasFailure()) watch(*before, list, next);
  });
}

/// In a game whose lists can be stopped by what they uncover, whether this one was.
bool was_interrupted(const pb::Catalogue& catalogue, const MatchState& before,
                     const Advance& next) {
  const auto kind = static_cast<int>(before.progress.pending[0].kind);
  const auto is_done = [&](const Outcome& outcome) {
    return catalogue.outcomes(static_cast<int>(outcome.kind)).key() == "done";
  };
  return catalogue.decisions(kind).has_returned() && !std::ranges::all_of(next.outcomes, is_done);
}

/// For a game that claims to have no secrets.
void expect_nothing_hidden(const Ruleset& ruleset) {
  play(ruleset, 13, [&](auto*, const Submission&, const Advance& next) {
    constexpr auto kAdvice = "The game hides something, so its Subject needs a `fog`.";
    const Position& position = *next.state.position;
    ASSERT_TRUE(position.present(kSpectator) == position.present(kReferee)) << kAdvice;
    for (const Announcement& each : read_events(next.record.events, read_rolls(next.record.rolls)))
      ASSERT_TRUE(each.reaches(kSpectator)) << kAdvice;
  });
}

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

}  // namespace

TEST_P(AnyGame, KeepsItsInvariantsTellsOfEveryRollAndEnds) {
  const auto ruleset = ruleset_for(GetParam());
  check_setup(*ruleset);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    std::optional<Result> result;
    play(*ruleset, seed, [&](auto*, const Submission&, const Advance& next) {
      ASSERT_EQ(next.state.position->broken_invariant(), std::nullopt);
      check_tables(*ruleset, next.state.position->encode());
      const auto rolls = read_rolls(next.record.rolls);
      for (const Roll& roll : rolls) {
        ASSERT_LT(roll.stream.purpose, ruleset->catalogue().purposes_size())
            << "A roll's purpose is not in the catalogue.";
      }
      std::vector<Roll> told;
      for (const Announcement& each : read_events(next.record.events, rolls)) {
        ASSERT_THAT(ruleset->lexicon.describe(each.event), testing::Not(testing::HasSubstr("?")));
        if (each.reaches(kReferee))
          told.insert(told.end(), each.event.rolls.begin(), each.event.rolls.end());
      }
      ASSERT_TRUE(std::ranges::is_permutation(told, rolls))
          << "Each roll belongs in exactly one event that is not an echo.";
      result = next.state.progress.result;
    });
    EXPECT_THAT(result->winners, testing::Not(testing::IsEmpty()));
  }
}

TEST_P(AnyGame, ReloadsAtEveryStepAsItWasAndPlaysOnTheSame) {
  const auto ruleset = ruleset_for(GetParam());
  StepReplay replay(*ruleset);
  MatchState loaded;
  play(*ruleset, 6, [&](const MatchState* before, const Submission& list, const Advance& next) {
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
  const auto ruleset = ruleset_for(GetParam());
  std::vector<View> views(ruleset->seats() + 1);
  std::vector<std::vector<pb::Delta>> sent(views.size());
  FakeDisk disk;
  play(*ruleset, 7, [&](auto*, const Submission&, const Advance& next) {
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
  const std::size_t seat = std::min<std::size_t>(1, ruleset->seats() - 1);
  const pb::History history =
      history_page(*ruleset, disk.reader(), {static_cast<Seat>(seat), 0, true});
  ASSERT_GT(history.deltas_size(), std::min<std::ptrdiff_t>(10, std::ssize(sent[seat]) - 1));
  for (int i = 0; i < history.deltas_size(); ++i) {
    ASSERT_EQ(history.deltas(i).SerializeAsString(),
              sent[seat][static_cast<std::size_t>(i)].SerializeAsString());
  }
}

TEST_P(AnyGame, DoesWhatItsPreviewShowedWhenThereAreNoDiceAndNoSurprise) {
  const auto ruleset = ruleset_for(GetParam());
  const bool is_ever_certain = !GetParam().resolves_in_stages && !GetParam().always_rolls;
  int compared = 0;
  // A game in which little is certain needs more matches.
  for (std::uint64_t seed = 8;
       seed <= 10 || (is_ever_certain && compared <= 30 && seed < kLastSeed); ++seed) {
    play_lists(
        *ruleset, seed, [&](const MatchState& before, const Submission& list, const Advance& next) {
          const auto plan = before.position->outlook(list.seat)->plan(list.commands);
          ASSERT_TRUE(plan && !plan->unfinished);
          // A note, unless it is a caption, is the game saying that the result is not certain.
          const auto is_doubt = [](const Note& note) { return !note.caption_of; };
          if (GetParam().resolves_in_stages || list.commands.empty() || next.outcomes.empty() ||
              next.record.rolls != "[]" || std::ranges::any_of(plan->notes, is_doubt) ||
              was_interrupted(ruleset->catalogue(), before, next))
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
  EXPECT_TRUE(!is_ever_certain || compared > 30)
      << "Only " << compared
      << " lists had a certain result. Should the Subject set `always_rolls`?";
}

TEST_P(AnyGame, AcceptsEveryOptionThatItOffers) {
  const auto ruleset = ruleset_for(GetParam());
  Random random(1);
  const auto places = static_cast<std::size_t>(ruleset->edition->board->places_size());
  int tried = 0;
  const auto try_options = [&](const MatchState& before, const Submission& list, const Advance&) {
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
  };
  for (std::uint64_t seed = 11; tried <= 50 && seed < kLastSeed && !HasFailure(); ++seed)
    play_lists(*ruleset, seed, try_options);
  EXPECT_GT(tried, 50);
}

TEST_P(AnyGame, HasABotThatFinishesAnyDraftAndGuessesStatesThatFitWhatItKnows) {
  const auto ruleset = ruleset_for(GetParam());
  Random random(2);
  play_lists(*ruleset, 12, [&](const MatchState& before, const Submission& list, const Advance&) {
    const auto outlook = before.position->outlook(list.seat);
    const Draft draft = Draft(list.commands).first(random.below(list.commands.size() + 1));
    ASSERT_EQ(outlook->validate(outlook->advise(draft, "medium", random)), std::nullopt);
    const auto guess = outlook->guess(random);
    if (!guess) return;
    ASSERT_EQ(guess->broken_invariant(), std::nullopt);
    ASSERT_EQ(guess->outlook(list.seat)->present(), outlook->present());
  });
}

TEST_P(AnyGame, HasBotsOfEveryLevelThatFinishADraftAndFollowTheirSeed) {
  const auto ruleset = ruleset_for(GetParam());
  // Looking ahead is expensive, so the levels take turns at a few of the decisions.
  constexpr std::uint32_t kStepsApart = 3;
  const auto& levels = ruleset->catalogue().levels();
  int asked = 0;
  play_lists(*ruleset, 15, [&](const MatchState& before, const Submission& list, const Advance&) {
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
  const auto ruleset = ruleset_for(GetParam());
  if (!GetParam().fog) return expect_nothing_hidden(*ruleset);
  SecrecyReport total;
  const auto is_enough = [&] {
    return total.compared_at_rest > 150 && total.compared_after_a_step > 100 &&
           (!GetParam().resolves_in_stages || total.compared_while_sealed > 15);
  };
  for (std::uint64_t seed = 13; seed <= 14 || (!is_enough() && seed < kLastSeed); ++seed) {
    const SecrecyReport report = test_secrecy(ruleset, GetParam().fog, seed);
    ASSERT_FALSE(report.leak) << *report.leak;
    total.compared_at_rest += report.compared_at_rest;
    total.compared_after_a_step += report.compared_after_a_step;
    total.compared_while_sealed += report.compared_while_sealed;
  }
  EXPECT_TRUE(is_enough()) << "The fog reading gave too few twins: " << total.compared_at_rest
                           << " at rest, " << total.compared_after_a_step << " after a step and "
                           << total.compared_while_sealed << " with a sealed list.";
}

}  // namespace redoubt
