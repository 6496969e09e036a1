// One connection of a load run.
#pragma once

#include <memory>
#include <vector>

#include "client/link/boards.hpp"
#include "client/link/channel.hpp"
#include "client/link/view_sync.hpp"
#include "common/base/random.hpp"

namespace redoubt {

/// What all the seats of a run share.
struct LoadFloor {
  EventLoop& loop;
  Milliseconds think{};
  bool is_playing = false;
  Boards boards;
  Random random{1};
  std::vector<double> latencies_ms;  ///< From each submit to its acknowledgement.
  std::size_t lists_in_flight = 0;
  std::string failure;
};

/// It plays through the real protocol and hashes its own View, but keeps no log and no draft.
class LoadSeat {
 public:
  /// With `knows_workload` it chooses its own moves; otherwise it asks the server for a suggestion.
  LoadSeat(LoadFloor& floor, const ServerUrl& match, bool knows_workload);

  /// Plays if it is this seat's turn and the floor is playing. Call it when play begins.
  void prompt();

  /// Asks for the server's hash. `verdict` is told whether this seat's own is the same.
  void check(std::function<void(bool agrees)> verdict);

  bool is_ready() const { return board_ && sync_.revision() != 0; }
  bool is_finished() const { return sync_.view().status.result && !is_acting_; }
  std::uint64_t bytes_carried() const { return channel_.bytes_carried(); }

 private:
  void join();
  void on_frame(const pb::ServerFrame& frame);
  void choose();
  void submit(pb::ClientFrame frame);
  void ask(pb::ClientFrame frame, Requests::Reply on_reply);

  LoadFloor& floor_;
  bool knows_workload_;
  Requests requests_;
  ViewSync sync_{requests_};
  Seat seat_ = kNobody;
  std::shared_ptr<const pb::Board> board_;
  std::uint32_t answered_ = 0;
  bool is_acting_ = false;
  bool has_played_ = false;
  Timer thinking_;
  Channel channel_;
};

}  // namespace redoubt
