// What the player's taps do to the selection and the draft. It knows only the options on offer.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/link/planner.hpp"

namespace redoubt {

class Hand {
 public:
  explicit Hand(Planner& planner) : planner_(planner) {}

  // A tap waits for the preview of the one before, so none is lost or misread on a slow line.
  void tap(std::optional<PieceId> piece, PlaceId place, bool extends);
  /// Picks one more piece of the kind, or puts them all back if there is no more.
  void tap_tray(PlaceId tray, KindId kind);
  void lasso(std::vector<PieceId> pieces);
  /// Takes up one of `actions`, which then wants a target unless it has none.
  void tap_action(std::string label);

  /// Drops the selection, the action and any waiting taps.
  void release();

  /// Call it every frame.
  void update();

  bool is_settled() const { return waiting_.empty() && planner_.is_preview_current(); }
  bool holds_something() const { return !planner_.selection().empty() || !action_.empty(); }

  /// The options to light up.
  std::vector<const Option*> targets() const;

  /// The labels of the options that need no piece.
  const std::vector<std::string>& actions() const { return actions_; }
  const std::string& action() const { return action_; }

  /// Several options shared the tapped place, and the player must pick one.
  const std::vector<Option>& dilemma() const { return dilemma_; }
  void resolve_dilemma(std::size_t choice);

  bool is_ready(PieceId piece) const;
  bool is_selected(PieceId piece) const;

 private:
  const View& view() const { return planner_.preview()->projected; }
  PlaceId place_of(PieceId piece) const;
  std::vector<PieceId> ready_at(PlaceId place, std::optional<KindId> kind) const;
  void tap_now(std::optional<PieceId> piece, PlaceId place, bool extends);
  void toggle(PieceId piece);
  void select(std::vector<PieceId> pieces);
  void apply(const Option& option);

  Planner& planner_;
  std::uint32_t decision_ = 0;
  std::deque<std::function<void()>> waiting_;
  std::vector<std::string> actions_;
  std::string action_;
  std::vector<Option> dilemma_;
  /// The tray and kind last picked from. After each placing the next such piece is picked up.
  std::optional<std::pair<PlaceId, KindId>> source_;
  bool refilled_ = false;
};

}  // namespace redoubt
