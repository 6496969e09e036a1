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
  const bool are_new = changed.has_status() && std::ranges::none_of(changed.status().waiting(),
                                                                    &pb::Status::Waiting::ready);
  if (!are_new && !frame.has_beacon() && !frame.has_match() && !frame.has_joined()) return;
  const auto given =
      frame.beacon().waited_ms() + frame.match().waited_ms() + frame.joined().match().waited_ms();
  waiting_since_ = std::chrono::steady_clock::now() -
                   Milliseconds(static_cast<std::int64_t>(
                       std::min<std::uint64_t>(given, std::uint64_t{1} << 40)));
}

Milliseconds MatchLink::waited() const {
  return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() -
                                                  waiting_since_);
}

void MatchLink::tell() const {
  if (hooks_.on_change) hooks_.on_change();
}

}  // namespace redoubt
