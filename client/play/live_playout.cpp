#include "client/play/live_playout.hpp"

namespace redoubt {

LivePlayout::LivePlayout(const SeatLink& link)
    : link_(link), playout_(link.catalogue(), link.lexicon()) {
  jump();
}

void LivePlayout::jump() {
  revision_ = link_.sync().revision();
  playout_.reset(link_.view(), link_.sync().last_event());
}

void LivePlayout::note_submission() {
  const Planner& planner = link_.planner();
  if (planner.is_submitting() && planner.preview()) committed_ = planner.preview()->projected;
}

void LivePlayout::catch_up() {
  if (committed_ && revision_ != link_.sync().revision()) {
    if (link_.view().status.decision != committed_->status.decision)
      playout_.start_next_from(std::move(*committed_), link_.seat());
    committed_.reset();
  }
  for (const pb::Delta& delta : link_.sync().recent_deltas()) {
    if (delta.base() != revision_) continue;
    playout_.push(delta);
    revision_ = delta.revision();
  }
  // A snapshot may also have mended the View without a new revision.
  const ViewSync& sync = link_.sync();
  const Comparison now{playout_.edition(), sync.snapshots_requested(), sync.agrees()};
  if (revision_ != sync.revision() ||
      (!playout_.is_playing() && std::exchange(compared_, now) != now &&
       playout_.view() != link_.view()))
    jump();
}

}  // namespace redoubt
