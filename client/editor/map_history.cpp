#include "client/editor/map_history.hpp"

#include <utility>

namespace redoubt {

HexMap& MapHistory::change() {
  if (!before_stroke_) before_stroke_ = map_;
  ++version_;
  return map_;
}

void MapHistory::end_stroke() {
  std::optional<HexMap> before = std::exchange(before_stroke_, std::nullopt);
  if (!before || *before == map_) return;
  past_.push_back(std::move(*before));
  if (past_.size() > kMostSteps) past_.pop_front();
  future_.clear();
}

void MapHistory::move_between(std::deque<HexMap>& from, std::deque<HexMap>& to) {
  end_stroke();
  if (from.empty()) return;
  to.push_back(std::exchange(map_, std::move(from.back())));
  from.pop_back();
  ++version_;
}

}  // namespace redoubt
