// The one adapter from a typed Game to Rules, Position and Outlook.
#pragma once

#include <memory>
#include <utility>

#include "server/rules/rules.hpp"

namespace redoubt {

template <Game G>
class ErasedPosition;

template <Game G>
Step erased_step(const std::shared_ptr<const G>& game, Resolution<typename G::State> resolution) {
  return {std::make_shared<ErasedPosition<G>>(game, std::move(resolution.state)),
          std::move(resolution.outcomes), std::move(resolution.events), resolution.stirred};
}

template <Game G>
class ErasedOutlook final : public Outlook {
 public:
  ErasedOutlook(std::shared_ptr<const G> game, typename G::Knowledge knowledge)
      : game_(std::move(game)), knowledge_(std::move(knowledge)) {}

  View present() const override { return game_->present(knowledge_); }

  std::optional<Refusal> validate(Draft draft) const override {
    return game_->validate(knowledge_, draft);
  }

  OrRefusal<Plan<View>> plan(Draft draft) const override {
    auto plan = game_->plan(knowledge_, draft);
    if (!plan) return tl::unexpected(std::move(plan.error()));
    return Plan<View>{game_->present(plan->projected), std::move(plan->notes),
                      std::move(plan->unfinished)};
  }

  OrRefusal<Options> options(Draft draft, Selection selection) const override {
    return game_->options(knowledge_, draft, selection);
  }

  Commands default_orders() const override { return game_->default_orders(knowledge_); }

  Commands advise(Draft draft, std::string_view level, Random& random) const override {
    return game_->advise(knowledge_, draft, level, random);
  }

  std::shared_ptr<const Position> guess(Random& random) const override {
    if constexpr (GuessingGame<G>) {
      return std::make_shared<ErasedPosition<G>>(game_, game_->guess(knowledge_, random));
    } else {
      return nullptr;
    }
  }

  std::optional<Foreseen<std::shared_ptr<const Outlook>>> ahead() const override {
    if constexpr (ForeseeingGame<G>) {
      if (auto later = game_->ahead(knowledge_))
        return {{std::make_shared<ErasedOutlook>(game_, std::move(later->known)), later->kind}};
    }
    return std::nullopt;
  }

 private:
  std::shared_ptr<const G> game_;
  typename G::Knowledge knowledge_;
};

template <Game G>
class ErasedPosition final : public Position {
 public:
  ErasedPosition(std::shared_ptr<const G> game, typename G::State state)
      : game_(std::move(game)), state_(std::move(state)) {}

  Progress progress() const override { return game_->progress(state_); }

  std::shared_ptr<const Outlook> outlook(Seat viewer) const override {
    return std::make_shared<ErasedOutlook<G>>(game_, game_->knowledge(state_, viewer));
  }

  View present(Seat viewer) const override {
    return game_->present(game_->knowledge(state_, viewer));
  }

  Step resolve(std::span<const Submission> submissions, Dice& dice) const override {
    return erased_step(game_, game_->resolve(state_, submissions, dice));
  }

  Save encode() const override { return game_->encode(state_); }

  std::optional<std::string> broken_invariant() const override {
    return game_->broken_invariant(state_);
  }

 private:
  std::shared_ptr<const G> game_;
  typename G::State state_;
};

template <Game G>
class ErasedRules final : public Rules {
 public:
  explicit ErasedRules(std::shared_ptr<const G> game) : game_(std::move(game)) {}

  const pb::Catalogue& catalogue() const override { return game_->catalogue(); }

  Step setup(Dice& dice) const override { return erased_step(game_, game_->setup(dice)); }

  std::shared_ptr<const Position> decode(const Save& save) const override {
    return std::make_shared<ErasedPosition<G>>(game_, game_->decode(save));
  }

 private:
  std::shared_ptr<const G> game_;
};

/// Builds the game from the arguments and erases it.
template <Game G, class... Argument>
std::shared_ptr<const Rules> make_rules(Argument&&... arguments) {
  return std::make_shared<ErasedRules<G>>(
      std::make_shared<const G>(std::forward<Argument>(arguments)...));
}

}  // namespace redoubt
