// The open WebSockets. Each gets its frames in the order given, though workers make and encode the
// large ones.
#pragma once

#include <list>
#include <memory>
#include <unordered_map>

#include <spdlog/fwd.h>

#include "server/budget/scheduler.hpp"
#include "server/host/metrics.hpp"
#include "server/match/match_ports.hpp"
#include "server/net/ip_address.hpp"

namespace redoubt {

class Connections {
 public:
  Connections(Scheduler& scheduler, Metrics& metrics, spdlog::logger& log)
      : scheduler_(scheduler), metrics_(metrics), log_(log) {}
  Connections(const Connections&) = delete;
  Connections& operator=(const Connections&) = delete;
  ~Connections();

  ConnectionId add(std::shared_ptr<WebSocket> socket, const IpAddress& address, AccountPtr account);
  /// It cancels the connection's jobs.
  void remove(ConnectionId connection);
  void use_json(ConnectionId connection, bool json) { connections_.at(connection).json = json; }
  void welcome(ConnectionId connection) { connections_.at(connection).is_welcomed = true; }
  Sponsor sponsor(ConnectionId connection) const {
    return {connections_.at(connection).account, static_cast<std::uint64_t>(connection)};
  }
  bool empty() const { return connections_.empty(); }
  std::size_t size() const { return connections_.size(); }

  // These do nothing if the connection has closed.
  /// Nothing more is read until each `hold` has had its `release`, and the account's delay is over.
  void hold(ConnectionId connection);
  void release(ConnectionId connection);
  void send(ConnectionId connection, const pb::ServerFrame& frame);
  void send_computed(ConnectionId connection, MakeFrame make);
  void reply(ConnectionId connection, std::uint32_t request, pb::ServerFrame frame);
  /// To every connection that has said hello.
  void send_to_all(const pb::ServerFrame& frame);
  /// Sends the refusal, and closes the connection.
  void disconnect(ConnectionId connection, std::uint32_t request, CloseCode code,
                  const Refusal& refusal);
  /// For an exception in answering it.
  void fail(ConnectionId connection, std::string_view cause);
  void disconnect_range(const IpRange& range, const Refusal& refusal);
  void close_all(std::string_view reason);

 private:
  /// Empty until the frame is encoded.
  using Outgoing = std::shared_ptr<std::optional<std::string>>;

  struct Entry {
    std::shared_ptr<WebSocket> socket;
    IpAddress address;
    AccountPtr account;
    bool json = false;
    bool is_welcomed = false;
    int holds = 0;
    std::list<Outgoing> outbox;  ///< From the first frame that is not yet encoded.
  };

  Entry* find(ConnectionId connection);
  /// Returns false, and does nothing, if the frame is too large to encode on the loop.
  bool send_if_small(ConnectionId connection, const pb::ServerFrame& frame);
  void queue(ConnectionId connection, Entry& entry, Outgoing frame);
  void send_encoded(ConnectionId connection);
  /// Before it closes: sends what is encoded, and drops the rest.
  static void empty_outbox(Entry& entry);

  Scheduler& scheduler_;
  Metrics& metrics_;
  spdlog::logger& log_;
  std::unordered_map<ConnectionId, Entry> connections_;
  std::uint64_t issued_ = 0;
};

}  // namespace redoubt
