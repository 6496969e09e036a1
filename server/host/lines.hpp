// The open connections, by guest, and the form in which each wants its frames.
#pragma once

#include <memory>
#include <unordered_map>

#include "common/socket/web_socket.hpp"
#include "server/match/room_ports.hpp"

namespace redoubt {

class Lines {
 public:
  Lines() = default;
  Lines(const Lines&) = delete;
  Lines& operator=(const Lines&) = delete;
  ~Lines();

  GuestId add(std::shared_ptr<WebSocket> socket);
  void remove(GuestId guest) { lines_.erase(guest); }
  void use_json(GuestId guest, bool json) { lines_.at(guest).json = json; }
  bool empty() const { return lines_.empty(); }

  // These do nothing if the guest has gone.
  void send(GuestId guest, const pb::ServerFrame& frame) const;
  void reply(GuestId guest, std::uint32_t request, pb::ServerFrame frame) const;
  /// Says why, and hangs up.
  void dismiss(GuestId guest, std::uint32_t request, CloseCode code, const Refusal& refusal) const;

  void close_all(std::string_view reason) const;

 private:
  struct Line {
    std::shared_ptr<WebSocket> socket;
    bool json = false;
  };

  std::unordered_map<GuestId, Line> lines_;
  std::uint64_t issued_ = 0;
};

}  // namespace redoubt
