#include "client/link/channel.hpp"

#include <algorithm>
#include <utility>

#include "common/protocol/frame_codec.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

constexpr SocketLimits kClientLimits{.message_bytes = std::size_t{32} << 20};
constexpr Milliseconds kFirstPause{50};
constexpr std::uint32_t kMostDoublings = 5;
constexpr Milliseconds kLeastSilence{10'000};

}  // namespace

Channel::Channel(EventLoop& loop, ServerUrl url, Callbacks callbacks)
    : loop_(loop), url_(std::move(url)), callbacks_(std::move(callbacks)), timer_(loop) {
  connect();
}

Channel::~Channel() {
  if (socket_) socket_->abandon();
}

void Channel::send(const pb::ClientFrame& frame) {
  if (up_) socket_->send(encode_frame(frame, false), false);
}

Milliseconds Channel::downtime() const {
  if (up_) return {};
  return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - down_since_);
}

void Channel::connect() {
  dial(loop_, url_, kClientLimits, [this, alive = std::weak_ptr(self_)](Dialled socket) {
    if (alive.expired()) return;
    if (!socket) return restart(socket.error());
    socket_ = std::move(*socket);
    socket_->start({[this](std::string_view message, bool /*is_text*/) { on_message(message); },
                    [this](const std::string& reason) { restart(reason); }});
    pb::ClientFrame hello;
    hello.mutable_hello()->set_protocol(kProtocolVersion);
    hello.mutable_hello()->set_password(url_.password);
    socket_->send(encode_frame(hello, false), false);
  });
}

void Channel::restart(const std::string& reason) {
  const bool is_news = std::exchange(trouble_, reason) != reason;
  if (socket_) std::exchange(socket_, nullptr)->abandon();
  if (std::exchange(up_, false)) {
    down_since_ = std::chrono::steady_clock::now();
    callbacks_.on_lost();
  }
  if (is_news && callbacks_.on_trouble) callbacks_.on_trouble();
  if (refusal_) return;
  // The random part spreads out the clients of a server that has just restarted.
  const Milliseconds pause = kFirstPause * (1 << std::min(failures_++, kMostDoublings));
  timer_.after(pause + pause * (random_digest()[0] % 50) / 100, [this] { connect(); });
}

void Channel::on_message(std::string_view message) {
  heard_ = true;
  pb::ServerFrame frame;
  if (decode_frame(message, false, frame)) return restart("The server sent an unreadable frame.");
  if (up_) {
    // A server that lets us in and then turns us away must not be tried again at full speed.
    if (!frame.has_refused()) failures_ = 0;
    return callbacks_.on_frame(frame);
  }
  if (frame.has_welcome()) return on_welcome(frame.welcome());
  // These pass, and someone else at this address may be the cause.
  if (frame.refused().code() == refusal_code::kTooManyGuesses ||
      frame.refused().code() == refusal_code::kBusy)
    return restart(frame.refused().reason());
  refusal_ = frame.has_refused() ? from_wire(frame.refused())
                                 : Refusal{"not_redoubt", "That is not a Redoubt server."};
  restart(refusal_->reason);
}

void Channel::on_welcome(const pb::Welcome& welcome) {
  up_ = true;
  ++welcomes_;
  trouble_.clear();
  // A match sends beacons, so silence means a dead connection, long before TCP would say so.
  if (!url_.match.empty()) {
    timer_.every(std::max(kLeastSilence, Milliseconds(welcome.beacon_ms()) * 3), [this] {
      if (!std::exchange(heard_, false)) restart("The server has gone silent.");
    });
  }
  callbacks_.on_welcome(welcome);
}

}  // namespace redoubt
