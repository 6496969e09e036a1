// What a seat and its allies show each other on the board: pings, and plans as they are made.
#pragma once

#include <map>
#include <vector>

#include "client/link/requests.hpp"
#include "common/view/command.hpp"
#include "common/view/view.hpp"

namespace redoubt {

class TeamSignals {
 public:
  using Route = std::vector<PlaceId>;

  struct Ping {
    PlaceId place{};
    std::uint32_t number = 0;  ///< It rises with each ping, from any seat.
  };

  explicit TeamSignals(Requests& requests) : requests_(requests) {}

  /// The latest of each seat.
  const std::map<Seat, Ping>& pings() const { return pings_; }
  const std::map<Seat, std::vector<Route>>& plans() const { return plans_; }

  /// Whether another person of the team is connected.
  bool has_audience() const { return !present_.empty(); }

  void ping(PlaceId place);
  /// Sends the draft's routes if the allies do not have them. `view` says where its pieces stand,
  /// and `board_size` tells places from trays.
  void share(const Commands& draft, const View& view, std::size_t board_size);

  /// `allies` are the other seats of the team at which a person is connected.
  void on_presence(std::vector<Seat> allies);
  void on_signal(const pb::Signal& signal);
  /// A plan that was refused is sent again only now.
  void on_beacon() { is_refused_ = false; }
  void on_lost();

 private:
  Requests& requests_;
  std::vector<Seat> present_;
  std::map<Seat, Ping> pings_;
  std::uint32_t ping_count_ = 0;
  std::map<Seat, std::vector<Route>> plans_;
  std::optional<Commands> shared_;  ///< Unset if some ally may not have it.
  bool is_sending_ = false;
  bool is_refused_ = false;
};

}  // namespace redoubt
