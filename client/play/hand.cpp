#include "client/play/hand.hpp"

#include <algorithm>

namespace redoubt {

void Hand::tap(std::optional<PieceId> piece, PlaceId place, bool extends) {
  waiting_.emplace_back([=, this] { tap_now(piece, place, extends); });
}

void Hand::tap_tray(PlaceId tray, KindId kind) {
  waiting_.emplace_back([=, this] {
    std::vector<PieceId> picked = planner_.selection();
    // A piece that the player did not pick gives way to one of another kind.
    const bool starts_afresh = refilled_ && source_ != std::pair(tray, kind);
    std::erase_if(picked, [&](PieceId each) { return starts_afresh || place_of(each) != tray; });
    const auto spare = ready_at(tray, kind);
    const auto next = std::ranges::find_if(
        spare, [&](PieceId each) { return std::ranges::count(picked, each) == 0; });
    if (next != spare.end()) {
      picked.push_back(*next);
    } else {
      std::erase_if(picked, [&](PieceId each) { return std::ranges::count(spare, each) > 0; });
    }
    select(std::move(picked));
    source_.emplace(tray, kind);
  });
}

void Hand::lasso(std::vector<PieceId> pieces) {
  waiting_.emplace_back([this, pieces = std::move(pieces)]() mutable {
    std::erase_if(pieces, [&](PieceId each) { return !is_ready(each); });
    select(std::move(pieces));
  });
}

void Hand::tap_action(std::string label) {
  waiting_.emplace_back([this] { select({}); });
  waiting_.emplace_back([this, label = std::move(label)] {
    action_ = label;
    const auto options = targets();
    if (options.size() == 1 && options[0]->target == kNowhere) apply(*options[0]);
  });
}

void Hand::release() {
  waiting_.clear();
  select({});
}

void Hand::update() {
  if (std::exchange(decision_, planner_.decision()) != planner_.decision() || decision_ == 0) {
    release();
    actions_.clear();
  }
  while (planner_.is_preview_current() && !waiting_.empty() && !planner_.is_submitting()) {
    const auto act = std::move(waiting_.front());
    waiting_.pop_front();
    act();
  }
  if (planner_.is_preview_current() && planner_.selection().empty()) {
    actions_.clear();
    for (const Option& option : planner_.preview()->options.options) {
      if (std::ranges::count(actions_, option.label) == 0) actions_.push_back(option.label);
    }
  }
  planner_.refresh();
}

std::vector<const Option*> Hand::targets() const {
  std::vector<const Option*> lit;
  if (!planner_.is_preview_current() || !holds_something()) return lit;
  for (const Option& option : planner_.preview()->options.options) {
    if (action_.empty() || option.label == action_) lit.push_back(&option);
  }
  return lit;
}

void Hand::resolve_dilemma(std::size_t choice) {
  const auto options = std::exchange(dilemma_, {});
  if (choice < options.size() && planner_.is_preview_current()) apply(options[choice]);
}

bool Hand::is_ready(PieceId piece) const {
  return planner_.preview() && std::ranges::binary_search(planner_.preview()->options.ready, piece);
}

bool Hand::is_selected(PieceId piece) const {
  return std::ranges::count(planner_.selection(), piece) > 0;
}

PlaceId Hand::place_of(PieceId piece) const {
  const PieceView* found = find_entry(view().pieces, piece);
  return found != nullptr ? found->place : kNowhere;
}

std::vector<PieceId> Hand::ready_at(PlaceId place, std::optional<KindId> kind) const {
  std::vector<PieceId> pieces;
  for (const PieceView& piece : view().pieces) {
    if (piece.place == place && kind.value_or(piece.kind) == piece.kind && is_ready(piece.id))
      pieces.push_back(piece.id);
  }
  return pieces;
}

void Hand::tap_now(std::optional<PieceId> piece, PlaceId place, bool extends) {
  const bool can_act = piece && is_ready(*piece);
  const bool beside_selection = std::ranges::any_of(
      planner_.selection(), [&](PieceId each) { return place_of(each) == place; });
  if (can_act && (extends || beside_selection)) return toggle(*piece);

  std::vector<Option> here;
  for (const Option* option : targets()) {
    if (option->target == place && place != kNowhere) here.push_back(*option);
  }
  if (here.size() == 1) return apply(here[0]);
  if (!here.empty()) {
    dilemma_ = std::move(here);
  } else if (piece && planner_.draft().involves(*piece)) {
    planner_.draft().take_back(*piece);
    planner_.dismiss_refusal();
    select({});
  } else if (can_act) {
    select({*piece});
  } else {
    select(beside_selection ? std::vector<PieceId>{} : ready_at(place, std::nullopt));
  }
}

void Hand::toggle(PieceId piece) {
  std::vector<PieceId> picked = planner_.selection();
  if (std::erase(picked, piece) == 0) picked.push_back(piece);
  select(std::move(picked));
}

void Hand::select(std::vector<PieceId> pieces) {
  planner_.select(std::move(pieces));
  action_.clear();
  dilemma_.clear();
  source_.reset();
  refilled_ = false;
}

void Hand::apply(const Option& option) {
  const auto source = source_;
  planner_.draft().append(option.commands);
  planner_.dismiss_refusal();
  select({});
  if (!source) return;
  waiting_.emplace_front([this, source] {
    const auto spare = ready_at(source->first, source->second);
    if (spare.empty()) return;
    select({spare.front()});
    source_ = source;
    refilled_ = true;
  });
}

}  // namespace redoubt
