// The open connections, by guest, and the form in which each wants its frames.
#pragma once

#include <memory>
#include <unordered_map>

#include "common/socket/web_socket.hpp"
#include "server/host/metrics.hpp"
#include "server/match/room_ports.hpp"
#include "server/net/ip_address.hpp"

namespace redoubt {

class Lines {
 public:
  explicit Lines(Metrics& metrics) : metrics_(metrics) {}
  Lines(const Lines&) = delete;
  Lines& operator=(const Lines&) = delete;
  ~Lines();

  GuestId add(std::shared_ptr<WebSocket> socket, const IpAddress& address);
  void remove(GuestId guest);
  void use_json(GuestId guest, bool json) { lines_.at(guest).json = json; }
  bool empty() const { return lines_.empty(); }
  std::size_t size() const { return lines_.size(); }

  // These do nothing if the guest has gone.
  void send(GuestId guest, const pb::ServerFrame& frame) const;
  void reply(GuestId guest, std::uint32_t request, pb::ServerFrame frame) const;
  /// Says why, and hangs up.
  void dismiss(GuestId guest, std::uint32_t request, CloseCode code, const Refusal& refusal) const;

  void dismiss_from(const IpRange& range, const Refusal& refusal) const;
  void close_all(std::string_view reason) const;

 private:
  struct Line {
    std::shared_ptr<WebSocket> socket;
    IpAddress address;
    bool json = false;
  };

  Metrics& metrics_;
  std::unordered_map<GuestId, Line> lines_;
  std::uint64_t issued_ = 0;
};

}  // namespace redoubt
