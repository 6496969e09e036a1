// Answers what is asked before a match is made: which games there are, and what they look like.
#pragma once

#include <deque>

#include "proto/protocol.pb.h"
#include "server/host/host_boards.hpp"

namespace redoubt {

class GameListing {
 public:
  /// It may be called at once.
  using Reply = std::function<void(pb::ServerFrame)>;

  GameListing(EventLoop& loop, const std::filesystem::path& boards, Library& library,
              spdlog::logger& log)
      : loop_(loop), library_(library), log_(log), boards_(loop, boards, library, log) {}

  void tick() { boards_.refresh(); }

  /// The faults of the host's boards name its files, so only local clients are sent them.
  void list_games(bool with_faults, Reply reply);
  void sample(const pb::GetSample& request, Reply reply);
  pb::ServerFrame board_page(const pb::GetBoard& request) const;
  pb::ServerFrame artwork(const pb::GetArtwork& request) const;

 private:
  EventLoop& loop_;
  Library& library_;
  spdlog::logger& log_;
  HostBoards boards_;
  /// The latest samples, kept so that their boards can be fetched.
  std::deque<std::shared_ptr<const Ruleset>> recent_samples_;
  Workers sampler_{1};
};

}  // namespace redoubt
