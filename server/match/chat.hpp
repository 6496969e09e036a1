// What the players of one match say to each other. It is stored before anyone hears it.
#pragma once

#include <array>

#include "server/match/commit_pipeline.hpp"
#include "server/match/pace.hpp"

namespace redoubt {

void to_wire(const ChatRecord& line, pb::ChatLine& out);

class Chat {
 public:
  Chat(MatchPorts& ports, CommitPipeline& pipeline) : ports_(ports), pipeline_(pipeline) {}

  void say(Seat seat, const pb::Say& request, CommitPipeline::Done done);

 private:
  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  std::array<Pace, kMaxSeats> paces_{};
};

}  // namespace redoubt
