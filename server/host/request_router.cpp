#include "server/host/request_router.hpp"

#include <sodium/utils.h>
#include <spdlog/logger.h>
#include <utf8proc.h>

#include "common/base/text.hpp"
#include "common/base/version.hpp"
#include "common/protocol/frame_codec.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/host/budget_refusals.hpp"
#include "server/match/replies.hpp"
#include "server/transfer/match_file.hpp"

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

template <class Work>
void RequestRouter::serve(ConnectionId connection, const Work& work) {
  const auto found = sessions_.find(connection);
  if (closed_ || found == sessions_.end()) return;
  Account& account = *found->second.sponsor.account;
  // Reading this clock is a system call, which local programs are spared.
  const auto before = account.is_exempt() ? std::chrono::microseconds() : processor_time();
  try {
    work(found->second);
  } catch (const std::exception& error) {
    connections_.fail(connection, error.what());
  }
  if (account.is_exempt()) return;
  account.charge_loop(processor_time() - before);
  connections_.hold(connection);
  connections_.release(connection);
}

void RequestRouter::accept(std::string_view path, const Peer& peer,
                           const std::shared_ptr<WebSocket>& socket) {
  const AccountPtr account = budgets_.of(IpRange::of_client(peer.address).text());
  const ConnectionId connection = connections_.add(socket, peer.address, account);
  sessions_[connection] = {connection, match_in_path(path), peer, connections_.sponsor(connection)};
  const auto on_message = [this, connection](std::string_view message, bool is_text) {
    serve(connection, [&](Session& session) { receive(session, message, is_text); });
  };
  const auto on_closed = [this, connection](const std::string& reason) {
    const Session session = std::move(sessions_.extract(connection).mapped());
    log_.debug("Connection {} from {} closed: {}", static_cast<std::uint64_t>(connection),
               session.peer.address.text(), printable(reason));
    connections_.remove(connection);
    if (session.actor != nullptr) session.actor->leave(connection);
  };
  if (!peer.is_exempt)
    socket->pace(settings_.admission.messages_per_second, {account, &account->buffers});
  socket->start({on_message, on_closed});
}

std::vector<ConnectionInfo> RequestRouter::list_connections() const {
  std::vector<ConnectionInfo> all;
  for (const auto& [connection, session] : sessions_) {
    ConnectionInfo& each =
        all.emplace_back(ConnectionInfo{connection, session.peer.address.text()});
    if (session.actor == nullptr) continue;
    each.match = session.code;
    each.seat = session.actor->viewer_of(connection);
    if (is_player(each.seat))
      each.player = session.actor->pipeline().header().seats[each.seat].player;
  }
  return all;
}

void RequestRouter::receive(Session& session, std::string_view message, bool is_text) {
  if (!session.sent_hello) connections_.use_json(session.connection, is_text);
  if (session.sent_hello && !is_quick_to_parse(message, is_text))
    return parse_on_worker(session, message, is_text);
  ParsedFrame parsed{.message_bytes = message.size()};
  parsed.fault = !session.sent_hello && message.size() > kLongestHello
                     ? fmt::format("A hello has at most {} bytes.", kLongestHello)
                     : decode_frame(message, is_text, parsed.frame);
  dispatch(session, parsed);
}

void RequestRouter::parse_on_worker(const Session& session, std::string_view message,
                                    bool is_text) {
  connections_.hold(session.connection);

  const auto parsed = std::make_shared<ParsedFrame>();
  scheduler_.run(
      session.sponsor, Lane::kTurn,
      [parsed, bytes = std::string(message), is_text, most = settings_.match.commands_in_a_list] {
        *parsed = parse_large_frame(bytes, is_text, most);
      },
      [this, parsed, charge = charge_buffers(session.sponsor.account, message.size()),
       connection = session.connection] {
        serve(connection, [&](Session& open) { dispatch(open, *parsed); });
        connections_.release(connection);
      });
}

void RequestRouter::dispatch(Session& session, const ParsedFrame& parsed) {
  const pb::ClientFrame& frame = parsed.frame;
  if (parsed.fault) {
    connections_.disconnect(
        session.connection, 0, CloseCode::kBadFrame,
        {refusal_code::kMalformedFrame, "The frame cannot be read. " + *parsed.fault});
  } else if (parsed.refusal) {
    connections_.reply(session.connection, frame.request(), refused_frame(*parsed.refusal));
  } else if (session.sent_hello) {
    metrics_.received(session.connection, frame);
    answer(session, parsed);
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
  if (session.code.empty()) {
    welcome(session, frame.request());
    return std::nullopt;
  }
  if (session.peer.is_guest && !sharing_.codes().contains(session.code)) return not_shared();
  connections_.hold(session.connection);
  matches_.open(session.code, session.sponsor.account,
                [this, connection = session.connection,
                 request = frame.request()](const OrRefusal<MatchActor*>& actor) {
                  serve(connection, [&](Session& open) {
                    if (!actor)
                      return connections_.disconnect(connection, request, CloseCode::kRefused,
                                                     actor.error());
                    open.actor = *actor;
                    open.actor->enter(connection, open.sponsor.account->address());
                    welcome(open, request);
                  });
                  connections_.release(connection);
                });
  return std::nullopt;
}

void RequestRouter::welcome(Session& session, std::uint32_t request) {
  pb::ServerFrame reply;
  pb::Welcome& body = *reply.mutable_welcome();
  body.set_protocol(kProtocolVersion);
  body.set_server_version(std::string(product_version()));
  body.set_beacon_ms(static_cast<std::uint32_t>(settings_.beacon.count()));
  body.set_node(settings_.node.value_or(0));
  body.set_nodes(settings_.nodes);
  alerts_.describe(body);
  if (session.actor != nullptr) *body.mutable_match() = session.actor->info();
  session.sent_hello = true;
  connections_.welcome(session.connection);
  connections_.reply(session.connection, request, std::move(reply));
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

std::optional<Refusal> RequestRouter::new_match_refusal(const Peer& peer) {
  if (new_matches_.allows(peer, std::chrono::steady_clock::now())) return std::nullopt;
  return Refusal{refusal_code::kTooManyMatches,
                 fmt::format("Your address has asked for {} new matches within a minute, which is "
                             "the limit (max-matches-per-minute).",
                             settings_.matches_per_minute)};
}

void RequestRouter::create(const Session& session, const pb::ClientFrame& frame) {
  // A refusal or a repeat makes no match, and is not counted.
  const auto admit = [this, peer = session.peer] {
    auto refusal = new_match_refusal(peer);
    if (!refusal) new_matches_.count(peer, std::chrono::steady_clock::now());
    return refusal;
  };
  matches_.creator().create(
      session.sponsor, frame.create(), admit,
      [reply = reply_later(session, frame.request())](const OrRefusal<std::string>& code) {
        reply(created_frame(code));
      });
}

void RequestRouter::list_matches(const Session& session, const pb::ClientFrame& frame) {
  std::optional<Sharing::Codes> only;
  if (session.peer.is_guest) only = sharing_.codes();
  if (const std::string& key = frame.list_matches().player_key(); !key.empty())
    return lists_.list_for_key(session.sponsor, key, only, reply_later(session, frame.request()));
  connections_.hold(session.connection);
  lists_.list_public(only, [this, connection = session.connection,
                            request = frame.request()](pb::ServerFrame list) {
    connections_.reply(connection, request, std::move(list));
    connections_.release(connection);
  });
}

void RequestRouter::send_record(const Session& session, const pb::ClientFrame& frame) {
  const CommitPipeline& match = session.actor->pipeline();
  GameListing::Reply reply = reply_later(session, frame.request());
  if (match.header().phase != Phase::kFinished) {
    return reply(refused_frame(
        {refusal_code::kNotFinished, "A match's record is given out only once it has ended."}));
  }
  const auto read = [this, edition = match.ruleset().edition, header = match.header(),
                     from = frame.get_record().from()] {
    pb::ServerFrame answer;
    try {
      RecordPage page =
          record_page(*edition, header, storage_.readers().take()->steps(header.code), from);
      answer.mutable_record()->set_part(std::move(page.part));
      answer.mutable_record()->set_next(page.next);
    } catch (const std::exception& error) {
      log_.error("The record of match {} cannot be read: {}", header.code, error.what());
      answer =
          refused_frame({refusal_code::kUnreadable, "The server cannot read this match's past."});
    }
    return answer;
  };
  scheduler_.compute(session.sponsor, Lane::kRequest, read, std::move(reply));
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
    const bool may_stay = session.code.empty() ? !shared.empty() : shared.contains(session.code);
    if (session.peer.is_guest && !may_stay)
      connections_.disconnect(connection, 0, CloseCode::kRefused, not_shared());
  }
}

void RequestRouter::pass_to_match(const Session& session, const ParsedFrame& parsed) {
  // Small requests are bounded by their number.
  constexpr std::size_t kSmallRequest = std::size_t{16} << 10;
  const AccountPtr& account = session.sponsor.account;
  const std::size_t bytes = account->is_exempt() ? 0 : size_in_memory(parsed);
  if (bytes <= kSmallRequest) return session.actor->receive(session.connection, parsed.frame);
  if (account->buffers.used > account->buffers.limit)
    return connections_.reply(session.connection, parsed.frame.request(),
                              refused_frame(too_much_queued(budgets_.limits())));
  session.actor->receive(session.connection, parsed.frame, charge_buffers(account, bytes));
}

void RequestRouter::answer(Session& session, const ParsedFrame& parsed) {
  const pb::ClientFrame& frame = parsed.frame;
  const auto reply = [&connections = connections_, connection = session.connection,
                      request = frame.request()](pb::ServerFrame body) {
    connections.reply(connection, request, std::move(body));
  };
  if ((frame.has_create() || frame.has_list_games() || frame.has_get_sample() ||
       frame.has_get_record() || !frame.list_matches().player_key().empty()) &&
      *session.unanswered >= kMostUnansweredRequests) {
    return reply(refused_frame(too_many_unanswered(kMostUnansweredRequests)));
  }
  if (frame.has_create() && session.peer.is_guest) {
    return reply(refused_frame(
        {refusal_code::kNotShared, "Only the host can start a new match on this computer."}));
  }
  const bool is_first_rematch = frame.has_rematch() && session.actor != nullptr &&
                                session.actor->pipeline().header().rematch.empty();
  if (frame.has_create() || is_first_rematch) {
    if (const auto refusal = new_match_refusal(session.peer)) return reply(refused_frame(*refusal));
    if (is_first_rematch && session.actor->pipeline().header().phase == Phase::kFinished)
      new_matches_.count(session.peer, std::chrono::steady_clock::now());
  }
  // This is how an admin learns which address to ban.
  if (frame.has_join() && session.actor != nullptr && !std::exchange(session.is_logged, true)) {
    log_.info("Match {}: {} asks for a seat as '{}'", session.code, session.peer.address.text(),
              printable(frame.join().name().substr(0, 100)));
  }
  switch (frame.body_case()) {
    case pb::ClientFrame::kListGames:
      return listing_.list_games(session.sponsor, session.peer.is_local,
                                 reply_later(session, frame.request()));
    case pb::ClientFrame::kGetSample:
      return listing_.sample(session.sponsor, frame.get_sample(),
                             reply_later(session, frame.request()));
    case pb::ClientFrame::kCreate:
      return create(session, frame);
    case pb::ClientFrame::kListMatches:
      return list_matches(session, frame);
    case pb::ClientFrame::kGetBoard:
    case pb::ClientFrame::kGetArtwork:
      return connections_.send_computed(session.connection, listing_.download(frame));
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
      if (const auto refusal = alerts_.refusal_of(frame.set_alerts()))
        return reply(refused_frame(*refusal));
      return pass_to_match(session, parsed);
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
