#include "client/play/battle_playback.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

/// The stacks come smallest first.
void fill_column(std::span<const std::size_t> stacks, int column,
                 std::vector<StackPosition>& positions) {
  const double shift = stacks.size() % 2 == 0 ? 0.5 : 0;
  for (std::size_t rank = 0; rank < stacks.size(); ++rank) {
    const double out = std::ceil(static_cast<double>(rank) / 2);
    positions[stacks[stacks.size() - 1 - rank]] = {column, (rank % 2 == 1 ? out : -out) - shift};
  }
}

template <class List>
std::string_view name_in(const List& list, std::uint32_t index) {
  if (std::cmp_greater_equal(index, list.size())) return "?";
  return list[static_cast<int>(index)].name();
}

}  // namespace

std::vector<StackPosition> line_up(std::span<const BattleReport::Stack> stacks) {
  std::vector<StackPosition> positions(stacks.size());
  for (const bool defends : {true, false}) {
    std::vector<std::size_t> side;
    for (std::size_t each = 0; each < stacks.size(); ++each) {
      if (stacks[each].defends == defends) side.push_back(each);
    }
    if (side.empty()) continue;
    std::ranges::stable_sort(side, {}, [&](std::size_t each) { return stacks[each].size; });
    const std::size_t deepest =
        std::max<std::size_t>(5, static_cast<std::size_t>(std::sqrt(2 * side.size())));
    const bool is_mixed = stacks[side.front()].size != stacks[side.back()].size;
    const std::size_t columns =
        std::max<std::size_t>((side.size() + deepest - 1) / deepest, is_mixed ? 2 : 1);
    std::span<const std::size_t> rest = side;
    for (std::size_t column = 0; column < columns; ++column) {
      const std::size_t count = (rest.size() + columns - column - 1) / (columns - column);
      fill_column(rest.first(count), static_cast<int>(column + 1) * (defends ? -1 : 1), positions);
      rest = rest.subspan(count);
    }
  }
  return positions;
}

BattlePlayback::BattlePlayback(BattleReport report) : report_(std::move(report)) {
  std::erase_if(report_.shots, [&](const BattleReport::Shot& each) {
    return std::max(each.from, each.to) >= report_.stacks.size();
  });
  seek(0);
}

const BattleReport::Shot* BattlePlayback::shot() const {
  return position_ == 0 ? nullptr : &report_.shots[position_ - 1];
}

void BattlePlayback::fire() {
  const BattleReport::Shot& next = report_.shots[position_++];
  Strength& target = strengths_[next.to];
  destroyed_ = target.count - std::min(target.count, next.left);
  target = {target.count - destroyed_, std::min(next.health, stacks()[next.to].health)};
}

void BattlePlayback::seek(std::size_t position) {
  is_running_ = false;
  position_ = destroyed_ = 0;
  strengths_.clear();
  strengths_.reserve(stacks().size());
  for (const BattleReport::Stack& stack : stacks())
    strengths_.push_back({stack.count, stack.health});
  while (position_ < std::min(position, shots())) fire();
}

void BattlePlayback::play() {
  if (position_ == shots()) seek(0);
  is_running_ = shots() > 0;
  waited_ = kSecondsForAShot;
}

void BattlePlayback::advance(double seconds) {
  if (!is_running_) return;
  for (waited_ += seconds; waited_ >= kSecondsForAShot && position_ < shots();) {
    waited_ -= kSecondsForAShot;
    fire();
  }
  is_running_ = position_ < shots();
}

std::string BattlePlayback::describe(const pb::Catalogue& catalogue) const {
  const BattleReport::Shot* fired = shot();
  if (fired == nullptr) return shots() == 0 ? "No shot was fired." : "Before the first shot.";
  const auto name = [&](std::uint32_t stack) {
    return fmt::format("{} {}", name_in(catalogue.sides(), index_of(stacks()[stack].side)),
                       stacks()[stack].name);
  };
  std::string words = fmt::format("{} fires {} at {}", name(fired->from),
                                  name_in(catalogue.terms(), fired->weapon), name(fired->to));
  if (fired->damage == 0) return words + " and misses.";
  words += fmt::format(": {} damage", fired->damage);
  if (destroyed_ == 0) return words + ".";
  const std::uint32_t left = strengths_[fired->to].count;
  return fmt::format("{}, {} destroyed, {} left.", words, destroyed_,
                     left == 0 ? "none" : std::to_string(left));
}

}  // namespace redoubt
