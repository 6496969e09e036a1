// A hex map that is being changed, with undo and redo. All that happens between two calls of
// `end_stroke` is one step.
#pragma once

#include <deque>
#include <optional>

#include "common/hex/hex_map.hpp"

namespace redoubt {

class MapHistory {
 public:
  static constexpr std::size_t kMostSteps = 500;

  explicit MapHistory(HexMap map) : map_(std::move(map)) {}

  const HexMap& map() const { return map_; }

  /// It rises whenever the map may have changed.
  std::uint64_t version() const { return version_; }

  HexMap& change();

  /// A stroke that changed nothing is no step.
  void end_stroke();

  bool can_undo() const { return !past_.empty() || is_mid_change(); }
  bool can_redo() const { return !future_.empty() && !is_mid_change(); }
  void undo() { move_between(past_, future_); }
  void redo() { move_between(future_, past_); }

 private:
  bool is_mid_change() const { return before_stroke_ && *before_stroke_ != map_; }
  void move_between(std::deque<HexMap>& from, std::deque<HexMap>& to);

  HexMap map_;
  std::optional<HexMap> before_stroke_;
  std::deque<HexMap> past_;
  std::deque<HexMap> future_;
  std::uint64_t version_ = 1;
};

}  // namespace redoubt
