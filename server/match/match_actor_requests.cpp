// How the actor sorts requests, and answers those that are not about a list of commands.
#include <algorithm>

#include <fmt/core.h>

#include "common/protocol/refusal_codes.hpp"
#include "common/view/wire.hpp"
#include "server/match/match_actor.hpp"
#include "server/match/rematch.hpp"
#include "server/match/replies.hpp"
#include "server/match/seat_changes.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

using Body = pb::ClientFrame::BodyCase;

constexpr int kMostUnanswered = 8;

bool is_creators(const std::string& token, const Header& header) {
  return token_hash(token).value_or(Digest{}) == header.creator;
}

bool has_creators_token(const pb::ClientFrame& frame, const Header& header) {
  return is_creators(frame.join().token(), header) ||
         is_creators(frame.join().creator_token(), header) ||
         is_creators(frame.watch().creator_token(), header);
}

pb::ServerFrame rematch_frame(const CommitPipeline& pipeline) {
  const Header& header = pipeline.header();
  pb::ServerFrame frame = created_frame(header.rematch);
  for (const Seat seat : earlier_seats(pipeline.ruleset(), header, header.rematch_swaps))
    frame.mutable_created()->add_earlier_seats(index_of(seat));
  return frame;
}

Change joining(const ChangeContext& context, Seating seating, bool is_reconnecting) {
  if (seating.changed) return seat_newcomer(context, seating.seat, std::move(*seating.changed));
  Change change = is_reconnecting ? Change{} : reclaim(context, seating.seat).value_or(Change{});
  if (seating.new_key) {
    if (!change.header) change.header = context.pipeline.header();
    add_key(change.header->seats[seating.seat], *seating.new_key);
  }
  return change;
}

}  // namespace

void MatchActor::receive(ConnectionId connection, const pb::ClientFrame& frame,
                         std::shared_ptr<const void> charge) {
  const Requester requester{connection, frame.request(), std::move(charge)};
  if (const auto refusal = dispatch(requester, connections_.at(connection), frame)) {
    reply(requester, refused_frame(*refusal));
  }
}

std::optional<Refusal> MatchActor::dispatch(const Requester& requester, ConnectionState& connection,
                                            const pb::ClientFrame& frame) {
  if (connection.unanswered >= kMostUnanswered) {
    return too_many_unanswered(kMostUnanswered);
  }
  const Body body = frame.body_case();
  if (body == Body::kSeatBot) {
    add_bot(requester, frame.seat_bot());
    return std::nullopt;
  }
  if (body == Body::kJoin || body == Body::kWatch) {
    if (connection.viewer != kNobody || connection.unanswered > 0) {
      return Refusal{refusal_code::kAlreadyJoined,
                     "A connection holds one seat. Open another for the next."};
    }
    connection.is_creators =
        pipeline_.header().phase == Phase::kLobby && has_creators_token(frame, pipeline_.header());
    if (body == Body::kJoin) {
      join(requester, frame.join());
    } else {
      subscribe(requester, kSpectator);
    }
    return std::nullopt;
  }

  if (connection.viewer == kNobody)
    return Refusal{refusal_code::kNotJoined, "Join or watch the match first."};
  if (body == Body::kNameSpectator || (body == Body::kSay && !is_player(connection.viewer)))
    return handle_spectator_request(requester, frame);
  if (body == Body::kSay || body == Body::kChangeSeat || body == Body::kRematch ||
      body == Body::kSetAlerts)
    return handle_player_request(requester, connection.viewer, frame);
  if (pipeline_.state() == nullptr) {
    return phase_refusal(pipeline_.header().phase).value_or(*phase_refusal(Phase::kSetAside));
  }
  if (body == Body::kGetHistory)
    return read_history(requester, connection.viewer, frame.get_history());
  if (body == Body::kGetSnapshot) {
    send_snapshot(requester, connection, frame.get_snapshot());
    return std::nullopt;
  }
  if (!is_player(connection.viewer))
    return Refusal{refusal_code::kNotSeated, "A spectator cannot play.", 0};
  return play(requester, connection.viewer, frame);
}

std::optional<Refusal> MatchActor::handle_player_request(const Requester& requester, Seat seat,
                                                         const pb::ClientFrame& frame) {
  if (!is_player(seat)) return Refusal{refusal_code::kNotSeated, "A spectator can only watch."};
  if (frame.has_rematch()) return rematch(requester, frame.rematch());
  const auto action = frame.change_seat().action();
  if (action == pb::ChangeSeat::READY || action == pb::ChangeSeat::NOT_READY)
    return set_ready(requester, seat, action == pb::ChangeSeat::READY);
  const bool changes_chat = action == pb::ChangeSeat::MUTE || action == pb::ChangeSeat::UNMUTE;
  auto done = [this, seat, changes_chat,
               answer_with = reply_later(requester)](const std::optional<Refusal>& refusal) {
    if (changes_chat && !refusal) send_chat_log(seat);
    answer_with(done_frame(refusal));
  };
  if (frame.has_say()) {
    chat_.say(seat, frame.say(), std::move(done));
  } else if (frame.has_set_alerts()) {
    alerts_.set(seat, frame.set_alerts(), std::move(done));
  } else if (seat_policy_.change_seat(seat, frame.change_seat(), std::move(done))) {
    announce_info();
  }
  return std::nullopt;
}

std::optional<Refusal> MatchActor::handle_spectator_request(const Requester& requester,
                                                            const pb::ClientFrame& frame) {
  const ConnectionId id = requester.connection;
  const ConnectionState& connection = connections_.at(id);
  if (is_player(connection.viewer))
    return Refusal{refusal_code::kAlreadyJoined, "A player has the name of their seat."};
  auto refusal = frame.has_say()
                     ? spectators_.say(id, connection.address, frame.say())
                     : spectators_.name(id, connection.address, frame.name_spectator().name());
  if (refusal) return refusal;
  if (!frame.has_say()) send_chat_log(id);
  reply(requester, done_frame(std::nullopt));
  return std::nullopt;
}

std::optional<Refusal> MatchActor::set_ready(const Requester& requester, Seat seat, bool is_ready) {
  if (pipeline_.header().phase != Phase::kLobby)
    return Refusal{refusal_code::kNotInLobby, "The match has begun."};
  if (auto refusal = seat_policy_.count_request(seat)) return refusal;
  for (auto& [id, connection] : connections_) {
    if (connection.viewer == seat) connection.is_ready = is_ready || id != requester.connection;
  }
  announce_info();
  reply(requester, done_frame(std::nullopt));
  resume();
  return std::nullopt;
}

std::optional<Refusal> MatchActor::relay_signal(const Requester& requester, Seat seat,
                                                const pb::Signal& signal) {
  if (auto refusal = chat_.admit(seat, signal)) return refusal;
  pb::ServerFrame frame;
  *frame.mutable_signal() = signal;
  frame.mutable_signal()->set_seat(index_of(seat));
  frame.DiscardUnknownFields();
  for (const auto& [id, connection] : connections_) {
    // The sender is shown its own ping, but has its plan already.
    if (chat_.is_shown_signals(connection.viewer, seat) &&
        (signal.has_ping() || connection.viewer != seat))
      ports_.send(id, frame);
  }
  reply(requester, done_frame(std::nullopt));
  return std::nullopt;
}

std::optional<Refusal> MatchActor::rematch(const Requester& requester, const pb::Rematch& request) {
  const Header& header = pipeline_.header();
  if (header.phase != Phase::kFinished)
    return Refusal{refusal_code::kNotFinished, "This match has not ended yet."};
  const auto creator = token_hash(request.token());
  if (!creator) return creator.error();
  if (*creator == header.creator)
    return Refusal{refusal_code::kBadToken, "A rematch needs a new token."};
  const auto record = [this, swaps = request.swap_sides(),
                       answer_with = reply_later(requester)](const OrRefusal<std::string>& code) {
    if (!code) return answer_with(created_frame(code));
    // Of two who ask at once, the first wins, and the other's lobby is left to expire.
    pipeline_.enqueue(
        [this, code, swaps] {
          if (!pipeline_.header().rematch.empty()) return Change{};
          Change change{pipeline_.header()};
          change.header->rematch = *code;
          change.header->rematch_swaps = swaps;
          return change;
        },
        [this, answer_with](const std::optional<Refusal>& refusal) {
          answer_with(refusal ? refused_frame(*refusal) : rematch_frame(pipeline_));
        });
  };
  if (header.rematch.empty()) {
    Header next = rematch_header(pipeline_.ruleset(), header, *creator, request.swap_sides());
    next.creator_address = connections_.at(requester.connection).address;
    ports_.create(std::move(next), record);
  } else {
    record(header.rematch);
  }
  return std::nullopt;
}

std::optional<Refusal> MatchActor::read_history(const Requester& requester, Seat viewer,
                                                const pb::GetHistory& request) {
  HistoryQuery query{request.everything() ? kReferee : viewer, request.after(),
                     request.with_views()};
  if (request.everything() && pipeline_.header().phase != Phase::kFinished) {
    const std::uint32_t late = pipeline_.header().arrangement.late_rounds;
    const std::uint32_t round = pipeline_.state()->progress.round;
    if (late == 0 || viewer != kSpectator) {
      return Refusal{refusal_code::kNotFinished,
                     "The whole truth is shown only once the match has ended."};
    }
    if (round <= late) {
      return Refusal{refusal_code::kNotFinished,
                     fmt::format("The fog is lifted from round {} on.", std::uint64_t{late} + 1)};
    }
    query.before_round = round - late + 1;
  }
  ports_.read_history(requester.connection, query,
                      [answer_with = reply_later(requester)](std::optional<pb::History> page) {
                        if (!page) {
                          answer_with(refused_frame({refusal_code::kUnreadable,
                                                     "The server cannot read this match's past."}));
                          return;
                        }
                        pb::ServerFrame frame;
                        *frame.mutable_history() = std::move(*page);
                        answer_with(std::move(frame));
                      });
  return std::nullopt;
}

void MatchActor::join(const Requester& requester, const pb::Join& request) {
  const auto seat = std::make_shared<Seat>();
  ++connections_.at(requester.connection).unanswered;
  pipeline_.enqueue(
      [this, seat, request, address = connections_.at(requester.connection).address] {
        return take_seat(pipeline_.ruleset(), pipeline_.header(), request, address)
            .map([&](Seating seating) {
              *seat = seating.seat;
              return joining({pipeline_, ports_.now()}, std::move(seating), request.reconnecting());
            });
      },
      [this, seat, requester](const std::optional<Refusal>& refusal) {
        const auto connection = connections_.find(requester.connection);
        if (connection == connections_.end()) return;
        --connection->second.unanswered;
        if (refusal) {
          reply(requester, refused_frame(*refusal));
        } else {
          subscribe(requester, *seat);
        }
      });
}

void MatchActor::add_bot(const Requester& requester, const pb::SeatBot& request) {
  const bool stands_in = is_player(viewer_of(requester.connection)) && !is_creator_present();
  if (!stands_in && !is_creators(request.token(), pipeline_.header())) {
    return reply(requester, refused_frame({refusal_code::kNotCreator,
                                           "Only the match's creator may seat a bot, or a seated "
                                           "player while the creator is away."}));
  }
  pipeline_.enqueue(
      [this, request] {
        return seat_bot(pipeline_.ruleset(), pipeline_.header(), request).map([](Header header) {
          return Change{std::move(header)};
        });
      },
      [this, answer_with = reply_later(requester)](const std::optional<Refusal>& refusal) {
        pb::ServerFrame frame;
        *frame.mutable_match() = info();
        answer_with(refusal ? refused_frame(*refusal) : std::move(frame));
      });
}

void MatchActor::send_snapshot(const Requester& requester, ConnectionState& connection,
                               const pb::GetSnapshot& request) {
  const MatchState& state = *pipeline_.state();
  const Feed& feed = state.feed(connection.viewer);
  // Later pages come from the View that the first page showed, however far play has moved on.
  const std::uint32_t from = connection.paging ? request.from() : 0;
  if (from == 0) {
    if (request.revision() == feed.counters.revision && request.hash() != feed.hash) {
      ports_.report(
          Incident::kHashMismatch,
          fmt::format("seat {}, revision {}", index_of(connection.viewer), request.revision()));
    }
    connection.paging = feed;
  }
  ports_.send_computed(
      requester.connection, 0,
      [shown = *connection.paging, from, viewer = connection.viewer, number = requester.request,
       now = from == 0 ? pipeline_.shared_state() : nullptr] {
        pb::ServerFrame frame = snapshot_frame(shown, from);
        if (const SealedList* list = now ? now->sealed_list(viewer) : nullptr)
          to_wire(list->submission.commands, *frame.mutable_snapshot()->mutable_sealed());
        return as_reply(number, std::move(frame));
      });
  if (is_last_page(*connection.paging, from)) connection.paging.reset();
}

}  // namespace redoubt
