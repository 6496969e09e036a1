#include "server/host/connections.hpp"

#include "common/protocol/frame_codec.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

Connections::~Connections() {
  for (const auto& [connection, entry] : connections_) entry.socket->abandon();
}

ConnectionId Connections::add(std::shared_ptr<WebSocket> socket, const IpAddress& address) {
  const ConnectionId connection{++issued_};
  connections_[connection] = {std::move(socket), address};
  return connection;
}

void Connections::remove(ConnectionId connection) {
  connections_.erase(connection);
  metrics_.disconnected(connection);
}

void Connections::send(ConnectionId connection, const pb::ServerFrame& frame) const {
  const auto found = connections_.find(connection);
  if (found == connections_.end()) return;
  const Entry& entry = found->second;
  entry.socket->send(encode_frame(frame, entry.json), entry.json);
  metrics_.sent(connection, frame);
}

void Connections::send_to_all(const pb::ServerFrame& frame) const {
  for (const auto& [connection, entry] : connections_) {
    if (entry.is_welcomed) send(connection, frame);
  }
}

void Connections::reply(ConnectionId connection, std::uint32_t request,
                        pb::ServerFrame frame) const {
  frame.set_request(request);
  send(connection, frame);
}

void Connections::disconnect(ConnectionId connection, std::uint32_t request, CloseCode code,
                             const Refusal& refusal) const {
  reply(connection, request, refused_frame(refusal));
  if (const auto found = connections_.find(connection); found != connections_.end()) {
    found->second.socket->close(code, refusal.code);
  }
}

void Connections::disconnect_range(const IpRange& range, const Refusal& refusal) const {
  for (const auto& [connection, entry] : connections_) {
    if (range.contains(entry.address)) disconnect(connection, 0, CloseCode::kRefused, refusal);
  }
}

void Connections::close_all(std::string_view reason) const {
  for (const auto& [connection, entry] : connections_)
    entry.socket->close(CloseCode::kGoingAway, reason);
}

}  // namespace redoubt
