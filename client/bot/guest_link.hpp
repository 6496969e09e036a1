// One connection of a costly guest. It reads only as much of each reply as the guest needs.
#pragma once

#include <map>
#include <optional>

#include "common/socket/web_socket.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

/// What all the connections of a guest share.
struct GuestRun {
  ServerUrl server;
  std::string from;
  SteadyTime end;
  EventLoop loop;
  std::size_t answered = 0;
  std::map<std::string, std::size_t> refusals;  ///< By code.
  std::string trouble;                          ///< Why a connection last failed.

  bool is_over() const { return std::chrono::steady_clock::now() >= end; }
  /// Returns false if the run ends first.
  bool wait_for(const std::function<bool()>& is_done);
};

class GuestLink {
 public:
  /// Connects, says hello, and sends `first` if it has a body. It is closed if any of that fails.
  GuestLink(GuestRun& run, const std::string& match, const pb::ClientFrame& first = {});
  GuestLink(const GuestLink&) = delete;
  GuestLink& operator=(const GuestLink&) = delete;
  ~GuestLink();

  bool is_open() const { return socket_ != nullptr; }
  int unanswered() const { return unanswered_; }
  /// The message must have a request number.
  void send(std::string_view message, bool is_json);
  /// Waits for the reply. It is empty if none comes.
  pb::ServerFrame ask(pb::ClientFrame frame);

 private:
  void on_message(std::string_view message);

  GuestRun& run_;
  std::shared_ptr<WebSocket> socket_;
  int unanswered_ = 0;
  bool wants_reply_ = false;
  pb::ServerFrame reply_;
};

}  // namespace redoubt
