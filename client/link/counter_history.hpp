// Each side's first counter at the end of every round of a finished match, from the server's
// history.
#pragma once

#include <map>
#include <memory>

#include "client/link/requests.hpp"
#include "common/view/view.hpp"

namespace redoubt {

/// Null if no side has a counter that is a number.
const Counter* first_counter_of_a_side(const View& view);

class CounterHistory {
 public:
  /// By round. Round 0 is the start.
  using Values = std::map<std::uint32_t, std::int64_t>;

  /// Begins to fetch the counters that have this label.
  CounterHistory(Requests& requests, std::string label);
  CounterHistory(const CounterHistory&) = delete;
  CounterHistory& operator=(const CounterHistory&) = delete;

  bool is_loaded() const { return is_loaded_; }
  const std::map<Seat, Values>& sides() const { return sides_; }
  std::uint32_t last_round() const { return round_; }
  std::int64_t most() const;

 private:
  void fetch(std::uint32_t after);
  void add(const pb::View& changed);

  Requests& requests_;
  std::string label_;
  std::map<Seat, std::int64_t> latest_;
  std::map<Seat, Values> sides_;
  std::uint32_t round_ = 0;
  bool is_loaded_ = false;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace redoubt
