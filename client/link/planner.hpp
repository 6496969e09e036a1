// The seat's open decision: its draft, the server's preview of it, and the submission.
// Edit `draft()` or call `select`, then `refresh`; the planner keeps one preview in flight.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/link/draft_editor.hpp"
#include "client/link/view_sync.hpp"

namespace redoubt {

/// What a preview was asked about.
struct PreviewRequest {
  std::uint32_t revision = 0;
  Commands draft;
  std::vector<PieceId> selection;
  PlaceId place = kNowhere;
  PlaceId aim = kNowhere;
  bool operator==(const PreviewRequest&) const = default;
};

struct Preview {
  PreviewRequest request;
  std::optional<Refusal> refusal;  ///< A command is illegal, and the rest of this is empty.
  View projected;
  std::vector<Note> notes;
  std::optional<Refusal> unfinished;
  Options options;
};

/// Orders for a decision that has yet to open.
struct AheadPlan {
  std::uint32_t kind = 0;
  Commands commands;
  bool operator==(const AheadPlan&) const = default;
};

struct LapsedOrder {
  Command command;
  std::string reason;
};

class Planner {
 public:
  using MakeId = std::function<std::string()>;

  Planner(Requests& requests, const ViewSync& sync, MakeId make_id)
      : requests_(requests), sync_(sync), make_id_(std::move(make_id)) {}

  /// 0 while the seat has nothing to decide.
  std::uint32_t decision() const { return decision_; }

  DraftEditor& draft() { return draft_; }
  const DraftEditor& draft() const { return draft_; }
  const std::vector<PieceId>& selection() const { return selection_; }
  void select(std::vector<PieceId> pieces) { selection_ = std::move(pieces); }

  void choose_place(PlaceId place) { place_ = place; }

  /// What the server makes of another draft, or of aiming the selection at a place, without
  /// touching the real preview. Null until it has answered: ask again after the next frame from the
  /// server.
  const Preview* preview_alternative(const Commands& draft, PlaceId aim);

  /// A draft from an earlier run. It is used if that decision turns out to be open and nothing has
  /// been planned for it here.
  void restore(std::uint32_t decision, Commands commands);
  /// The list that the server holds for that decision, perhaps from another window. It becomes the
  /// draft, unless that has changes of its own.
  void show_sealed(std::uint32_t decision, Commands commands);
  /// Whether the draft is the list that the server holds for the open decision, or is empty if
  /// none is known.
  bool is_draft_as_sent() const;

  /// While the seat waits, the draft can be one for its next turn. It is kept when that stops, and
  /// becomes the draft of the next decision of its kind.
  bool may_plan_ahead() const;
  void plan_ahead(bool is_on);
  bool is_ahead() const { return is_ahead_; }
  AheadPlan ahead() const { return is_ahead_ ? AheadPlan{ahead_.kind, draft_.commands()} : ahead_; }
  void restore(AheadPlan plan) { ahead_ = std::move(plan); }
  /// What has been taken out of such a plan because it is no longer legal.
  const std::vector<LapsedOrder>& lapsed() const { return lapsed_; }

  /// Follows the View to a new decision, and asks for a preview if the last is out of date.
  void refresh();

  /// The latest to arrive for this decision, which may be of an earlier draft.
  const std::optional<Preview>& preview() const { return preview_; }
  bool is_preview_current() const;

  /// Replaces the draft with a bot's completion of it, unless it is edited meanwhile.
  void suggest();
  bool is_suggesting() const { return suggesting_; }

  /// Sends the draft, and again after each reconnection or failed save until it is answered.
  /// `last` is added to the list but not to the draft.
  void submit(Draft last = {});
  bool is_submitting() const { return submission_.has_value(); }

  /// Whether the last list was sent with something added, such as a pause.
  bool had_addition() const { return had_addition_; }

  /// Whether a list for this decision was accepted; the View may not show it yet.
  bool is_answered() const { return decision_ != 0 && answered_ == decision_; }

  /// Why the last submission or suggestion failed.
  const std::optional<Refusal>& refusal() const { return refusal_; }
  void dismiss_refusal() { refusal_.reset(); }

  /// The ids of the accepted submissions, in order.
  const std::vector<std::string>& acknowledged() const { return acknowledged_; }

  /// The catalogue must outlive the planner.
  /// Under a clock, the server is sent each legal draft.
  void on_joined(const pb::Catalogue& catalogue, Seat seat, bool has_clock);
  void on_beacon();
  void on_lost();

 private:
  bool may_ask() const;
  void open(std::uint32_t decision);
  void start_draft(Commands commands);
  /// Returns whether the refusal was of an order planned ahead, which is now gone.
  bool drop_lapsed(const Refusal& refusal);
  void ask_for_preview(PreviewRequest asked, std::optional<Preview>& answer);
  void on_previewed(PreviewRequest asked, const pb::ServerFrame& reply,
                    std::optional<Preview>& answer);
  void restore_unstarted(const pb::Accepted& accepted);
  void send_submission();
  void keep_draft();

  Requests& requests_;
  const ViewSync& sync_;
  MakeId make_id_;
  const pb::Catalogue* catalogue_ = nullptr;
  bool online_ = false;
  Seat seat_ = kNobody;

  std::uint32_t decision_ = 0;
  DraftEditor draft_;
  std::vector<PieceId> selection_;
  PlaceId place_ = kNowhere;
  std::optional<std::pair<std::uint32_t, Commands>> restored_;

  AheadPlan ahead_;
  bool is_ahead_ = false;
  bool is_unchecked_ =
      false;                 ///< The draft was planned ahead, and no preview has accepted it since.
  bool took_ahead_ = false;  ///< The open decision began with such a draft.
  std::vector<LapsedOrder> lapsed_;

  std::optional<Preview> preview_;
  std::optional<Preview> alternative_;
  bool previewing_ = false;
  std::uint32_t stale_revision_ = 0;  ///< The server has moved past this one; wait for the next.
  bool suggesting_ = false;

  std::optional<pb::Submit> submission_;
  bool had_addition_ = false;
  bool submission_in_flight_ = false;
  std::uint32_t answered_ = 0;
  std::pair<std::uint32_t, Commands> sealed_;

  bool has_clock_ = false;
  std::pair<std::uint32_t, Commands> kept_;  ///< The last draft that was sent to be kept.
  bool keeping_ = false;
  bool keeping_failed_ = false;

  std::optional<Refusal> refusal_;
  std::vector<std::string> acknowledged_;
};

}  // namespace redoubt
