// What the player's taps do to the selection and the draft. It knows only the options on offer.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/link/planner.hpp"

namespace redoubt {

class SelectionController {
 public:
  /// The catalogue must outlive the selection.
  SelectionController(Planner& planner, const pb::Catalogue& catalogue)
      : planner_(planner), catalogue_(catalogue) {}

  // A tap waits for the preview of the one before, so none is lost or misread on a slow connection.
  void tap(std::optional<PieceId> piece, PlaceId place, bool extends);
  /// Each tap on a stack adds one of its pieces, and the one after the last lets them all go.
  void tap_stack(std::vector<PieceId> stack, PlaceId place, bool extends);
  /// Picks one more piece of the kind, or puts them all back if there is no more.
  void tap_tray(PlaceId tray, KindId kind);
  void lasso(std::vector<PieceId> pieces);
  /// Selects the piece alone, unless it is part of the selection.
  void grab(PieceId piece);
  /// Sends the selection to the last of the places that it was dragged through, if it can go there.
  /// Of several ways, it takes the one that was followed.
  void drop(std::vector<PlaceId> trail);
  /// Takes up one of `actions`, which then wants a target unless it has none.
  void tap_action(std::string label);

  /// An option that needs no target, from a button or a form.
  void take(Option option);
  /// Selects the next piece that has nothing to do, or if none is marked so, the next that can act.
  /// If it is one that takes far orders, the next is selected in turn once it has had them.
  void next_idle();
  /// Adds the selection's group, or else one more that can act from its place, of its kind if
  /// there is one.
  void select_another();
  /// Moves `keyed` on to the next of the targets, or back.
  void step_target(bool backwards);
  void take_keyed();

  /// The target that has been reached by keys, if any.
  const Option* keyed() const;

  /// Where the pointer rests, so that a route there can be shown.
  void hover(PlaceId place) { hovered_ = place; }
  /// The place whose panels are open. It may be chosen out of turn too.
  void choose(PlaceId place) { place_ = place; }
  PlaceId place() const { return place_; }

  /// Drops the selection, the action and any waiting taps.
  void release();

  /// Call it every frame.
  void update();

  bool is_settled() const {
    return waiting_.empty() && sent_to_ == kNowhere && planner_.is_preview_current();
  }
  bool is_active() const { return !planner_.selection().empty() || !action_.empty(); }

  /// The options to light up.
  std::vector<const Option*> targets() const;

  /// What a tap where the pointer rests would do, once that is known.
  const Option* aimed() const { return aimed_ ? &*aimed_ : nullptr; }

  /// The selection's options that have no target and no panel.
  std::vector<const Option*> untargeted_options() const;

  /// Why the last tap did nothing, if it was for a reason.
  const std::string& notice() const { return notice_; }

  /// A place that the board should bring into view, once.
  PlaceId take_place_to_show() { return std::exchange(to_show_, kNowhere); }

  /// The labels of the options that need no piece.
  const std::vector<std::string>& actions() const { return actions_; }
  const std::string& action() const { return action_; }

  /// Several options shared the tapped place, and the player must pick one.
  const std::vector<Option>& ambiguous_options() const { return ambiguous_options_; }
  void choose_ambiguous_option(std::size_t choice);

  bool is_ready(PieceId piece) const;
  bool is_selected(PieceId piece) const;
  const std::vector<PieceId>& selected() const { return planner_.selection(); }

 private:
  const View& view() const { return planner_.preview()->projected; }
  PlaceId place_of(PieceId piece) const;
  std::vector<PieceId> ready_at(PlaceId place, std::optional<KindId> kind) const;
  void tap_now(std::optional<PieceId> piece, PlaceId place, bool extends);
  bool is_structure(PieceId piece) const;
  bool is_tray(PlaceId place) const;
  bool has_panel(PlaceId place) const;
  void follow_decision();
  void follow_aim();
  /// Nothing while the answer is on its way.
  std::optional<std::vector<Option>> options_at(PlaceId place);
  void act_at(std::vector<Option> options);
  void toggle(PieceId piece);
  void select_next_idle();
  void select(std::vector<PieceId> pieces);
  void apply(const Option& option);
  void refill(std::pair<PlaceId, KindId> source, std::span<const KindId> kinds);

  Planner& planner_;
  const pb::Catalogue& catalogue_;
  std::uint32_t decision_ = 0;
  PlaceId place_ = kNowhere;
  PlaceId hovered_ = kNowhere;
  PlaceId sent_to_ = kNowhere;  ///< A far place that was tapped, while its route is asked for.
  PlaceId to_show_ = kNowhere;
  std::optional<Option> aimed_;
  std::string notice_;
  std::optional<PieceId> followed_;  ///< It is selected again if the turn goes on after a list.
  PieceId last_idle_{UINT32_MAX};
  bool goes_on_to_next_ = false;      ///< The selection came from `next_idle`.
  std::optional<std::size_t> keyed_;  ///< Among `targets`.
  std::deque<std::function<void()>> waiting_;
  std::vector<std::string> actions_;
  std::string action_;
  std::vector<Option> ambiguous_options_;
  std::vector<PlaceId> trail_;  ///< Of the drag that led to `sent_to_`, if one did.
  /// The tray and kind last picked from. After each placing a like selection is picked up.
  std::optional<std::pair<PlaceId, KindId>> source_;
  bool refilled_ = false;
};

}  // namespace redoubt
