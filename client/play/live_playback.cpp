#include "client/play/live_playback.hpp"

namespace redoubt {

LivePlayback::LivePlayback(const SeatLink& link)
    : link_(link), playback_(link.catalogue(), link.lexicon()) {
  jump();
}

void LivePlayback::jump() {
  revision_ = link_.sync().revision();
  playback_.reset(link_.view(), link_.sync().last_event());
}

void LivePlayback::note_submission() {
  const Planner& planner = link_.planner();
  if (planner.is_submitting() && planner.preview()) committed_ = planner.preview()->projected;
}

void LivePlayback::catch_up() {
  if (committed_ && revision_ != link_.sync().revision()) {
    if (link_.view().status.decision != committed_->status.decision)
      playback_.start_next_from(std::move(*committed_), link_.seat());
    committed_.reset();
  }
  for (const pb::Delta& delta : link_.sync().recent_deltas()) {
    if (delta.base() != revision_) continue;
    playback_.push(delta);
    revision_ = delta.revision();
  }
  // A snapshot may also have mended the View without a new revision.
  const ViewSync& sync = link_.sync();
  const Comparison now{playback_.version(), sync.snapshots_requested(), sync.agrees()};
  if (revision_ != sync.revision() ||
      (!playback_.is_playing() && std::exchange(compared_, now) != now &&
       playback_.view() != link_.view()))
    jump();
}

}  // namespace redoubt
