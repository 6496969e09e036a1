// Numbers each request, and hands its reply to whoever asked.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "proto/protocol.pb.h"

namespace redoubt {

class Requests {
 public:
  using Transmit = std::function<void(const pb::ClientFrame&)>;
  using Reply = std::function<void(const pb::ServerFrame&)>;

  explicit Requests(Transmit transmit) : transmit_(std::move(transmit)) {}

  void ask(pb::ClientFrame frame, Reply on_reply) {
    frame.set_request(++issued_);
    waiting_[issued_] = std::move(on_reply);
    transmit_(frame);
  }

  /// Returns whether the frame was a reply that someone was waiting for.
  bool deliver(const pb::ServerFrame& frame) {
    const auto asker = waiting_.extract(frame.request());
    if (asker) asker.mapped()(frame);
    return !asker.empty();
  }

  /// The connection has gone, and no reply will come.
  void forget() { waiting_.clear(); }

 private:
  Transmit transmit_;
  std::map<std::uint32_t, Reply> waiting_;
  std::uint32_t issued_ = 0;
};

}  // namespace redoubt
