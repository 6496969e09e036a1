#include "server/host/lines.hpp"

#include "common/protocol/frame_codec.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

Lines::~Lines() {
  for (const auto& [guest, line] : lines_) line.socket->abandon();
}

GuestId Lines::add(std::shared_ptr<WebSocket> socket, const IpAddress& address) {
  const GuestId guest{++issued_};
  lines_[guest] = {std::move(socket), address};
  return guest;
}

void Lines::remove(GuestId guest) {
  lines_.erase(guest);
  metrics_.left(guest);
}

void Lines::send(GuestId guest, const pb::ServerFrame& frame) const {
  const auto found = lines_.find(guest);
  if (found == lines_.end()) return;
  const Line& line = found->second;
  line.socket->send(encode_frame(frame, line.json), line.json);
  metrics_.sent(guest, frame);
}

void Lines::reply(GuestId guest, std::uint32_t request, pb::ServerFrame frame) const {
  frame.set_request(request);
  send(guest, frame);
}

void Lines::dismiss(GuestId guest, std::uint32_t request, CloseCode code,
                    const Refusal& refusal) const {
  reply(guest, request, refused_frame(refusal));
  if (const auto found = lines_.find(guest); found != lines_.end()) {
    found->second.socket->close(code, refusal.code);
  }
}

void Lines::dismiss_from(const IpRange& range, const Refusal& refusal) const {
  for (const auto& [guest, line] : lines_) {
    if (range.contains(line.address)) dismiss(guest, 0, CloseCode::kRefused, refusal);
  }
}

void Lines::close_all(std::string_view reason) const {
  for (const auto& [guest, line] : lines_) line.socket->close(CloseCode::kGoingAway, reason);
}

}  // namespace redoubt
