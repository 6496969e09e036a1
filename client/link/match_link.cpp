#include "client/link/match_link.hpp"

#include <algorithm>

#include "common/protocol/refusal_codes.hpp"

namespace redoubt {

MatchLink::MatchLink(EventLoop& loop, const ServerUrl& match, Credentials credentials,
                     Boards& boards, Hooks hooks)
    : hooks_(std::move(hooks)),
      seat_(std::move(credentials), boards,
            [this](const pb::ClientFrame& frame) { channel_.send(frame); }),
      channel_(loop, match,
               {[this](const pb::Welcome& welcome) {
                  seat_.on_welcome(welcome);
                  tell();
                },
                [this](const pb::ServerFrame& frame) { on_frame(frame); },
                [this] {
                  seat_.on_lost();
                  tell();
                },
                [this] { tell(); }}) {}

std::optional<Refusal> MatchLink::refusal() const {
  if (channel_.refusal()) return channel_.refusal();
  const auto& refusal = seat_.join_refusal();
  return refusal && refusal->code != refusal_code::kNotSaved ? refusal : std::nullopt;
}

void MatchLink::on_frame(const pb::ServerFrame& frame) {
  if (hooks_.drops && hooks_.drops(frame)) return;
  seat_.on_frame(frame);
  note_wait(frame);
  if (!seat_.is_joined() && frame.refused().code() == refusal_code::kNotSaved) {
    channel_.restart(frame.refused().reason());
  }
  if (!frame.has_beacon()) tell();
}

void MatchLink::note_wait(const pb::ServerFrame& frame) {
  const pb::View& changed = frame.delta().changes().set();
  // Under a clock a beacon follows, since the turn may go on.
  const bool are_new =
      seat_.match().arrangement().clock_s() == 0 && changed.has_status() &&
      std::ranges::none_of(changed.status().waiting(), &pb::Status::Waiting::ready);
  if (!are_new && !frame.has_beacon() && !frame.has_match() && !frame.has_joined()) return;
  const pb::MatchInfo& info = frame.has_joined() ? frame.joined().match() : frame.match();
  const auto bounded = [](std::uint64_t time) {
    return Milliseconds(std::min(time, std::uint64_t{1} << 40));
  };
  waiting_since_ = std::chrono::steady_clock::now() -
                   bounded(frame.beacon().waited_ms() + info.waited_ms()) +
                   bounded(frame.beacon().grace_ms() + info.grace_ms());
}

Milliseconds MatchLink::waited() const {
  return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() -
                                                  waiting_since_);
}

void MatchLink::tell() const {
  if (hooks_.on_change) hooks_.on_change();
}

}  // namespace redoubt
