#include "client/play/playout.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "common/view/changes.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

using Effect = pb::EventKind;

constexpr double kMoveSeconds = 0.11;
constexpr double kCaptureSeconds = 0.18;
constexpr double kHeadingSeconds = 0.6;
constexpr double kFightSeconds = 0.8;
constexpr double kBattleSeconds = 0.9;
constexpr double kShotSeconds = 0.09;
constexpr double kRestSeconds = 0.35;

PlaceId scene_of(const Event& event) {
  return event.places.empty() ? kNowhere : event.places.back();
}

bool is_fight_at(const Beat& beat, PlaceId place) {
  return beat.effect == Effect::SHOT && scene_of(beat.events[0]) == place;
}

}  // namespace

void Playout::reset(View view, std::size_t events_told) {
  ++edition_;
  shown_ = settled_ = std::move(view);
  queue_.clear();
  playing_.reset();
  beats_.clear();
  previewed_by_ = kNobody;
  events_told_ = events_told;
}

void Playout::start_next_from(View projected, Seat planner) {
  ++edition_;
  shown_ = std::move(projected);
  previewed_by_ = planner;
}

pb::EventKind::Effect Playout::effect_of(const Event& event) const {
  if (std::cmp_greater_equal(event.kind, catalogue_.events_size())) return Effect::NONE;
  const auto effect = catalogue_.events(static_cast<int>(event.kind)).effect();
  if (effect != Effect::HEADING && event.places.empty()) return Effect::NONE;
  return effect == Effect::HIT ? Effect::SHOT : effect;
}

void Playout::begin_delta() {
  playing_ = std::move(queue_.front());
  queue_.pop_front();
  if (playing_->base() == 0) settled_ = {};
  apply_changes(playing_->changes(), settled_);
  bool was_previewed = previewed_by_ != kNobody;
  bool shows_anything = !was_previewed && !playing_->events().empty();
  for (Event& event : from_wire(playing_->events())) {
    auto effect = effect_of(event);
    // A preview reaches as far as the first die.
    was_previewed = was_previewed && event.rolls.empty();
    if (was_previewed && effect != Effect::HEADING && effect != Effect::BATTLE &&
        lexicon_.argument(event, "side") == index_of(previewed_by_)) {
      effect = Effect::NONE;
    }
    // A retreat in mid-fight does not end the fight.
    const auto last = std::find_if(beats_.rbegin(), beats_.rend(),
                                   [](const Beat& each) { return each.effect != Effect::MOVE; });
    const bool same_fight =
        effect == Effect::SHOT && last != beats_.rend() && is_fight_at(*last, scene_of(event));
    Beat& beat =
        same_fight
            ? *last
            : beats_.emplace_back(Beat{effect, {}, effect == Effect::SHOT ? kFightSeconds : 0});
    beat.events.push_back(std::move(event));
    if (effect == Effect::SHOT) beat.length += kShotSeconds;
    if (effect == Effect::MOVE) beat.length = kMoveSeconds;
    if (effect == Effect::CAPTURE) beat.length = kCaptureSeconds;
    if (effect == Effect::BATTLE) beat.length = kBattleSeconds;
    if (effect == Effect::HEADING) beat.length = kHeadingSeconds;
    shows_anything = shows_anything || beat.length > 0;
  }
  if (shows_anything) beats_.push_back({Effect::NONE, {}, kRestSeconds});
  previewed_by_ = kNobody;
  if (!beats_.empty()) begin_beat();
}

void Playout::begin_beat() {
  ++edition_;
  const Beat& beat = beats_.front();
  events_told_ += beat.events.size();
  if (beat.events.empty() || beat.effect == Effect::HEADING) {
    // The result is shown for the closing pause, and before the next turn is announced.
    shown_ = settled_;
  } else if (beat.effect == Effect::MOVE) {
    sketch_move(beat.events[0]);
  } else if (beat.effect == Effect::CAPTURE) {
    const auto place = std::ranges::find(shown_.places, scene_of(beat.events[0]), &PlaceView::id);
    const auto side = lexicon_.argument(beat.events[0], "side");
    if (place != shown_.places.end() && side) place->owner = static_cast<Seat>(*side);
  }
}

void Playout::sketch_move(const Event& event) {
  const auto side = lexicon_.argument(event, "side");
  const auto kind = lexicon_.argument(event, "kind");
  if (!side || !kind) return;
  const auto mover = std::ranges::find_if(shown_.pieces, [&](const PieceView& piece) {
    return index_of(piece.owner) == *side && index_of(piece.kind) == *kind &&
           piece.place == event.places.front() && piece.seen_round == 0;
  });
  if (mover != shown_.pieces.end() && event.places.size() > 1) {
    mover->place = scene_of(event);
  } else {
    // It comes out of the fog.
    constexpr std::uint32_t kFirstSketchedId = 0xF000'0000;
    const PieceId id{std::max(kFirstSketchedId,
                              shown_.pieces.empty() ? 0 : index_of(shown_.pieces.back().id) + 1)};
    shown_.pieces.push_back(
        {id, static_cast<KindId>(*kind), static_cast<Seat>(*side), scene_of(event)});
  }
}

void Playout::sketch_aftermath(PlaceId place) {
  ++edition_;
  std::erase_if(shown_.pieces, [&](const PieceView& piece) {
    const PieceView* after = find_entry(settled_.pieces, piece.id);
    return piece.place == place || (after != nullptr && after->place == place);
  });
  std::ranges::copy_if(settled_.pieces, std::back_inserter(shown_.pieces),
                       [&](const PieceView& piece) { return piece.place == place; });
  std::ranges::sort(shown_.pieces, {}, &PieceView::id);
}

void Playout::end_delta() {
  ++edition_;
  shown_ = settled_;
  playing_.reset();
}

void Playout::advance(double seconds) {
  while (is_playing()) {
    if (!playing_) begin_delta();
    if (beats_.empty()) {
      end_delta();
      continue;
    }
    Beat& beat = beats_.front();
    const double left = beat.length - beat.elapsed;
    if (seconds < left) {
      beat.elapsed += seconds;
      return;
    }
    seconds -= left;
    const PlaceId field = beat.effect == Effect::SHOT ? scene_of(beat.events[0]) : kNowhere;
    beats_.pop_front();
    if (field != kNowhere && std::ranges::none_of(beats_, [&](const Beat& later) {
          return is_fight_at(later, field);
        })) {
      sketch_aftermath(field);
    }
    if (!beats_.empty()) begin_beat();
  }
}

void Playout::skip() { advance(std::numeric_limits<double>::infinity()); }

}  // namespace redoubt
