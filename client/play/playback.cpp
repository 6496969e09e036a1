#include "client/play/playback.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "common/view/changes.hpp"
#include "common/view/counted_pieces.hpp"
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
constexpr double kAttackSeconds = 0.5;

/// Where pieces are counted, a large board can have hundreds of attacks in one delta.
constexpr double kLongestRound = 8;

void fit_within(double seconds, std::deque<Animation>& animations) {
  double total = 0;
  for (const Animation& animation : animations) total += animation.length;
  for (Animation& animation : animations)
    animation.length *= std::min(1.0, seconds / std::max(total, 1.0));
}

PlaceId place_of_event(const Event& event) {
  return event.places.empty() ? kNowhere : event.places.back();
}

bool is_fight_at(const Animation& animation, PlaceId place) {
  return animation.effect == Effect::SHOT && place_of_event(animation.events[0]) == place;
}

}  // namespace

void Playback::reset(View view, std::size_t events_shown) {
  ++version_;
  shown_ = settled_ = std::move(view);
  queue_.clear();
  playing_.reset();
  animations_.clear();
  previewed_by_ = kNobody;
  events_shown_ = events_shown;
}

void Playback::start_next_from(View projected, Seat planner) {
  ++version_;
  shown_ = std::move(projected);
  previewed_by_ = planner;
}

pb::EventKind::Effect Playback::effect_of(const Event& event) const {
  if (std::cmp_greater_equal(event.kind, catalogue_.events_size())) return Effect::NONE;
  const auto effect = catalogue_.events(static_cast<int>(event.kind)).effect();
  if (effect != Effect::HEADING && event.places.empty()) return Effect::NONE;
  return effect == Effect::HIT ? Effect::SHOT : effect;
}

void Playback::begin_delta() {
  playing_ = std::move(queue_.front());
  queue_.pop_front();
  if (playing_->base() == 0) settled_ = {};
  apply_changes(playing_->changes(), settled_);
  const bool is_counted = has_counted_pieces(catalogue_);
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
    const auto last =
        std::find_if(animations_.rbegin(), animations_.rend(),
                     [](const Animation& each) { return each.effect != Effect::MOVE; });
    const bool same_fight = effect == Effect::SHOT && last != animations_.rend() &&
                            is_fight_at(*last, place_of_event(event));
    Animation& animation = same_fight
                               ? *last
                               : animations_.emplace_back(Animation{
                                     effect, {}, effect == Effect::SHOT ? kFightSeconds : 0});
    animation.events.push_back(std::move(event));
    if (effect == Effect::SHOT) animation.length += kShotSeconds;
    if (effect == Effect::MOVE) animation.length = kMoveSeconds;
    if (effect == Effect::CAPTURE) animation.length = is_counted ? kAttackSeconds : kCaptureSeconds;
    if (effect == Effect::ATTACK) animation.length = kAttackSeconds;
    if (effect == Effect::BATTLE) animation.length = kBattleSeconds;
    if (effect == Effect::HEADING) animation.length = kHeadingSeconds;
    shows_anything = shows_anything || animation.length > 0;
  }
  if (is_counted) fit_within(kLongestRound, animations_);
  if (shows_anything) animations_.push_back({Effect::NONE, {}, kRestSeconds});
  previewed_by_ = kNobody;
  if (!animations_.empty()) begin_animation();
}

void Playback::begin_animation() {
  ++version_;
  const Animation& animation = animations_.front();
  events_shown_ += animation.events.size();
  if (animation.events.empty() || animation.effect == Effect::HEADING) {
    // The result is shown for the closing pause, and before the next turn is announced.
    shown_ = settled_;
  } else if (animation.effect == Effect::MOVE) {
    apply_move(animation.events[0]);
  } else if (animation.effect == Effect::CAPTURE) {
    const auto place =
        std::ranges::find(shown_.places, place_of_event(animation.events[0]), &PlaceView::id);
    const auto side = lexicon_.argument(animation.events[0], "side");
    if (place != shown_.places.end() && side) place->owner = static_cast<Seat>(*side);
  }
  if (!animation.events.empty() && has_counted_pieces(catalogue_))
    apply_count(place_of_event(animation.events[0]));
}

void Playback::apply_move(const Event& event) {
  const auto side = lexicon_.argument(event, "side");
  const auto kind = lexicon_.argument(event, "kind");
  if (!kind) return;
  const Seat owner = side ? static_cast<Seat>(*side) : kNobody;
  const auto mover = std::ranges::find_if(shown_.pieces, [&](const PieceView& piece) {
    return piece.owner == owner && index_of(piece.kind) == *kind &&
           piece.place == event.places.front() && piece.seen_round == 0;
  });
  if (mover != shown_.pieces.end() && event.places.size() > 1) {
    mover->place = place_of_event(event);
  } else {
    // It comes out of the fog.
    constexpr std::uint32_t kFirstTemporaryId = 0xF000'0000;
    const PieceId id{std::max(kFirstTemporaryId,
                              shown_.pieces.empty() ? 0 : index_of(shown_.pieces.back().id) + 1)};
    shown_.pieces.push_back({id, static_cast<KindId>(*kind), owner, place_of_event(event)});
  }
}

void Playback::apply_count(PlaceId place) {
  const auto after = std::ranges::find(settled_.pieces, place, &PieceView::place);
  const PlaceView* ground = find_entry(shown_.places, place);
  if (after == settled_.pieces.end() || ground == nullptr || ground->owner != after->owner) return;
  const auto shown = std::ranges::lower_bound(shown_.pieces, after->id, {}, &PieceView::id);
  if (shown != shown_.pieces.end() && shown->id == after->id) {
    *shown = *after;
  } else {
    shown_.pieces.insert(shown, *after);
  }
}

void Playback::apply_fight_result(PlaceId place) {
  ++version_;
  std::erase_if(shown_.pieces, [&](const PieceView& piece) {
    const PieceView* after = find_entry(settled_.pieces, piece.id);
    return piece.place == place || (after != nullptr && after->place == place);
  });
  std::ranges::copy_if(settled_.pieces, std::back_inserter(shown_.pieces),
                       [&](const PieceView& piece) { return piece.place == place; });
  std::ranges::sort(shown_.pieces, {}, &PieceView::id);
}

void Playback::end_delta() {
  ++version_;
  shown_ = settled_;
  playing_.reset();
}

void Playback::advance(double seconds) {
  while (is_playing()) {
    if (!playing_) begin_delta();
    if (animations_.empty()) {
      end_delta();
      continue;
    }
    Animation& animation = animations_.front();
    const double left = animation.length - animation.elapsed;
    if (seconds < left) {
      animation.elapsed += seconds;
      return;
    }
    seconds -= left;
    const PlaceId field =
        animation.effect == Effect::SHOT ? place_of_event(animation.events[0]) : kNowhere;
    animations_.pop_front();
    if (field != kNowhere && std::ranges::none_of(animations_, [&](const Animation& later) {
          return is_fight_at(later, field);
        })) {
      apply_fight_result(field);
    }
    if (!animations_.empty()) begin_animation();
  }
}

void Playback::skip() { advance(std::numeric_limits<double>::infinity()); }

}  // namespace redoubt
