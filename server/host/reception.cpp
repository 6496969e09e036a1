#include "server/host/reception.hpp"

#include <spdlog/logger.h>

#include "common/base/installation.hpp"
#include "common/base/text.hpp"
#include "common/socket/frame_codec.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

void Reception::admit(std::string_view path, const std::shared_ptr<WebSocket>& socket) {
  const auto visit = std::make_shared<Visit>(Visit{lines_.add(socket), match_in_path(path)});
  const auto on_message = [this, visit](std::string_view message, bool is_text) {
    try {
      hear(*visit, message, is_text);
    } catch (const std::exception& error) {
      log_.error("A request failed: {}", printable(error.what()));
      lines_.dismiss(visit->guest, 0, CloseCode::kRefused,
                     {"server_fault", "The server failed on that request. Its log says why."});
    }
  };
  const auto on_closed = [this, visit](const std::string& reason) {
    log_.debug("Connection {} closed: {}", static_cast<std::uint64_t>(visit->guest),
               printable(reason));
    lines_.remove(visit->guest);
    if (visit->room != nullptr) visit->room->leave(visit->guest);
  };
  socket->start({on_message, on_closed});
}

void Reception::hear(Visit& visit, std::string_view message, bool is_text) {
  if (!visit.greeted) lines_.use_json(visit.guest, is_text);
  pb::ClientFrame frame;
  if (const auto fault = decode_frame(message, is_text, frame)) {
    lines_.dismiss(visit.guest, 0, CloseCode::kBadFrame,
                   {"malformed_frame", "The frame cannot be read. " + *fault});
  } else if (visit.greeted) {
    answer(visit, frame);
  } else if (const auto refusal = greet(visit, frame)) {
    lines_.dismiss(visit.guest, frame.request(), CloseCode::kRefused, *refusal);
  }
}

std::optional<Refusal> Reception::greet(Visit& visit, const pb::ClientFrame& frame) {
  if (!frame.has_hello()) return Refusal{"no_hello", "The first frame must be a hello."};
  if (const std::uint32_t asked = frame.hello().protocol(); asked != kProtocolVersion) {
    return Refusal{
        "protocol_mismatch",
        fmt::format("The client speaks protocol {} and the server {}. Upgrade the {}.", asked,
                    kProtocolVersion, asked < kProtocolVersion ? "client" : "server")};
  }
  pb::ServerFrame reply;
  pb::Welcome& welcome = *reply.mutable_welcome();
  welcome.set_protocol(kProtocolVersion);
  welcome.set_server_version(std::string(product_version()));
  welcome.set_beacon_ms(static_cast<std::uint32_t>(settings_.beacon.count()));
  if (!visit.code.empty()) {
    const auto room = rooms_.open(visit.code);
    if (!room) return room.error();
    visit.room = *room;
    visit.room->enter(visit.guest);
    *welcome.mutable_match() = visit.room->info();
  }
  visit.greeted = true;
  lines_.reply(visit.guest, frame.request(), std::move(reply));
  return std::nullopt;
}

void Reception::answer(const Visit& visit, const pb::ClientFrame& frame) {
  const auto reply = [&lines = lines_, guest = visit.guest, request = frame.request()](
                         pb::ServerFrame body) { lines.reply(guest, request, std::move(body)); };
  switch (frame.body_case()) {
    case pb::ClientFrame::kListGames:
      return reply(games_frame());
    case pb::ClientFrame::kCreate:
      return rooms_.create(frame.create(), [reply](const OrRefusal<std::string>& code) {
        reply(created_frame(code));
      });
    case pb::ClientFrame::kListMatches: {
      pb::ServerFrame listed;
      *listed.mutable_matches() = rooms_.public_matches();
      return reply(std::move(listed));
    }
    case pb::ClientFrame::kGetBoard: {
      const auto board = library_.board_with_hash(frame.get_board().hash());
      return reply(board ? board_frame(*board, frame.get_board().from())
                         : refused_frame({"unknown_board", "No board here has that hash."}));
    }
    case pb::ClientFrame::kHello:
    case pb::ClientFrame::BODY_NOT_SET:
      return reply(refused_frame({"unknown_request", "The server does not know that request."}));
    default:
      if (visit.room != nullptr) return visit.room->receive(visit.guest, frame);
      return reply(refused_frame({"no_match", "Connect to /m/CODE to ask about a match."}));
  }
}

pb::ServerFrame Reception::games_frame() const {
  pb::ServerFrame frame;
  pb::Games& games = *frame.mutable_games();
  for (const auto& [board, usual] : library_.offers()) {
    pb::Games::Offer& offer = *games.add_offers();
    offer.set_board(board);
    offer.set_board_name(usual->edition->board->name());
    offer.set_board_about(usual->edition->board->about());
    offer.set_board_hash(usual->edition->board_hash);
    *offer.mutable_catalogue() = usual->catalogue();
  }
  return frame;
}

}  // namespace redoubt
