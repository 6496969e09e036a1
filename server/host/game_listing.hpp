// Answers what is asked before a match is made: which games there are, and what they look like.
#pragma once

#include <deque>

#include "proto/protocol.pb.h"
#include "server/budget/scheduler.hpp"
#include "server/host/host_boards.hpp"
#include "server/match/match_ports.hpp"

namespace redoubt {

class GameListing {
 public:
  /// It may be called at once.
  using Reply = std::function<void(pb::ServerFrame)>;

  GameListing(EventLoop& loop, Scheduler& scheduler, const std::filesystem::path& boards,
              Library& library, spdlog::logger& log)
      : scheduler_(scheduler), library_(library), log_(log), boards_(loop, boards, library, log) {}

  void tick() { boards_.refresh(); }

  /// The faults of the host's boards name its files, so only local clients are sent them.
  void list_games(const Sponsor& sponsor, bool with_faults, Reply reply);
  void sample(const Sponsor& sponsor, const pb::GetSample& request, Reply reply);
  /// The reply to a `get_board` or a `get_artwork`, for a worker to make.
  MakeFrame download(const pb::ClientFrame& request) const;

 private:
  struct SampleBoard {
    std::string address;
    std::shared_ptr<const Edition> edition;
  };

  void keep_board(SampleBoard board);

  Scheduler& scheduler_;
  Library& library_;
  spdlog::logger& log_;
  HostBoards boards_;
  /// The boards of the latest samples, kept so that they can be fetched. Oldest first.
  std::deque<SampleBoard> sample_boards_;
};

}  // namespace redoubt
