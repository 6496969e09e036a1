#include "client/play/selection_controller.hpp"

#include <algorithm>

#include "client/link/entry_of.hpp"

namespace redoubt {

void SelectionController::tap(std::optional<PieceId> piece, PlaceId place, bool extends) {
  waiting_.emplace_back([=, this] { tap_now(piece, place, extends); });
}

void SelectionController::tap_stack(std::vector<PieceId> stack, PlaceId place, bool extends) {
  waiting_.emplace_back([=, this, stack = std::move(stack)] {
    // Starting after the last that is selected reaches each of those that are selected one by one.
    std::vector<PieceId> order = stack;
    const auto last = std::ranges::find_if(order.rbegin(), order.rend(),
                                           [&](PieceId each) { return is_selected(each); });
    std::ranges::rotate(order, last.base());
    const auto next = std::ranges::find_if(
        order, [&](PieceId each) { return is_ready(each) && !is_selected(each); });
    if (next != order.end()) return tap_now(*next, place, extends);
    if (last == order.rend()) return tap_now(stack.back(), place, extends);
    for (const PieceId each : stack) {
      if (is_selected(each)) toggle(each);
    }
  });
}

void SelectionController::tap_tray(PlaceId tray, KindId kind) {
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

void SelectionController::lasso(std::vector<PieceId> pieces) {
  waiting_.emplace_back([this, pieces = std::move(pieces)]() mutable {
    std::erase_if(pieces, [&](PieceId each) { return !is_ready(each); });
    select(std::move(pieces));
  });
}

void SelectionController::grab(PieceId piece) {
  waiting_.emplace_back([=, this] {
    if (!is_ready(piece) || is_selected(piece)) return;
    select({piece});
    place_ = kNowhere;
  });
}

void SelectionController::drop(std::vector<PlaceId> trail) {
  waiting_.emplace_back([this, trail = std::move(trail)]() mutable {
    if (trail.empty() || planner_.selection().empty()) return;
    sent_to_ = trail.back();
    trail_ = std::move(trail);
  });
}

void SelectionController::tap_action(std::string label) {
  waiting_.emplace_back([this] { select({}); });
  waiting_.emplace_back([this, label = std::move(label)] {
    action_ = label;
    const auto options = targets();
    if (options.size() == 1 && options[0]->target == kNowhere) apply(*options[0]);
  });
}

void SelectionController::take(Option option) {
  waiting_.emplace_back([this, option = std::move(option)] { apply(option); });
}

void SelectionController::next_idle() {
  waiting_.emplace_back([this] { select_next_idle(); });
}

void SelectionController::select_next_idle() {
  const Options& options = planner_.preview()->options;
  const std::vector<PieceId>& idle = options.idle.empty() ? options.ready : options.idle;
  if (idle.empty()) return;
  const PieceView* last = find_entry(view().pieces, last_idle_);
  // In a tray, one piece stands for all of its kind.
  const auto later =
      std::find_if(std::ranges::upper_bound(idle, last_idle_), idle.end(), [&](PieceId each) {
        const PieceView* piece = find_entry(view().pieces, each);
        return last == nullptr || piece == nullptr || !is_tray(last->place) ||
               piece->place != last->place || piece->kind != last->kind;
      });
  last_idle_ = later != idle.end() ? *later : idle.front();
  select({last_idle_});
  goes_on_to_next_ = !options.idle.empty();
  to_show_ = place_of(last_idle_);
  place_ = is_structure(last_idle_) ? to_show_ : kNowhere;
  if (is_tray(to_show_)) source_.emplace(to_show_, find_entry(view().pieces, last_idle_)->kind);
}

void SelectionController::select_another() {
  waiting_.emplace_back([this] {
    if (const auto& group = planner_.preview()->options.group; !group.empty()) return select(group);
    std::vector<PieceId> picked = planner_.selection();
    const PieceView* last = picked.empty() ? nullptr : find_entry(view().pieces, picked.back());
    if (last == nullptr) return;
    for (const auto kind : {std::optional(last->kind), std::optional<KindId>()}) {
      for (const PieceId each : ready_at(last->place, kind)) {
        if (is_selected(each)) continue;
        const auto source = source_;
        picked.push_back(each);
        select(std::move(picked));
        source_ = source;
        return;
      }
    }
  });
}

void SelectionController::step_target(bool backwards) {
  waiting_.emplace_back([=, this] {
    const std::size_t count = targets().size();
    if (count == 0) return;
    const std::size_t from = keyed_.value_or(backwards ? 0 : count - 1);
    keyed_ = (from + (backwards ? count - 1 : 1)) % count;
    to_show_ = keyed()->target;
  });
}

void SelectionController::take_keyed() {
  waiting_.emplace_back([this] {
    if (const Option* option = keyed()) apply(Option(*option));
  });
}

const Option* SelectionController::keyed() const {
  if (!keyed_) return nullptr;
  const auto lit = targets();
  return *keyed_ < lit.size() ? lit[*keyed_] : nullptr;
}

bool SelectionController::is_tray(PlaceId place) const {
  return std::ranges::count(catalogue_.trays(), index_of(place), &pb::Tray::place) > 0;
}

void SelectionController::release() {
  sent_to_ = kNowhere;
  trail_.clear();
  waiting_.clear();
  select({});
}

void SelectionController::update() {
  follow_decision();
  while (planner_.is_preview_current() && !planner_.is_submitting()) {
    if (sent_to_ != kNowhere) {
      auto options = options_at(sent_to_);
      if (!options) break;
      sent_to_ = kNowhere;
      act_at(std::move(*options));
    } else if (!waiting_.empty()) {
      const auto act = std::move(waiting_.front());
      waiting_.pop_front();
      act();
    } else {
      break;
    }
  }
  if (planner_.is_preview_current() && planner_.selection().empty()) {
    actions_.clear();
    for (const Option& option : planner_.preview()->options.options) {
      const bool is_plain = !option.panel && option.fields.empty() && !option.commands.empty();
      if (is_plain && std::ranges::count(actions_, option.label) == 0)
        actions_.push_back(option.label);
    }
  }
  if (planner_.preview()) {
    const bool has_pages = std::ranges::any_of(
        view().panels, [](const Panel& panel) { return panel.place != kNowhere; });
    planner_.choose_place(has_pages ? place_ : kNowhere);
  }
  planner_.refresh();
  follow_aim();
}

void SelectionController::follow_decision() {
  if (std::exchange(decision_, planner_.decision()) == planner_.decision() &&
      (decision_ != 0 || planner_.is_ahead()))
    return;
  const std::optional<PieceId> followed = decision_ != 0 ? followed_ : std::nullopt;
  release();
  actions_.clear();
  if (!followed) return;
  waiting_.emplace_back([this, piece = *followed] {
    if (is_ready(piece)) select({piece});
  });
}

void SelectionController::follow_aim() {
  if (!is_settled() || !is_active() || hovered_ == kNowhere) return aimed_.reset();
  if (planner_.preview()->options.any_target && planner_.selection().size() == 1)
    followed_ = planner_.selection()[0];
  const auto options = options_at(hovered_);
  aimed_ = options && !options->empty() ? std::optional(options->front()) : std::nullopt;
}

std::optional<std::vector<Option>> SelectionController::options_at(PlaceId place) {
  std::vector<Option> here;
  for (const Option* option : targets()) {
    if (option->target == place) here.push_back(*option);
  }
  const bool is_home = std::ranges::any_of(planner_.selection(),
                                           [&](PieceId each) { return place_of(each) == place; });
  if (!here.empty() || is_home || !planner_.preview()->options.any_target) return here;
  const Preview* answer = planner_.preview_alternative(planner_.draft().commands(), place);
  if (answer == nullptr) return std::nullopt;
  std::ranges::copy_if(answer->options.options, std::back_inserter(here),
                       [&](const Option& option) { return option.target == place; });
  return here;
}

void SelectionController::act_at(std::vector<Option> options) {
  const std::vector<PlaceId> trail = std::exchange(trail_, {});
  if (options.empty()) return;
  notice_ = options.front().unavailable;
  std::erase_if(options, [](const Option& option) { return option.commands.empty(); });
  if (options.size() == 1) return apply(options[0]);
  const auto was_followed = [&](const Option& option) {
    return std::ranges::any_of(option.commands, [&](const Command& command) {
      return command.places.size() > 1 && std::ranges::all_of(command.places, [&](PlaceId place) {
               return std::ranges::count(trail, place) > 0;
             });
    });
  };
  if (std::ranges::count_if(options, was_followed) == 1)
    return apply(*std::ranges::find_if(options, was_followed));
  ambiguous_options_ = std::move(options);
}

std::vector<const Option*> SelectionController::untargeted_options() const {
  std::vector<const Option*> found;
  if (!planner_.preview() || planner_.preview()->request.selection.empty()) return found;
  for (const Option& option : planner_.preview()->options.options) {
    if (option.target == kNowhere && !option.panel) found.push_back(&option);
  }
  return found;
}

std::vector<const Option*> SelectionController::targets() const {
  std::vector<const Option*> lit;
  if (!planner_.is_preview_current() || !is_active()) return lit;
  for (const Option& option : planner_.preview()->options.options) {
    const bool is_held = action_.empty() ? option.target != kNowhere : option.label == action_;
    if (is_held && !option.panel && !option.commands.empty()) lit.push_back(&option);
  }
  return lit;
}

void SelectionController::choose_ambiguous_option(std::size_t choice) {
  const auto options = std::exchange(ambiguous_options_, {});
  if (choice < options.size() && planner_.is_preview_current()) apply(options[choice]);
}

bool SelectionController::is_ready(PieceId piece) const {
  return planner_.preview() && std::ranges::binary_search(planner_.preview()->options.ready, piece);
}

bool SelectionController::is_selected(PieceId piece) const {
  return std::ranges::count(planner_.selection(), piece) > 0;
}

PlaceId SelectionController::place_of(PieceId piece) const {
  const PieceView* found = find_entry(view().pieces, piece);
  return found != nullptr ? found->place : kNowhere;
}

std::vector<PieceId> SelectionController::ready_at(PlaceId place,
                                                   std::optional<KindId> kind) const {
  std::vector<PieceId> pieces;
  for (const PieceView& piece : view().pieces) {
    if (piece.place == place && kind.value_or(piece.kind) == piece.kind && is_ready(piece.id))
      pieces.push_back(piece.id);
  }
  return pieces;
}

bool SelectionController::is_structure(PieceId piece) const {
  const PieceView* found = find_entry(view().pieces, piece);
  return found != nullptr && entry_of(catalogue_.kinds(), found->kind).structure();
}

bool SelectionController::has_panel(PlaceId place) const {
  return std::ranges::count(view().panels, place, &Panel::place) > 0;
}

void SelectionController::tap_now(std::optional<PieceId> piece, PlaceId place, bool extends) {
  notice_.clear();
  const bool can_act = piece && is_ready(*piece);
  const bool beside_selection = std::ranges::any_of(
      planner_.selection(), [&](PieceId each) { return place_of(each) == place; });
  // Pieces with orders of their own kind, such as building, are given them one at a time.
  const bool goes_alone =
      planner_.preview()->options.any_target || !untargeted_options().empty() ||
      (piece && is_structure(*piece)) ||
      std::ranges::any_of(planner_.selection(), [&](PieceId each) { return is_structure(each); });
  if (can_act && (extends || (beside_selection && (!goes_alone || is_selected(*piece)))))
    return toggle(*piece);

  const bool is_lit =
      place != kNowhere && std::ranges::count(targets(), place, &Option::target) > 0;
  const bool is_far = place != kNowhere && !can_act && !beside_selection &&
                      !planner_.selection().empty() && planner_.preview()->options.any_target;
  if (is_lit || is_far) {
    sent_to_ = place;
    return;
  }
  std::vector<PieceId> picked;
  if (can_act) {
    picked = {*piece};
  } else if (piece && planner_.draft().involves(*piece)) {
    planner_.draft().take_back(*piece);
    planner_.dismiss_refusal();
  } else if (!beside_selection && !has_panel(place)) {
    picked = ready_at(place, std::nullopt);
    std::erase_if(picked, [&](PieceId each) { return is_structure(each); });
  }
  const bool is_on_the_move = !picked.empty() && !is_structure(picked[0]);
  place_ = is_on_the_move ? kNowhere : place;
  select(std::move(picked));
}

void SelectionController::toggle(PieceId piece) {
  std::vector<PieceId> picked = planner_.selection();
  if (std::erase(picked, piece) == 0) picked.push_back(piece);
  select(std::move(picked));
}

void SelectionController::select(std::vector<PieceId> pieces) {
  planner_.select(std::move(pieces));
  keyed_.reset();
  action_.clear();
  ambiguous_options_.clear();
  source_.reset();
  followed_.reset();
  notice_.clear();
  refilled_ = false;
  goes_on_to_next_ = false;
}

void SelectionController::apply(const Option& option) {
  const auto source = source_;
  const auto followed = followed_;
  const bool goes_on = goes_on_to_next_ && planner_.preview()->options.any_target;
  std::vector<KindId> kinds;
  for (const PieceId piece : planner_.selection()) {
    if (const PieceView* held = find_entry(view().pieces, piece)) kinds.push_back(held->kind);
  }
  planner_.draft().take(option);
  planner_.dismiss_refusal();
  select(option.keeps_selection || option.panel ? planner_.selection() : std::vector<PieceId>{});
  followed_ = followed;
  if (source) waiting_.emplace_front([this, source, kinds] { refill(*source, kinds); });
  if (!goes_on) return;
  goes_on_to_next_ = !planner_.selection().empty();
  waiting_.emplace_front([this] {
    if (!is_active() && !planner_.preview()->options.idle.empty()) select_next_idle();
  });
}

void SelectionController::refill(std::pair<PlaceId, KindId> source, std::span<const KindId> kinds) {
  std::vector<PieceId> picked;
  for (const KindId kind : kinds) {
    // Once a kind has run out, the next in the tray takes its place.
    auto spare = ready_at(source.first, kind);
    std::ranges::copy(ready_at(source.first, std::nullopt), std::back_inserter(spare));
    const auto next = std::ranges::find_if(
        spare, [&](PieceId each) { return std::ranges::count(picked, each) == 0; });
    if (next != spare.end()) picked.push_back(*next);
  }
  if (picked.empty()) return;
  source.second = find_entry(view().pieces, picked.back())->kind;
  select(std::move(picked));
  source_ = source;
  refilled_ = true;
}

}  // namespace redoubt
