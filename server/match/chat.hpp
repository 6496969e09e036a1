// What the players of one match say to each other. It is stored before anyone is sent it.
#pragma once

#include "server/match/commit_pipeline.hpp"
#include "server/match/seat_rate_limit.hpp"

namespace redoubt {

void to_wire(const ChatRecord& line, pb::ChatLine& out);

class Chat {
 public:
  Chat(MatchPorts& ports, CommitPipeline& pipeline) : ports_(ports), pipeline_(pipeline) {}

  void say(Seat seat, const pb::Say& request, CommitPipeline::Done done);
  /// Whether the viewer is in the line's audience, and has not muted its speaker.
  bool reaches(const ChatRecord& line, Seat viewer) const;
  /// The latest lines that reach the viewer.
  pb::ChatLog log_for(Seat viewer) const;

 private:
  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  SeatRateLimit rate_limit_;
};

}  // namespace redoubt
