// What the players of one match say and show to each other. A line is stored before anyone is sent
// it, and a signal is never stored.
#pragma once

#include "server/match/commit_pipeline.hpp"
#include "server/match/seat_rate_limit.hpp"

namespace redoubt {

void to_wire(const ChatRecord& line, pb::ChatLine& out);
/// Why this cannot be a line of chat, if it cannot.
std::optional<Refusal> text_refusal(std::string_view words);

class Chat {
 public:
  Chat(MatchPorts& ports, CommitPipeline& pipeline) : ports_(ports), pipeline_(pipeline) {}

  void say(Seat seat, const pb::Say& request, CommitPipeline::Done done);
  /// Whether the viewer is in the line's audience, and has not muted its speaker.
  bool reaches(const ChatRecord& line, Seat viewer) const;
  /// Counts the signal against its seat's limit, unless it is refused.
  std::optional<Refusal> admit(Seat seat, const pb::Signal& signal);
  /// Whether the viewer is of the sender's team, and has not muted the sender.
  bool is_shown_signals(Seat viewer, Seat sender) const;
  /// The latest lines that reach the viewer.
  pb::ChatLog log_for(Seat viewer) const;

 private:
  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  SeatRateLimit rate_limit_;
  SeatRateLimit plan_limit_{30, std::chrono::seconds(6)};
};

}  // namespace redoubt
