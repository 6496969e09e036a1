// One connection of a load run.
#pragma once

#include <memory>
#include <vector>

#include "client/link/boards.hpp"
#include "client/link/channel.hpp"
#include "client/link/seat_link.hpp"
#include "client/link/view_sync.hpp"
#include "common/base/random.hpp"

namespace redoubt {

/// What all the seats of a run share.
struct LoadFloor {
  EventLoop& loop;
  Milliseconds think{};
  bool is_mixed = false;
  bool is_playing = false;
  Boards boards;
  Random random{1};
  std::vector<double> latencies_ms;  ///< From each submit to its acknowledgement.
  std::vector<double> suggest_ms;
  std::vector<double> preview_ms;
  std::size_t reconnects = 0;
  std::size_t lists_in_flight = 0;
  std::string failure;
};

/// It plays through the real protocol and hashes its own View, but keeps no log and no draft.
class LoadSeat {
 public:
  enum class Role : std::uint8_t {
    kWorkload,   ///< It chooses its own moves.
    kSuggested,  ///< It plays what the server suggests.
    kWatcher,
  };

  LoadSeat(LoadFloor& floor, const ServerUrl& match, Role role);

  /// Plays if it is this seat's turn and the floor is playing. Call it when play begins.
  void prompt();

  /// Asks for the server's hash. `verdict` is told whether this seat's own is the same.
  void check(std::function<void(bool agrees)> verdict);

  bool is_ready() const { return board_ && sync_.revision() != 0 && is_joined_; }
  bool is_finished() const { return sync_.view().status.result && !is_acting_ && is_joined_; }
  std::uint64_t bytes_carried() const { return channel_.bytes_carried(); }

 private:
  void join();
  void on_frame(const pb::ServerFrame& frame);
  void choose();
  void preview(pb::ClientFrame list);
  void submit(pb::ClientFrame frame);
  void reconnect();
  void ask_timed(pb::ClientFrame frame, std::vector<double>& times, Requests::Reply on_reply);
  void ask(pb::ClientFrame frame, Requests::Reply on_reply);

  LoadFloor& floor_;
  Role role_;
  Credentials credentials_ = Credentials::fresh("Load");
  Requests requests_;
  ViewSync sync_{requests_};
  Seat seat_ = kNobody;
  std::shared_ptr<const pb::Board> board_;
  std::uint32_t answered_ = 0;
  bool is_joined_ = false;
  bool is_reconnecting_ = false;
  bool is_acting_ = false;
  bool has_played_ = false;
  Timer thinking_;
  Channel channel_;
};

}  // namespace redoubt
