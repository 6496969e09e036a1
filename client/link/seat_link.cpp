#include "client/link/seat_link.hpp"

#include "client/link/entry_of.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "common/view/wire.hpp"

namespace redoubt {

std::string random_submission_id() { return to_hex(random_digest()).substr(0, 10); }

Credentials Credentials::fresh(std::string name, std::optional<Seat> seat) {
  return {to_hex(random_digest()), to_hex(random_digest()), std::move(name), seat};
}

void Credentials::meet(const pb::MatchInfo& match) {
  seed_hash = match.seed_hash();
  // Whoever takes a seat in mid-match comes too late to add to the dice.
  if (match.phase() != pb::MatchInfo::LOBBY) nonce.clear();
}

SeatLink::SeatLink(Credentials credentials, Boards& boards, Requests::Transmit transmit,
                   Planner::MakeId make_id)
    : credentials_(std::move(credentials)),
      boards_(boards),
      requests_(std::move(transmit)),
      planner_(requests_, sync_, make_id ? std::move(make_id) : random_submission_id) {}

void SeatLink::on_welcome(const pb::Welcome& welcome) {
  match_ = welcome.match();
  push_key_ = welcome.push_key();
  has_webhook_ = welcome.has_webhook();
  if (credentials_.seed_hash.empty()) credentials_.meet(match_);
  join();
}

void SeatLink::join() {
  pb::ClientFrame frame;
  if (credentials_.token.empty()) {
    frame.mutable_watch()->set_creator_token(credentials_.creator_token);
  } else {
    pb::Join& request = *frame.mutable_join();
    request.set_token(credentials_.token);
    // A token that has lost its seat must not take the open seat again.
    if (seat_ == kNobody) request.set_name(credentials_.name);
    request.set_nonce(credentials_.nonce);
    request.set_player_key(credentials_.player_key);
    request.set_creator_token(credentials_.creator_token);
    request.set_reconnecting(seat_ != kNobody);
    if (credentials_.seat) request.set_seat(index_of(*credentials_.seat));
  }
  requests_.ask(std::move(frame), [this](const pb::ServerFrame& reply) { on_joined(reply); });
}

void SeatLink::on_joined(const pb::ServerFrame& reply) {
  if (!reply.has_joined()) {
    join_refusal_ = from_wire(reply.refused());
    return;
  }
  const pb::Joined& joined = reply.joined();
  if (joined.has_seat() && std::cmp_greater_equal(joined.seat(), joined.match().seats_size())) {
    join_refusal_ =
        Refusal{refusal_code::kUnknownSeat, "The server gave a seat that the match does not have."};
    return;
  }
  joined_ = true;
  ++joins_;
  join_refusal_.reset();
  seat_ = joined.has_seat() ? static_cast<Seat>(joined.seat()) : kSpectator;
  match_ = joined.match();
  catalogue_ = joined.catalogue();
  note_allies();
  chat_.assign(joined.chat().begin(), joined.chat().end());
  muted_.assign(joined.muted().begin(), joined.muted().end());
  boards_.fetch(
      match_.board_hash(),
      [this](pb::ClientFrame frame, Requests::Reply on_reply) {
        requests_.ask(std::move(frame), std::move(on_reply));
      },
      [this](std::shared_ptr<const pb::Board> board) {
        board_ = std::move(board);
        if (board_) lexicon_ = Lexicon(catalogue_, *board_);
      });
  planner_.on_joined(catalogue_, seat_, match_.arrangement().clock_s() != 0);
}

void SeatLink::on_frame(const pb::ServerFrame& frame) {
  if (!requests_.deliver(frame)) on_push(frame);
  const pb::Status& status = frame.snapshot().view().status();
  const auto is_own_sealed = [&](const pb::Status::Waiting& each) {
    return each.ready() && each.seat() == index_of(seat_);
  };
  if (std::ranges::any_of(status.waiting(), is_own_sealed))
    planner_.show_sealed(status.decision(), from_wire(frame.snapshot().sealed()));
  if (frame.has_snapshot() && frame.snapshot().revision() < log_.revision() && frame.request() == 0)
    log_.clear();
  if (frame.has_snapshot() || frame.has_delta() || frame.has_beacon())
    log_.catch_up(sync_.last_event());
  planner_.refresh();
}

void SeatLink::on_push(const pb::ServerFrame& frame) {
  if (frame.has_delta()) {
    log_.on_delta(frame.delta());
    sync_.on_delta(frame.delta());
  } else if (frame.has_beacon()) {
    sync_.on_beacon(frame.beacon());
    planner_.on_beacon();
    signals_.on_beacon();
  } else if (frame.has_snapshot()) {
    sync_.on_snapshot(frame.snapshot());
  } else if (frame.has_match()) {
    match_ = frame.match();
    note_allies();
  } else if (frame.has_signal()) {
    signals_.on_signal(frame.signal());
  } else if (frame.has_chat()) {
    constexpr std::size_t kLinesKept = 300;
    if (chat_.size() >= kLinesKept) chat_.pop_front();
    chat_.push_back(frame.chat());
    if (frame.chat().urgent()) notice_ = frame.chat().text();
  } else if (frame.has_chat_log()) {
    chat_.assign(frame.chat_log().lines().begin(), frame.chat_log().lines().end());
    muted_.assign(frame.chat_log().muted().begin(), frame.chat_log().muted().end());
  }
}

void SeatLink::note_allies() {
  std::vector<Seat> allies;
  for (const Seat other : IdRange<Seat>(static_cast<std::size_t>(match_.seats_size()))) {
    if (is_player(seat_) && other != seat_ && entry_of(match_.seats(), other).present() &&
        entry_of(catalogue_.sides(), other).team() == entry_of(catalogue_.sides(), seat_).team())
      allies.push_back(other);
  }
  signals_.on_presence(std::move(allies));
}

void SeatLink::on_lost() {
  joined_ = false;
  requests_.forget();
  sync_.on_lost();
  log_.on_lost();
  signals_.on_lost();
  planner_.on_lost();
}

bool SeatLink::has_whole_match() const {
  return view().status.result && !match_.seed().empty() &&
         log_.entries().size() >= sync_.last_event();
}

}  // namespace redoubt
