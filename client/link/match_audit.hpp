// A player's check of a finished match. docs/protocol.md says what each part proves.
#pragma once

#include "client/link/seat_link.hpp"

namespace redoubt {

class MatchAudit {
 public:
  /// Runs `redoubt-server --check-match` on a match's file, and gives what that prints.
  using RunRules = std::function<void(std::string file, std::function<void(std::string)> done)>;

  struct Finding {
    enum Kind { kPassed, kUnknown, kFailed };
    Kind kind{};
    std::string words;
  };

  /// The link must have the whole match. Without `run_rules`, only the dice are checked.
  MatchAudit(SeatLink& link, RunRules run_rules);

  /// Call it after any change to the link.
  void update();
  bool is_done() const {
    return dice_ && (rules_ || !run_rules_ || dice_->kind == Finding::kFailed);
  }

  /// Whether every roll follows from the seed, and the match is the one that this seat was told of.
  const std::optional<Finding>& dice() const { return dice_; }
  /// Whether the rules, played again on this device, give those events.
  const std::optional<Finding>& rules() const { return rules_; }
  /// Of the events that this seat was told.
  const std::string& fingerprint() const { return fingerprint_; }

 private:
  void ask(pb::ClientFrame frame, Requests::Reply on_reply);
  void fetch_history(bool everything, std::uint32_t after);
  void fetch_record(std::uint64_t from);
  Finding judge_dice() const;
  Finding judge_replay(const std::string& printed) const;

  SeatLink& link_;
  RunRules run_rules_;
  std::string fingerprint_;
  std::uint32_t join_ = 0;  ///< The link's connection on which the fetching began.
  bool is_replaying_ = false;

  std::vector<Event> own_history_;
  std::vector<Roll> all_rolls_;
  std::string record_;
  std::optional<Finding> dice_;
  std::optional<Finding> rules_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace redoubt
