#include "server/games/invasion/bot/evaluator.hpp"

#include "server/games/invasion/bot/appraisal.hpp"
#include "server/games/invasion/bot/bot.hpp"
#include "server/games/invasion/supply.hpp"

namespace redoubt::invasion::bot {
namespace {

// In points, as in a Tuning.
constexpr std::int64_t kHeldCity = 450;
constexpr std::int64_t kHeldGround = 50;
constexpr std::int64_t kStandingLaser = 300;
constexpr std::int64_t kVictory = 1500;
/// Pieces count in full while so many rounds are left, and for less after that.
constexpr int kRoundsToUseAPiece = 4;

std::int64_t turns_played(const Data& data, const Standing& standing) {
  const auto sides = std::ssize(data.sides);
  return standing.round * sides + (index_of(standing.turn) + sides - 1) % sides;
}

}  // namespace

Evaluator::Evaluator(const Data& data, const Knowledge& known, const Level& level)
    : data_(data), level_(level), side_(known.viewer), last_turn_(turns_played(data, known)) {
  Seat side = known.turn;
  for (int replies = 0; replies < level.foresight.horizon; ++last_turn_) {
    side = static_cast<Seat>((index_of(side) + 1) % data.sides.size());
    if (team_of(side) != team_of(side_)) ++replies;
  }
}

Commands Evaluator::expected_list(const Knowledge& known, Random& random) const {
  // What an ally does on its own front says little about this plan, and would cost as much.
  if (known.viewer != side_ && team_of(known.viewer) == team_of(side_)) {
    return least_orders(data_, known);
  }
  return plan_list(data_, known, {}, Method::kPlanning, level_.tuning_of(known.viewer), random);
}

bool Evaluator::is_far_enough(const State& state) const {
  return turns_played(data_, state) > last_turn_;
}

std::int64_t Evaluator::score_of(const State& state) const {
  const Field field = field_of(data_, state);
  const int rounds_left = data_.rounds - static_cast<int>(state.round);
  std::int64_t lead = 0;
  for (const Seat side : data_.sides.ids()) {
    if (side == kDefender) continue;
    const PlaceSet supplied = supplied_places(data_, field, side);
    lead += kHeldCity * std::ssize(supplied & data_.cities) + kHeldGround * std::ssize(supplied);
  }
  std::int64_t material = 0;
  for (const Piece& piece : state.pieces) {
    if (piece.place == data_.sides[piece.side].fallen) continue;
    if (piece.kind == Kind::kLaser) {
      material -= data_.graph.has(piece.place) ? kStandingLaser : 0;
      continue;
    }
    const int value = unit_value(data_, piece.kind, team_of(piece.side));
    material += piece.side == kDefender ? -value : value;
  }
  lead += material * std::min(rounds_left + 1, kRoundsToUseAPiece) / kRoundsToUseAPiece;
  if (state.phase == Phase::kOver) lead += state.winner == Team::kInvaders ? kVictory : -kVictory;
  return side_ == kDefender ? -lead : lead;
}

std::int64_t Evaluator::work_of(const State& state) const {
  const bool plans_for_all = side_ == kDefender && is_shared_turn(data_, state);
  return (state.phase == Phase::kMove ? 3 : 1) * (plans_for_all ? std::ssize(data_.sides) - 1 : 1) *
         (static_cast<std::int64_t>(data_.graph.size()) + std::ssize(state.pieces) / 4);
}

Tuning varied_tuning(Tuning tuning, Random& random) {
  for (int* trait : {&tuning.city, &tuning.ground, &tuning.supply_line, &tuning.guard,
                     &tuning.guarding, &tuning.pull, &tuning.turn, &tuning.absence, &tuning.leaving,
                     &tuning.kills, &tuning.losses}) {
    *trait = varied(*trait, 50, random);
  }
  tuning.jitter = 25;
  return tuning;
}

}  // namespace redoubt::invasion::bot
