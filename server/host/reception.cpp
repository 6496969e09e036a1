#include "server/host/reception.hpp"

#include <sodium/utils.h>
#include <spdlog/logger.h>
#include <utf8proc.h>

#include "common/base/text.hpp"
#include "common/base/version.hpp"
#include "common/protocol/frame_codec.hpp"
#include "server/match/replies.hpp"

namespace redoubt {
namespace {

/// A stranger gets no more parsing than a hello needs.
constexpr std::size_t kLongestHello = 4096;
constexpr int kMostUnansweredRequests = 8;

/// Keyboards differ in how they compose accents and which spaces they give (Unicode's NFKC).
Digest password_digest(std::string_view typed) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(typed.data()), std::ssize(typed),
                   &mapped, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length >= 0)
    typed = {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)};
  return sha256(trimmed(typed));
}

/// The time taken does not show how much of a guess is right.
bool is_same_secret(std::string_view given, std::string_view secret) {
  const Digest left = password_digest(given);
  const Digest right = password_digest(secret);
  return sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

}  // namespace

void Reception::admit(std::string_view path, const Caller& caller,
                      const std::shared_ptr<WebSocket>& socket) {
  const auto visit = std::make_shared<Visit>(
      Visit{lines_.add(socket, caller.address), match_in_path(path), caller});
  visits_[visit->guest] = visit;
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
    log_.debug("Connection {} from {} closed: {}", static_cast<std::uint64_t>(visit->guest),
               visit->caller.address.text(), printable(reason));
    lines_.remove(visit->guest);
    visits_.erase(visit->guest);
    if (visit->room != nullptr) visit->room->leave(visit->guest);
  };
  if (!caller.is_exempt) socket->pace(settings_.gate.messages_per_second);
  socket->start({on_message, on_closed});
}

std::vector<Connection> Reception::connections() const {
  std::vector<Connection> all;
  for (const auto& [guest, visit] : visits_) {
    Connection& each = all.emplace_back(Connection{guest, visit->caller.address.text()});
    if (visit->room == nullptr) continue;
    each.match = visit->code;
    each.seat = visit->room->viewer_of(guest);
    if (is_player(each.seat)) each.player = visit->room->ledger().header().seats[each.seat].player;
  }
  return all;
}

void Reception::hear(Visit& visit, std::string_view message, bool is_text) {
  if (closed_) return;
  if (!visit.greeted) lines_.use_json(visit.guest, is_text);
  pb::ClientFrame frame;
  const auto fault = !visit.greeted && message.size() > kLongestHello
                         ? fmt::format("A hello has at most {} bytes.", kLongestHello)
                         : decode_frame(message, is_text, frame);
  if (fault) {
    lines_.dismiss(visit.guest, 0, CloseCode::kBadFrame,
                   {"malformed_frame", "The frame cannot be read. " + *fault});
  } else if (visit.greeted) {
    metrics_.heard(visit.guest, frame);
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
  if (auto refusal = check_password(visit, frame.hello().password())) return refusal;
  pb::ServerFrame reply;
  pb::Welcome& welcome = *reply.mutable_welcome();
  welcome.set_protocol(kProtocolVersion);
  welcome.set_server_version(std::string(product_version()));
  welcome.set_beacon_ms(static_cast<std::uint32_t>(settings_.beacon.count()));
  welcome.set_node(settings_.node.value_or(0));
  welcome.set_nodes(settings_.nodes);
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

std::optional<Refusal> Reception::check_password(const Visit& visit, const std::string& given) {
  if (settings_.password.empty()) return std::nullopt;
  if (given.empty()) return Refusal{"bad_password", "This server needs a password."};
  const SteadyTime now = std::chrono::steady_clock::now();
  if (!guesses_.allows(visit.caller, now)) {
    return Refusal{"too_many_guesses",
                   fmt::format("Your address has given {} wrong passwords within a minute, which "
                               "is the limit (max-guesses-per-minute).",
                               settings_.guesses_per_minute)};
  }
  if (is_same_secret(given, settings_.password)) return std::nullopt;
  guesses_.count(visit.caller, now);
  log_.info("A wrong password came from {}", visit.caller.address.text());
  return Refusal{"bad_password", "That is not this server's password."};
}

std::optional<Refusal> Reception::new_match_refusal(const Visit& visit) {
  if (new_matches_.allows(visit.caller, std::chrono::steady_clock::now())) return std::nullopt;
  return Refusal{"too_many_matches",
                 fmt::format("Your address has asked for {} new matches within a minute, which is "
                             "the limit (max-matches-per-minute).",
                             settings_.matches_per_minute)};
}

void Reception::create(const Visit& visit, const pb::ClientFrame& frame) {
  const int before = *visit.unanswered;
  rooms_.create(frame.create(),
                [reply = reply_later(visit, frame.request())](const OrRefusal<std::string>& code) {
                  reply(created_frame(code));
                });
  // A refusal or a repeat is answered at once, and makes no match.
  if (*visit.unanswered > before)
    new_matches_.count(visit.caller, std::chrono::steady_clock::now());
}

void Reception::answer(Visit& visit, const pb::ClientFrame& frame) {
  const auto reply = [&lines = lines_, guest = visit.guest, request = frame.request()](
                         pb::ServerFrame body) { lines.reply(guest, request, std::move(body)); };
  if ((frame.has_create() || frame.has_list_games() || frame.has_get_sample()) &&
      *visit.unanswered >= kMostUnansweredRequests) {
    return reply(refused_frame(
        {"busy", fmt::format("{} of your requests are still unanswered; that is the limit.",
                             kMostUnansweredRequests)}));
  }
  const bool is_first_rematch =
      frame.has_rematch() && visit.room != nullptr && visit.room->ledger().header().rematch.empty();
  if (frame.has_create() || is_first_rematch) {
    if (const auto refusal = new_match_refusal(visit)) return reply(refused_frame(*refusal));
    if (is_first_rematch) new_matches_.count(visit.caller, std::chrono::steady_clock::now());
  }
  // This is how an admin learns which address to ban.
  if (frame.has_join() && visit.room != nullptr && !std::exchange(visit.is_logged, true)) {
    log_.info("Match {}: {} asks for a seat as '{}'", visit.code, visit.caller.address.text(),
              printable(frame.join().name().substr(0, 100)));
  }
  switch (frame.body_case()) {
    case pb::ClientFrame::kListGames:
      return showroom_.list_games(visit.caller.address.is_loopback(),
                                  reply_later(visit, frame.request()));
    case pb::ClientFrame::kGetSample:
      return showroom_.sample(frame.get_sample(), reply_later(visit, frame.request()));
    case pb::ClientFrame::kCreate:
      return create(visit, frame);
    case pb::ClientFrame::kListMatches: {
      pb::ServerFrame listed;
      *listed.mutable_matches() = rooms_.public_matches();
      return reply(std::move(listed));
    }
    case pb::ClientFrame::kGetBoard:
      return reply(showroom_.board_page(frame.get_board()));
    case pb::ClientFrame::kHello:
    case pb::ClientFrame::BODY_NOT_SET:
      return reply(refused_frame({"unknown_request", "The server does not know that request."}));
    default:
      if (visit.room != nullptr) return visit.room->receive(visit.guest, frame);
      return reply(refused_frame({"no_match", "Connect to /m/CODE to ask about a match."}));
  }
}

Showroom::Reply Reception::reply_later(const Visit& visit, std::uint32_t request) {
  ++*visit.unanswered;
  return
      [this, request, guest = visit.guest, unanswered = visit.unanswered](pb::ServerFrame frame) {
        --*unanswered;
        lines_.reply(guest, request, std::move(frame));
      };
}

}  // namespace redoubt
