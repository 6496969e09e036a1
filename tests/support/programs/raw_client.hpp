// A WebSocket to a test server that sends exactly what it is given.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "common/socket/web_socket.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

class RawClient {
 public:
  explicit RawClient(const ServerUrl& url);
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient() { socket_->abandon(); }

  void send(std::string_view message, bool is_text) { socket_->send(message, is_text); }

  /// The next frame that has this body, passing over others. Throws if none comes.
  pb::ServerFrame await(pb::ServerFrame::BodyCase body);

  /// Sends a binary frame and waits for its reply.
  pb::ServerFrame ask(pb::ClientFrame frame);

  /// Sends JSON, which must have a "request", and waits for the next reply.
  pb::ServerFrame ask_json(const std::string& json);

  pb::Welcome hello();

  /// Waits for the server to hang up, and gives its reason.
  std::string await_close();

  bool last_was_text() const { return last_was_text_; }

 private:
  pb::ServerFrame await_if(const std::function<bool(const pb::ServerFrame&)>& is_wanted);

  EventLoop loop_;
  std::shared_ptr<WebSocket> socket_;
  std::deque<pb::ServerFrame> inbox_;
  std::optional<std::string> closed_;
  bool last_was_text_ = false;
};

}  // namespace redoubt
