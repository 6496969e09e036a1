#include "client/link/match_link.hpp"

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
  return refusal && refusal->code != "not_saved" ? refusal : std::nullopt;
}

void MatchLink::on_frame(const pb::ServerFrame& frame) {
  if (hooks_.drops && hooks_.drops(frame)) return;
  seat_.on_frame(frame);
  if (!seat_.is_joined() && frame.refused().code() == "not_saved") {
    channel_.restart(frame.refused().reason());
  }
  if (!frame.has_beacon()) tell();
}

void MatchLink::tell() const {
  if (hooks_.on_news) hooks_.on_news();
}

}  // namespace redoubt
