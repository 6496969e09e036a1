// Steps through a battle report, and says how its stacks line up. The report comes from a server,
// so a shot that names no stack is left out.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/view/event.hpp"

namespace redoubt {

/// Where a stack stands. Defenders have the columns -1, -2, ... from the front, and attackers
/// 1, 2, ...; rows are measured from the middle of the field.
struct StackPosition {
  int column = 0;
  double row = 0;
  bool operator==(const StackPosition&) const = default;
};

/// One for each stack: small ships in front, and the largest in the middle of each column.
std::vector<StackPosition> line_up(std::span<const BattleReport::Stack> stacks);

class BattlePlayback {
 public:
  static constexpr double kSecondsForAShot = 0.55;

  struct Strength {
    std::uint32_t count = 0;
    std::uint32_t health = 0;  ///< Of the top one.
    bool operator==(const Strength&) const = default;
  };

  explicit BattlePlayback(BattleReport report);

  const std::vector<BattleReport::Stack>& stacks() const { return report_.stacks; }
  std::size_t shots() const { return report_.shots.size(); }

  /// How many shots have been fired.
  std::size_t position() const { return position_; }
  /// The last of them, or null.
  const BattleReport::Shot* shot() const;
  /// How many that shot destroyed.
  std::uint32_t destroyed() const { return destroyed_; }
  /// Of each stack, after that shot.
  const std::vector<Strength>& strengths() const { return strengths_; }

  /// These stop at either end, and pause.
  void seek(std::size_t position);
  void step_back() { seek(position_ == 0 ? 0 : position_ - 1); }
  void step_on() { seek(position_ + 1); }

  /// From the start, if it is at the end.
  void play();
  void pause() { is_running_ = false; }
  bool is_running() const { return is_running_; }
  void advance(double seconds);

  /// The present shot in words.
  std::string describe(const pb::Catalogue& catalogue) const;

 private:
  void fire();

  BattleReport report_;
  std::vector<Strength> strengths_;
  std::size_t position_ = 0;
  std::uint32_t destroyed_ = 0;
  bool is_running_ = false;
  double waited_ = 0;
};

}  // namespace redoubt
