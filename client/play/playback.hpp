// Shows deltas at a pace that a person can follow: each one's events in turn, then its result.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "common/view/event.hpp"
#include "common/view/view.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

/// What is on show for a moment: one event, or all the shots of one fight.
struct Animation {
  pb::EventKind::Effect effect = pb::EventKind::NONE;  ///< SHOT for a fight.
  std::vector<Event> events;
  double length = 0;  ///< In seconds.
  double elapsed = 0;
};

class Playback {
 public:
  /// Both must outlive it.
  Playback(const pb::Catalogue& catalogue, const Lexicon& lexicon)
      : catalogue_(catalogue), lexicon_(lexicon) {}

  /// Shows this View at once, and forgets what was queued.
  void reset(View view, std::size_t events_shown);

  /// A delta whose base is 0 replaces the whole View.
  void push(pb::Delta delta) { queue_.push_back(std::move(delta)); }

  /// The player has already seen their own moves in a preview, so the next delta starts from that.
  void start_next_from(View projected, Seat planner);

  void advance(double seconds);
  void skip();

  bool is_playing() const { return playing_ || !queue_.empty(); }

  /// Between results it is only an estimate, made from the events.
  const View& view() const { return shown_; }

  /// Changes whenever the View may have.
  std::uint64_t version() const { return version_; }

  /// Null at rest.
  const Animation* animation() const {
    return animations_.empty() ? nullptr : &animations_.front();
  }

  /// How many of the seat's events have been shown, so that the log gives nothing away early.
  std::size_t events_shown() const { return events_shown_; }

 private:
  pb::EventKind::Effect effect_of(const Event& event) const;
  void begin_delta();
  void begin_animation();
  void end_delta();
  void apply_move(const Event& event);
  /// Events give no counts, so a place that one ends in gets the count that it will end with.
  void apply_count(PlaceId place);
  void apply_fight_result(PlaceId place);

  const pb::Catalogue& catalogue_;
  const Lexicon& lexicon_;
  View settled_;  ///< As the delta that is playing will leave it.
  View shown_;
  std::uint64_t version_ = 0;
  std::deque<pb::Delta> queue_;
  std::optional<pb::Delta> playing_;
  std::deque<Animation> animations_;
  Seat previewed_by_ = kNobody;
  std::size_t events_shown_ = 0;
};

}  // namespace redoubt
