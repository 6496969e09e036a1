#include "client/bot/guest_link.hpp"

#include "common/protocol/frame_codec.hpp"

namespace redoubt {

bool GuestRun::wait_for(const std::function<bool()>& is_done) {
  return loop.run_until(is_done,
                        std::chrono::ceil<Milliseconds>(end - std::chrono::steady_clock::now()));
}

GuestLink::GuestLink(GuestRun& run, const std::string& match, const pb::ClientFrame& first)
    : run_(run) {
  const auto dialled = std::make_shared<std::optional<Dialled>>();
  dial(
      run.loop, run.server.with_match(match),
      {.message_bytes = std::size_t{64} << 20, .queued_bytes = std::size_t{64} << 20},
      [dialled](Dialled socket) { *dialled = std::move(socket); }, run.from);
  if (!run.wait_for([&] { return dialled->has_value(); })) return;
  if (!**dialled) {
    run.trouble = (*dialled)->error();
    run.loop.run_until([] { return false; }, Milliseconds(100));
    return;
  }
  socket_ = ***dialled;
  socket_->start({[this](std::string_view message, bool /*is_text*/) { on_message(message); },
                  [this](const std::string& reason) {
                    run_.trouble = reason;
                    socket_.reset();
                  }});
  pb::ClientFrame hello;
  hello.mutable_hello()->set_protocol(kProtocolVersion);
  hello.mutable_hello()->set_password(run.server.password);
  ask(hello);
  if (first.body_case() != pb::ClientFrame::BODY_NOT_SET) ask(first);
}

GuestLink::~GuestLink() {
  if (socket_) socket_->abandon();
}

void GuestLink::send(std::string_view message, bool is_json) {
  ++unanswered_;
  if (socket_) socket_->send(message, is_json);
}

pb::ServerFrame GuestLink::ask(pb::ClientFrame frame) {
  frame.set_request(1);
  send(frame.SerializeAsString(), false);
  wants_reply_ = true;
  run_.wait_for([this] { return unanswered_ == 0 || !is_open(); });
  wants_reply_ = false;
  return std::exchange(reply_, {});
}

void GuestLink::on_message(std::string_view message) {
  // The server writes the fields in order, so a reply starts with the tag of `request`.
  constexpr char kRequestTag = pb::ServerFrame::kRequestFieldNumber << 3;
  constexpr std::size_t kLongestRefusal = 1024;
  if (!message.starts_with(kRequestTag)) return;
  --unanswered_;
  pb::ServerFrame frame;
  if (wants_reply_ || message.size() <= kLongestRefusal) decode_frame(message, false, frame);
  ++(frame.has_refused() ? run_.refusals[frame.refused().code()] : run_.answered);
  if (wants_reply_) reply_ = std::move(frame);
}

}  // namespace redoubt
