// The open WebSockets, and whether each uses JSON or binary frames.
#pragma once

#include <memory>
#include <unordered_map>

#include "common/socket/web_socket.hpp"
#include "server/host/metrics.hpp"
#include "server/match/match_ports.hpp"
#include "server/net/ip_address.hpp"

namespace redoubt {

class Connections {
 public:
  explicit Connections(Metrics& metrics) : metrics_(metrics) {}
  Connections(const Connections&) = delete;
  Connections& operator=(const Connections&) = delete;
  ~Connections();

  ConnectionId add(std::shared_ptr<WebSocket> socket, const IpAddress& address);
  void remove(ConnectionId connection);
  void use_json(ConnectionId connection, bool json) { connections_.at(connection).json = json; }
  void welcome(ConnectionId connection) { connections_.at(connection).is_welcomed = true; }
  bool empty() const { return connections_.empty(); }
  std::size_t size() const { return connections_.size(); }

  // These do nothing if the connection has closed.
  void send(ConnectionId connection, const pb::ServerFrame& frame) const;
  void reply(ConnectionId connection, std::uint32_t request, pb::ServerFrame frame) const;
  /// To every connection that has said hello.
  void send_to_all(const pb::ServerFrame& frame) const;
  /// Sends the refusal, and closes the connection.
  void disconnect(ConnectionId connection, std::uint32_t request, CloseCode code,
                  const Refusal& refusal) const;

  void disconnect_range(const IpRange& range, const Refusal& refusal) const;
  void close_all(std::string_view reason) const;

 private:
  struct Entry {
    std::shared_ptr<WebSocket> socket;
    IpAddress address;
    bool json = false;
    bool is_welcomed = false;
  };

  Metrics& metrics_;
  std::unordered_map<ConnectionId, Entry> connections_;
  std::uint64_t issued_ = 0;
};

}  // namespace redoubt
