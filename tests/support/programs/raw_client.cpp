#include "tests/support/programs/raw_client.hpp"

#include "common/protocol/frame_codec.hpp"
#include "tests/support/programs/programs.hpp"

namespace redoubt {

RawClient::RawClient(const ServerUrl& url) {
  std::optional<Dialled> dialled;
  dial(loop_, url, {.queued_bytes = std::size_t{64} << 20, .handshake = kPatience},
       [&](Dialled result) { dialled = std::move(result); });
  loop_.run_until([&] { return dialled.has_value(); }, kPatience);
  if (!dialled.value()) throw std::runtime_error(dialled->error());
  socket_ = **dialled;
  socket_->start({[this](std::string_view message, bool is_text) {
                    last_was_text_ = is_text;
                    if (auto fault = decode_frame(message, is_text, inbox_.emplace_back()))
                      throw std::runtime_error(*fault);
                  },
                  [this](const std::string& reason) { closed_ = reason; }});
}

pb::ServerFrame RawClient::await_if(const std::function<bool(const pb::ServerFrame&)>& is_wanted) {
  const auto has_come = [&] {
    while (!inbox_.empty() && !is_wanted(inbox_.front())) inbox_.pop_front();
    return !inbox_.empty() || closed_;
  };
  loop_.run_until(has_come, kPatience);
  if (inbox_.empty()) throw std::runtime_error("No such frame came. " + closed_.value_or(""));
  pb::ServerFrame frame = std::move(inbox_.front());
  inbox_.pop_front();
  return frame;
}

pb::ServerFrame RawClient::await(pb::ServerFrame::BodyCase body) {
  return await_if([body](const pb::ServerFrame& frame) { return frame.body_case() == body; });
}

pb::ServerFrame RawClient::ask(pb::ClientFrame frame) {
  frame.set_request(1);
  send(encode_frame(frame, false), false);
  return await_if(&pb::ServerFrame::request);
}

pb::ServerFrame RawClient::ask_json(const std::string& json) {
  send(json, true);
  return await_if(&pb::ServerFrame::request);
}

pb::Welcome RawClient::hello() {
  pb::ClientFrame frame;
  frame.mutable_hello()->set_protocol(kProtocolVersion);
  return ask(frame).welcome();
}

std::string RawClient::await_close() {
  loop_.run_until([&] { return closed_.has_value(); }, kPatience);
  return closed_.value();
}

}  // namespace redoubt
