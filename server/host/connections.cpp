#include "server/host/connections.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/frame_codec.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"

namespace redoubt {
namespace {

// In bytes of binary protobuf. Either takes about a tenth of a millisecond to encode.
constexpr std::size_t kLargestBinaryOnLoop = std::size_t{16} << 10;
constexpr std::size_t kLargestJsonOnLoop = 512;

constexpr std::size_t kOutboxThatStopsReading = 8;
constexpr std::size_t kMostInOutbox = 1024;

struct EncodedFrame {
  SharedFrame frame;  ///< Null if it could not be made, and `text` then says why.
  std::string text;
};

EncodedFrame encode(const MakeFrame& make, bool as_json) try {
  const SharedFrame frame = make();
  return {frame, encode_frame(*frame, as_json)};
} catch (const std::exception& error) {
  return {nullptr, error.what()};
}

}  // namespace

Connections::~Connections() {
  for (const auto& [connection, entry] : connections_) entry.socket->abandon();
}

ConnectionId Connections::add(std::shared_ptr<WebSocket> socket, const IpAddress& address,
                              AccountPtr account) {
  const ConnectionId connection{++issued_};
  connections_[connection] = {std::move(socket), address, std::move(account)};
  return connection;
}

void Connections::remove(ConnectionId connection) {
  scheduler_.cancel(sponsor(connection));
  connections_.erase(connection);
  metrics_.disconnected(connection);
}

Connections::Entry* Connections::find(ConnectionId connection) {
  const auto found = connections_.find(connection);
  return found == connections_.end() ? nullptr : &found->second;
}

void Connections::hold(ConnectionId connection) {
  Entry* entry = find(connection);
  if (entry != nullptr && ++entry->holds == 1) entry->socket->pause();
}

void Connections::release(ConnectionId connection) {
  Entry* entry = find(connection);
  if (entry != nullptr && --entry->holds == 0) entry->socket->resume(entry->account->read_delay());
}

bool Connections::send_if_small(ConnectionId connection, const pb::ServerFrame& frame) {
  Entry* entry = find(connection);
  if (entry == nullptr) return true;
  const std::size_t size = frame.ByteSizeLong();
  if (size > (entry->json ? kLargestJsonOnLoop : kLargestBinaryOnLoop)) return false;
  std::string bytes = entry->json ? encode_frame(frame, true) : std::string(size, '\0');
  if (!entry->json)
    frame.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(bytes.data()));
  metrics_.sent(connection, frame);
  if (entry->outbox.empty()) {
    entry->socket->send(bytes, entry->json);
  } else {
    queue(connection, *entry, std::make_shared<std::optional<std::string>>(std::move(bytes)));
  }
  return true;
}

void Connections::send(ConnectionId connection, const pb::ServerFrame& frame) {
  if (send_if_small(connection, frame)) return;
  send_computed(connection,
                [copy = std::make_shared<const pb::ServerFrame>(frame)] { return copy; });
}

void Connections::reply(ConnectionId connection, std::uint32_t request, pb::ServerFrame frame) {
  frame.set_request(request);
  if (send_if_small(connection, frame)) return;
  send_computed(connection, [kept = std::make_shared<const pb::ServerFrame>(std::move(frame))] {
    return kept;
  });
}

void Connections::send_computed(ConnectionId connection, MakeFrame make) {
  Entry* entry = find(connection);
  if (entry == nullptr) return;
  const auto outgoing = std::make_shared<std::optional<std::string>>();
  queue(connection, *entry, outgoing);
  scheduler_.compute(
      sponsor(connection), Lane::kTurn,
      [maker = std::move(make), json = entry->json] { return encode(maker, json); },
      [this, connection, outgoing](EncodedFrame encoded) {
        if (!encoded.frame) return fail(connection, encoded.text);
        metrics_.sent(connection, *encoded.frame);
        if (encoded.text.size() > kLargestBinaryOnLoop)
          scheduler_.discard(std::move(encoded.frame));
        *outgoing = std::move(encoded.text);
        send_encoded(connection);
      });
}

void Connections::queue(ConnectionId connection, Entry& entry, Outgoing frame) {
  if (entry.outbox.size() == kMostInOutbox) {
    empty_outbox(entry);
    return entry.socket->close(CloseCode::kGoingAway, "Too many frames were waiting to be sent.");
  }
  entry.outbox.push_back(std::move(frame));
  if (entry.outbox.size() == kOutboxThatStopsReading) hold(connection);
}

void Connections::send_encoded(ConnectionId connection) {
  Entry* entry = find(connection);
  while (entry != nullptr && !entry->outbox.empty() && entry->outbox.front()->has_value()) {
    entry->socket->send(**entry->outbox.front(), entry->json);
    if (entry->outbox.size() == kOutboxThatStopsReading) release(connection);
    entry->outbox.pop_front();
  }
}

void Connections::empty_outbox(Entry& entry) {
  for (const Outgoing& frame : std::exchange(entry.outbox, {})) {
    if (*frame) entry.socket->send(**frame, entry.json);
  }
}

void Connections::send_to_all(const pb::ServerFrame& frame) {
  for (const auto& [connection, entry] : connections_) {
    if (entry.is_welcomed) send(connection, frame);
  }
}

void Connections::disconnect(ConnectionId connection, std::uint32_t request, CloseCode code,
                             const Refusal& refusal) {
  Entry* entry = find(connection);
  if (entry == nullptr) return;
  pb::ServerFrame frame = refused_frame(refusal);
  frame.set_request(request);
  metrics_.sent(connection, frame);
  empty_outbox(*entry);
  entry->socket->send(encode_frame(frame, entry->json), entry->json);
  entry->socket->close(code, refusal.code);
}

void Connections::fail(ConnectionId connection, std::string_view cause) {
  log_.error("A request failed: {}", printable(cause));
  disconnect(connection, 0, CloseCode::kRefused, server_fault());
}

void Connections::disconnect_range(const IpRange& range, const Refusal& refusal) {
  for (const auto& [connection, entry] : connections_) {
    if (range.contains(entry.address)) disconnect(connection, 0, CloseCode::kRefused, refusal);
  }
}

void Connections::close_all(std::string_view reason) {
  for (auto& [connection, entry] : connections_) {
    empty_outbox(entry);
    entry.socket->close(CloseCode::kGoingAway, reason);
  }
}

}  // namespace redoubt
