#include "server/host/request_router.hpp"

#include <sodium/utils.h>
#include <spdlog/logger.h>
#include <utf8proc.h>

#include "common/base/text.hpp"
#include "common/base/version.hpp"
#include "common/protocol/frame_codec.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"

namespace redoubt {
namespace {

/// Limits the parsing that is done before the password is checked.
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

/// The same whether or not there is such a match.
Refusal not_shared() { return {refusal_code::kNotShared, "The host is not sharing that match."}; }

}  // namespace

void RequestRouter::accept(std::string_view path, const Peer& peer,
                           const std::shared_ptr<WebSocket>& socket) {
  const auto session = std::make_shared<Session>(
      Session{connections_.add(socket, peer.address), match_in_path(path), peer});
  sessions_[session->connection] = session;
  const auto on_message = [this, session](std::string_view message, bool is_text) {
    try {
      receive(*session, message, is_text);
    } catch (const std::exception& error) {
      log_.error("A request failed: {}", printable(error.what()));
      connections_.disconnect(
          session->connection, 0, CloseCode::kRefused,
          {refusal_code::kServerFault, "The server failed on that request. Its log says why."});
    }
  };
  const auto on_closed = [this, session](const std::string& reason) {
    log_.debug("Connection {} from {} closed: {}", static_cast<std::uint64_t>(session->connection),
               session->peer.address.text(), printable(reason));
    connections_.remove(session->connection);
    sessions_.erase(session->connection);
    if (session->actor != nullptr) session->actor->leave(session->connection);
  };
  if (!peer.is_exempt) socket->pace(settings_.admission.messages_per_second);
  socket->start({on_message, on_closed});
}

std::vector<ConnectionInfo> RequestRouter::list_connections() const {
  std::vector<ConnectionInfo> all;
  for (const auto& [connection, session] : sessions_) {
    ConnectionInfo& each =
        all.emplace_back(ConnectionInfo{connection, session->peer.address.text()});
    if (session->actor == nullptr) continue;
    each.match = session->code;
    each.seat = session->actor->viewer_of(connection);
    if (is_player(each.seat))
      each.player = session->actor->pipeline().header().seats[each.seat].player;
  }
  return all;
}

void RequestRouter::receive(Session& session, std::string_view message, bool is_text) {
  if (closed_) return;
  if (!session.sent_hello) connections_.use_json(session.connection, is_text);
  pb::ClientFrame frame;
  const auto fault = !session.sent_hello && message.size() > kLongestHello
                         ? fmt::format("A hello has at most {} bytes.", kLongestHello)
                         : decode_frame(message, is_text, frame);
  if (fault) {
    connections_.disconnect(session.connection, 0, CloseCode::kBadFrame,
                            {refusal_code::kMalformedFrame, "The frame cannot be read. " + *fault});
  } else if (session.sent_hello) {
    metrics_.received(session.connection, frame);
    answer(session, frame);
  } else if (const auto refusal = handle_hello(session, frame)) {
    connections_.disconnect(session.connection, frame.request(), CloseCode::kRefused, *refusal);
  }
}

std::optional<Refusal> RequestRouter::handle_hello(Session& session, const pb::ClientFrame& frame) {
  if (!frame.has_hello())
    return Refusal{refusal_code::kNoHello, "The first frame must be a hello."};
  if (const std::uint32_t asked = frame.hello().protocol(); asked != kProtocolVersion) {
    return Refusal{
        refusal_code::kProtocolMismatch,
        fmt::format("The client speaks protocol {} and the server {}. Upgrade the {}.", asked,
                    kProtocolVersion, asked < kProtocolVersion ? "client" : "server")};
  }
  if (auto refusal = check_password(session, frame.hello().password())) return refusal;
  pb::ServerFrame reply;
  pb::Welcome& welcome = *reply.mutable_welcome();
  welcome.set_protocol(kProtocolVersion);
  welcome.set_server_version(std::string(product_version()));
  welcome.set_beacon_ms(static_cast<std::uint32_t>(settings_.beacon.count()));
  welcome.set_node(settings_.node.value_or(0));
  welcome.set_nodes(settings_.nodes);
  if (!session.code.empty()) {
    if (session.peer.is_guest && !sharing_.codes().contains(session.code)) return not_shared();
    const auto actor = matches_.open(session.code);
    if (!actor) return actor.error();
    session.actor = *actor;
    session.actor->enter(session.connection, IpRange::of_client(session.peer.address).text());
    *welcome.mutable_match() = session.actor->info();
  }
  session.sent_hello = true;
  connections_.welcome(session.connection);
  connections_.reply(session.connection, frame.request(), std::move(reply));
  return std::nullopt;
}

std::optional<Refusal> RequestRouter::check_password(const Session& session,
                                                     const std::string& given) {
  if (settings_.password.empty()) return std::nullopt;
  if (given.empty()) return Refusal{refusal_code::kBadPassword, "This server needs a password."};
  const SteadyTime now = std::chrono::steady_clock::now();
  if (!guesses_.allows(session.peer, now)) {
    return Refusal{refusal_code::kTooManyGuesses,
                   fmt::format("Your address has given {} wrong passwords within a minute, which "
                               "is the limit (max-guesses-per-minute).",
                               settings_.guesses_per_minute)};
  }
  if (is_same_secret(given, settings_.password)) return std::nullopt;
  guesses_.count(session.peer, now);
  log_.info("A wrong password came from {}", session.peer.address.text());
  return Refusal{refusal_code::kBadPassword, "That is not this server's password."};
}

std::optional<Refusal> RequestRouter::new_match_refusal(const Session& session) {
  if (new_matches_.allows(session.peer, std::chrono::steady_clock::now())) return std::nullopt;
  return Refusal{refusal_code::kTooManyMatches,
                 fmt::format("Your address has asked for {} new matches within a minute, which is "
                             "the limit (max-matches-per-minute).",
                             settings_.matches_per_minute)};
}

void RequestRouter::create(const Session& session, const pb::ClientFrame& frame) {
  const int before = *session.unanswered;
  matches_.create(frame.create(), IpRange::of_client(session.peer.address).text(),
                  [reply = reply_later(session, frame.request())](
                      const OrRefusal<std::string>& code) { reply(created_frame(code)); });
  // A refusal or a repeat is answered at once, and makes no match.
  if (*session.unanswered > before)
    new_matches_.count(session.peer, std::chrono::steady_clock::now());
}

void RequestRouter::list_matches(const Session& session, const pb::ClientFrame& frame) {
  std::optional<Sharing::Codes> only;
  if (session.peer.is_guest) only = sharing_.codes();
  if (const std::string& key = frame.list_matches().player_key(); !key.empty())
    return player_matches_.list(key, std::move(only), reply_later(session, frame.request()));
  pb::ServerFrame reply;
  pb::Matches& listed = *reply.mutable_matches();
  for (const pb::MatchInfo& match : matches_.public_matches().matches()) {
    if (!only || only->contains(match.code())) *listed.add_matches() = match;
  }
  connections_.reply(session.connection, frame.request(), std::move(reply));
}

void RequestRouter::send_record(const Session& session, const pb::ClientFrame& frame) {
  const CommitPipeline& match = session.actor->pipeline();
  GameListing::Reply reply = reply_later(session, frame.request());
  if (match.header().phase != Phase::kFinished) {
    return reply(refused_frame(
        {refusal_code::kNotFinished, "A match's record is given out only once it has ended."}));
  }
  storage_.read_record(match.ruleset().edition, match.header(), frame.get_record().from(),
                       std::move(reply));
}

pb::ServerFrame RequestRouter::share(const Session& session, const pb::Share& request) {
  if (!session.peer.is_local) {
    return refused_frame(
        {refusal_code::kNotLocal, "Only a program on the server's machine may share a match."});
  }
  auto shared = sharing_.answer(session.code, request.action());
  if (!shared) return refused_frame(shared.error());
  if (request.action() == pb::Share::STOP) disconnect_unshared_guests();
  pb::ServerFrame frame;
  *frame.mutable_shared() = std::move(*shared);
  return frame;
}

void RequestRouter::disconnect_unshared_guests() {
  const Sharing::Codes shared = sharing_.codes();
  for (const auto& [connection, session] : sessions_) {
    const bool may_stay = session->code.empty() ? !shared.empty() : shared.contains(session->code);
    if (session->peer.is_guest && !may_stay)
      connections_.disconnect(connection, 0, CloseCode::kRefused, not_shared());
  }
}

void RequestRouter::answer(Session& session, const pb::ClientFrame& frame) {
  const auto reply = [&connections = connections_, connection = session.connection,
                      request = frame.request()](pb::ServerFrame body) {
    connections.reply(connection, request, std::move(body));
  };
  if ((frame.has_create() || frame.has_list_games() || frame.has_get_sample() ||
       frame.has_get_record() || !frame.list_matches().player_key().empty()) &&
      *session.unanswered >= kMostUnansweredRequests) {
    return reply(
        refused_frame({refusal_code::kBusy,
                       fmt::format("{} of your requests are still unanswered; that is the limit.",
                                   kMostUnansweredRequests)}));
  }
  if (frame.has_create() && session.peer.is_guest) {
    return reply(refused_frame(
        {refusal_code::kNotShared, "Only the host can start a new match on this computer."}));
  }
  const bool is_first_rematch = frame.has_rematch() && session.actor != nullptr &&
                                session.actor->pipeline().header().rematch.empty();
  if (frame.has_create() || is_first_rematch) {
    if (const auto refusal = new_match_refusal(session)) return reply(refused_frame(*refusal));
    if (is_first_rematch) new_matches_.count(session.peer, std::chrono::steady_clock::now());
  }
  // This is how an admin learns which address to ban.
  if (frame.has_join() && session.actor != nullptr && !std::exchange(session.is_logged, true)) {
    log_.info("Match {}: {} asks for a seat as '{}'", session.code, session.peer.address.text(),
              printable(frame.join().name().substr(0, 100)));
  }
  switch (frame.body_case()) {
    case pb::ClientFrame::kListGames:
      return listing_.list_games(session.peer.is_local, reply_later(session, frame.request()));
    case pb::ClientFrame::kGetSample:
      return listing_.sample(frame.get_sample(), reply_later(session, frame.request()));
    case pb::ClientFrame::kCreate:
      return create(session, frame);
    case pb::ClientFrame::kListMatches:
      return list_matches(session, frame);
    case pb::ClientFrame::kGetBoard:
      return reply(listing_.board_page(frame.get_board()));
    case pb::ClientFrame::kGetArtwork:
      return reply(listing_.artwork(frame.get_artwork()));
    case pb::ClientFrame::kHello:
    case pb::ClientFrame::BODY_NOT_SET:
      return reply(
          refused_frame({refusal_code::kUnknownRequest, "The server does not know that request."}));
    default:
      if (session.actor == nullptr) {
        return reply(
            refused_frame({refusal_code::kNoMatch, "Connect to /m/CODE to ask about a match."}));
      }
      if (frame.has_share()) return reply(share(session, frame.share()));
      if (frame.has_get_record()) return send_record(session, frame);
      return session.actor->receive(session.connection, frame);
  }
}

GameListing::Reply RequestRouter::reply_later(const Session& session, std::uint32_t request) {
  ++*session.unanswered;
  return [this, request, connection = session.connection,
          unanswered = session.unanswered](pb::ServerFrame frame) {
    --*unanswered;
    connections_.reply(connection, request, std::move(frame));
  };
}

}  // namespace redoubt
