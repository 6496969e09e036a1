// Chooses among a bot's plans by playing the real rules on guesses of what is hidden.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>

#include "server/rules/game.hpp"

namespace redoubt {

/// How hard a level thinks. Work is counted, never timed, so that a seed reproduces a match.
struct Foresight {
  int plans = 1;    ///< How many lists it draws up. With one there is nothing to choose.
  int horizon = 0;  ///< How far it plays each on, in the game's own measure.
  int work = 0;     ///< For one decision, in the units of `work_of`.
};

// clang-format off
/// What a game tells the search, for one decision.
template <class I, class G>
concept Imagination = requires(const I& imagination, const typename G::State& state,
                               const typename G::Knowledge& knowledge, Random& random) {
  // The list that any seat is expected to give.
  { imagination.expected_list(knowledge, random) } -> std::same_as<Commands>;
  { imagination.is_far_enough(state) } -> std::same_as<bool>;
  // More is better for the seat that is thinking.
  { imagination.score_of(state) } -> std::same_as<std::int64_t>;
  // What one step from this state costs. At least 1.
  { imagination.work_of(state) } -> std::same_as<std::int64_t>;
};
// clang-format on

/// Dice that have nothing to do with the match's. Under one `luck`, the same fight gets the same
/// rolls whichever plan led to it, so that plans differ by merit and less by chance.
Dice imagined_dice(std::uint64_t luck);

/// Every plan is tried on the same guesses. The worse half is then dropped, until one is left.
template <GuessingGame G, Imagination<G> I>
class Lookahead {
 public:
  Lookahead(const G& game, const I& imagination, const typename G::Knowledge& known, Seat seat)
      : game_(game), imagination_(imagination), known_(known), seat_(seat) {}

  /// The plans must be valid. Among equals, or if the work allows no trial, the first is taken.
  Commands best_of(std::vector<Commands> plans, std::int64_t work, Random& random) {
    std::vector<Contender> contenders;
    for (Commands& plan : plans) {
      if (std::ranges::find(contenders, plan, &Contender::plan) == contenders.end()) {
        contenders.push_back({std::move(plan)});
      }
    }
    work_left_ = work;
    while (contenders.size() > 1) {
      const auto heats_left = static_cast<std::int64_t>(std::bit_width(contenders.size() - 1));
      const std::int64_t kept_back = work_left_ - work_left_ / heats_left;
      bool has_work = true;
      while (has_work && work_left_ > kept_back) has_work = try_each(contenders, random);
      std::ranges::stable_sort(contenders, std::greater{}, &Contender::total);
      contenders.resize(has_work && work_left_ > 0 ? (contenders.size() + 1) / 2 : 1);
    }
    return std::move(contenders.front().plan);
  }

 private:
  using State = typename G::State;

  struct Contender {
    Commands plan;
    std::int64_t total = 0;
  };

  /// False, and no score counts, if the work runs out first.
  bool try_each(std::vector<Contender>& contenders, Random& random) {
    const State guess = game_.guess(known_, random);
    const std::uint64_t luck = random.next();
    std::vector<std::int64_t> scores;
    scores.reserve(contenders.size());
    for (const Contender& contender : contenders) {
      const std::optional<std::int64_t> score = play_on(guess, contender.plan, luck);
      if (!score) return false;
      scores.push_back(*score);
    }
    for (std::size_t at = 0; at < scores.size(); ++at) contenders[at].total += scores[at];
    return true;
  }

  std::optional<std::int64_t> play_on(State state, const Commands& plan, std::uint64_t luck) {
    Dice dice = imagined_dice(luck);
    for (bool is_first = true; is_first || !imagination_.is_far_enough(state); is_first = false) {
      const Progress progress = game_.progress(state);
      if (progress.result) break;
      work_left_ -= imagination_.work_of(state);
      if (work_left_ < 0) return std::nullopt;
      std::vector<Submission> lists;
      lists.reserve(progress.pending.size());
      for (const Pending& pending : progress.pending) {
        Random whim(luck + (std::uint64_t{progress.round} << 8U) + index_of(pending.seat));
        lists.push_back({pending.seat, is_first && pending.seat == seat_
                                           ? plan
                                           : imagination_.expected_list(
                                                 game_.knowledge(state, pending.seat), whim)});
      }
      state = game_.resolve(state, lists, dice).state;
    }
    return imagination_.score_of(state);
  }

  const G& game_;
  const I& imagination_;
  const typename G::Knowledge& known_;
  Seat seat_;
  std::int64_t work_left_ = 0;
};

/// `draw_up(number)` gives a valid list; number 0 is what the bot would play without looking ahead.
template <GuessingGame G, Imagination<G> I>
Commands look_ahead(const G& game, const I& imagination, const typename G::Knowledge& known,
                    const Foresight& foresight, Random& random,
                    const std::function<Commands(int)>& draw_up) {
  std::vector<Commands> plans;
  plans.reserve(static_cast<std::size_t>(foresight.plans));
  for (int number = 0; number < foresight.plans; ++number) plans.push_back(draw_up(number));
  return Lookahead<G, I>(game, imagination, known, known.viewer)
      .best_of(std::move(plans), foresight.work, random);
}

/// The value, up to `percent` larger or smaller. It makes a bot's other plans differ.
int varied(int value, int percent, Random& random);

}  // namespace redoubt
