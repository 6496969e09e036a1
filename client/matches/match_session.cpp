#include "client/matches/match_session.hpp"

#include <utility>

#include "common/base/files.hpp"
#include "common/protocol/refusal_codes.hpp"

namespace redoubt {
namespace {

bool has_joined_once(const MatchLink& link) { return link.seat().seat() != kNobody; }

std::vector<SavedSeat> seats_in_rematch(const std::vector<SavedSeat>& held,
                                        const pb::Created& rematch) {
  std::vector<SavedSeat> wanted;
  const auto& earlier = rematch.earlier_seats();
  for (const SavedSeat& seat : held) {
    const Credentials& own = seat.credentials;
    // An older server does not say, and keeps everyone where they were.
    if (earlier.empty()) wanted.push_back({Credentials::fresh(own.name, own.seat)});
    for (int number = 0; number < earlier.size() && std::cmp_less(number, kMaxSeats); ++number) {
      if (earlier[number] == index_of(own.seat.value()))
        wanted.push_back({Credentials::fresh(own.name, static_cast<Seat>(number))});
    }
  }
  return wanted;
}

}  // namespace

MatchSession::MatchSession(Network& network, const SavedMatches& saved_matches, SavedMatch match)
    : network_(network),
      saved_matches_(saved_matches),
      saved_(std::move(match)),
      drafts_(network.loop, saved_matches, saved_, [this](const std::string& fault) {
        if (std::exchange(has_warned_of_disk_, true)) return;
        report_error("You can play on, but a plan that is not committed will not be kept. " +
                     fault);
        network_.on_change();
      }) {
  network_.prepare(saved_.host);
}

void MatchSession::update() {
  const auto server = network_.address_of(saved_.host);
  if (failure_ || !server) return;
  try {
    if (saved_.code.empty()) return create(*server);
    creator_.reset();
    // A copy, since following a seat may give it up.
    for (const SavedSeat& seat : std::vector(saved_.seats)) {
      const auto link = links_.find(seat.credentials.token);
      if (link != links_.end()) follow(seat, *link->second);
    }
    open_links(server->with_match(saved_.code));
    ask_once_connected();
    for (MatchLink* link : seats().empty() ? std::vector{main_link()} : seats()) {
      std::string words = link != nullptr ? link->seat().take_notice() : "";
      if (!words.empty()) notice_ = Problem{"Notice", std::move(words)};
    }
  } catch (const InputError& error) {
    failure_ = Problem{"Cannot save this match", error.what()};
  }
}

void MatchSession::create(const ServerUrl& server) {
  if (creator_) return;
  record([](SavedMatch&) {});
  pb::ClientFrame frame;
  *frame.mutable_create() = saved_.create.value();
  creator_.emplace(network_.loop, server, network_.on_change);
  creator_->ask(std::move(frame), [this](const pb::ServerFrame& reply) { on_created(reply); });
}

void MatchSession::on_created(const pb::ServerFrame& reply) {
  try {
    if (reply.has_created()) {
      record([&](SavedMatch& match) { match.code = reply.created().code(); });
    } else {
      failure_ = Problem{"The match was not made", reply.refused().reason()};
      saved_matches_.forget(saved_);
    }
  } catch (const InputError& error) {
    failure_ = Problem{"Cannot save this match", error.what()};
  }
  network_.on_change();
}

void MatchSession::open_links(const ServerUrl& match) {
  const MatchLink* known = main_link();
  for (const SavedSeat& seat : saved_.seats) {
    const std::string& token = seat.credentials.token;
    if (links_.contains(token)) continue;
    // The dice are fair only if the seed's hash is known before the nonce is given.
    if (seat.credentials.seed_hash.empty()) {
      if (known == nullptr) continue;
      record([&](SavedMatch& stored) {
        SavedSeat* own = stored.seat_with(token);
        if (own != nullptr) own->credentials.meet(known->seat().match());
      });
    }
    Credentials credentials = seat.credentials;
    // Without a name, a token that the server has lost is refused, and takes nobody else's seat.
    if (seat.is_held) credentials.name.clear();
    if (saved_.host && credentials.player_key.empty())
      credentials.player_key = network_.keys.find_or_make(*saved_.host);
    links_[token] = link_for(match, std::move(credentials));
    links_[token]->seat().set_chat_read(seat.chat_read);
    links_[token]->seat().planner().restore(seat.ahead);
    if (seat.draft.decision != 0)
      links_[token]->seat().planner().restore(seat.draft.decision, seat.draft.commands);
  }
  if (!seats().empty()) {
    spectator_.reset();
  } else if (links_.empty() && !spectator_) {
    spectator_ = link_for(match, {});
  }
}

void MatchSession::follow(const SavedSeat& seat, MatchLink& link) {
  const std::string& token = seat.credentials.token;
  if (const auto refusal = link.refusal(); refusal && !link.channel().refusal()) {
    // In the lobby a seat may have been left on purpose, and another can be taken.
    const bool is_lobby = link.seat().match().phase() == pb::MatchInfo::LOBBY;
    if (seat.is_held && !is_lobby) {
      failure_ = Problem{"The server does not know your seat", refusal->reason};
      return;
    }
    if (token != leaving_)
      report_error(seat.is_held ? "You no longer have that seat." : refusal->reason);
    links_.erase(token);
    return record([&](SavedMatch& match) {
      std::erase_if(match.seats,
                    [&](const SavedSeat& each) { return each.credentials.token == token; });
    });
  }
  if (has_joined_once(link) &&
      (!seat.is_held || saved_.title.empty() || seat.credentials.seat != link.seat().seat())) {
    record([&](SavedMatch& match) {
      match.title = link.seat().catalogue().name() + ": " + link.seat().match().board_name();
      SavedSeat* own = match.seat_with(token);
      if (own == nullptr) return;
      own->is_held = true;
      own->credentials.seat = link.seat().seat();
      own->credentials.name =
          link.seat().match().seats(static_cast<int>(index_of(link.seat().seat()))).player();
    });
  }
  if (link.seat().sync().revision() == 0) return;
  const Planner& planner = link.seat().planner();
  SavedDraft draft;
  if (!planner.is_ahead() && !planner.draft().commands().empty())
    draft = {planner.decision(), planner.draft().commands()};
  AheadPlan ahead = planner.ahead();
  if (draft == seat.draft && ahead.commands == seat.ahead.commands &&
      link.seat().chat_read() == seat.chat_read)
    return;
  SavedSeat& own = *saved_.seat_with(token);
  own.draft = std::move(draft);
  own.ahead = std::move(ahead);
  own.chat_read = link.seat().chat_read();
  drafts_.keep(own);
}

void MatchSession::ask_once_connected() {
  MatchLink* link = main_link();
  // A reply is lost with its connection, so each connection asks.
  if (link == nullptr || !link->seat().is_joined()) return;
  const std::pair connection(link, link->channel().reconnects());
  if (std::exchange(asked_on_, connection) == connection) return;
  if (!saved_.host) share(pb::Share::ASK);
  network_.pictures.fetch(link->seat().catalogue(),
                          [link](pb::ClientFrame frame, Requests::Reply on_reply) {
                            link->seat().requests().ask(std::move(frame), std::move(on_reply));
                          });
}

void MatchSession::record(const SavedMatches::Change& change) {
  saved_matches_.change(saved_, change);
  change(saved_);
}

std::unique_ptr<MatchLink> MatchSession::link_for(const ServerUrl& match,
                                                  Credentials credentials) const {
  if (saved_.create) credentials.creator_token = saved_.create->token();
  return std::make_unique<MatchLink>(network_.loop, match, std::move(credentials), network_.boards,
                                     MatchLink::Hooks{network_.on_change});
}

std::optional<Problem> MatchSession::problem() const {
  if (failure_) return failure_;
  const MatchLink* link = main_link();
  if (link == nullptr) link = links_.empty() ? spectator_.get() : links_.begin()->second.get();
  if (link == nullptr) {
    return network_.problem(saved_.host, creator_ ? &creator_->channel() : nullptr);
  }
  if (link->seat().match().phase() == pb::MatchInfo::SET_ASIDE) {
    return Problem{"This match has been set aside",
                   "The server found a fault in it, and has stopped it to keep it from harm. The "
                   "server's log says more."};
  }
  if (link->seat().match().phase() == pb::MatchInfo::EXPIRED) {
    return Problem{"This match has expired", "Its seats were never filled."};
  }
  return network_.problem(saved_.host, &link->channel());
}

std::vector<MatchLink*> MatchSession::seats() const {
  std::vector<MatchLink*> held;
  for (const SavedSeat& seat : saved_.seats) {
    const auto link = links_.find(seat.credentials.token);
    if (link != links_.end() && has_joined_once(*link->second)) held.push_back(link->second.get());
  }
  return held;
}

MatchLink* MatchSession::main_link() const {
  if (const auto held = seats(); !held.empty()) return held.front();
  return spectator_ && has_joined_once(*spectator_) ? spectator_.get() : nullptr;
}

void MatchSession::take_seat(Seat seat, std::string name) {
  const SavedSeat wanted{Credentials::fresh(std::move(name), seat)};
  try {
    record([&](SavedMatch& match) { match.seats.push_back(wanted); });
  } catch (const InputError& error) {
    report_error(std::string("The seat was not taken, since it could not be saved. ") +
                 error.what());
  }
}

bool MatchSession::may_seat_bots() const {
  return saved_.create || (!seats().empty() && !main_link()->seat().match().creator_present());
}

void MatchSession::seat_bot(Seat seat, const std::string& level) {
  pb::ClientFrame frame;
  if (saved_.create) frame.mutable_seat_bot()->set_token(saved_.create->token());
  frame.mutable_seat_bot()->set_seat(index_of(seat));
  frame.mutable_seat_bot()->set_level(level);
  main_link()->seat().requests().ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    if (reply.has_refused()) report_error(reply.refused().reason());
  });
}

void MatchSession::share(pb::Share::Action action) {
  pb::ClientFrame frame;
  frame.mutable_share()->set_action(action);
  main_link()->seat().requests().ask(
      std::move(frame), [this, action](const pb::ServerFrame& reply) {
        shared_links_.assign(reply.shared().links().begin(), reply.shared().links().end());
        if (reply.has_refused() && action != pb::Share::ASK) report_error(reply.refused().reason());
      });
}

void MatchSession::leave_seat(MatchLink& link) {
  leaving_ = link.seat().credentials().token;
  pb::ClientFrame frame;
  frame.mutable_change_seat()->set_action(pb::ChangeSeat::REOPEN);
  frame.mutable_change_seat()->set_seat(index_of(link.seat().seat()));
  link.seat().requests().ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    if (reply.has_refused()) report_error(reply.refused().reason());
  });
}

void MatchSession::keep_sent(MatchLink& link, const pb::ClientFrame& frame) {
  SeatLink& seat = link.seat();
  const std::pair now(seat.joins(), frame.SerializeAsString());
  if (!seat.is_joined() ||
      std::exchange(sent_[{seat.credentials().token, frame.body_case()}], now) == now)
    return;
  seat.requests().ask(frame, [this](const pb::ServerFrame& reply) {
    // An older server has none of these requests, and the match may have begun meanwhile.
    const std::string& code = reply.refused().code();
    if (reply.has_refused() && code != refusal_code::kUnknownRequest &&
        code != refusal_code::kNotInLobby)
      report_error(reply.refused().reason());
  });
}

void MatchSession::set_alerts(const pb::SetAlerts& alerts) {
  pb::ClientFrame frame;
  *frame.mutable_set_alerts() = alerts;
  for (MatchLink* link : seats()) keep_sent(*link, frame);
}

void MatchSession::set_ready(bool is_ready) {
  pb::ClientFrame frame;
  frame.mutable_change_seat()->set_action(is_ready ? pb::ChangeSeat::READY
                                                   : pb::ChangeSeat::NOT_READY);
  for (MatchLink* link : seats()) keep_sent(*link, frame);
}

void MatchSession::name_spectator(const std::string& name) {
  pb::ClientFrame frame;
  frame.mutable_name_spectator()->set_name(name);
  if (spectator_) keep_sent(*spectator_, frame);
}

void MatchSession::ask_for_rematch(bool swaps_sides) {
  SavedMatch next = SavedMatch::fresh(saved_.host);
  next.title = saved_.title;
  next.create.emplace().set_token(to_hex(random_digest()));
  pb::ClientFrame frame;
  frame.mutable_rematch()->set_token(next.create->token());
  frame.mutable_rematch()->set_swap_sides(swaps_sides);
  if (!main_link()->seat().match().rematch().empty()) next.create.reset();
  main_link()->seat().requests().ask(
      std::move(frame), [this, next](const pb::ServerFrame& reply) mutable {
        if (!reply.has_created()) {
          report_error(reply.refused().reason());
          return;
        }
        next.code = reply.created().code();
        next.seats = seats_in_rematch(saved_.seats, reply.created());
        SavedMatch earlier = saved_matches_.for_invite({.match = next.code}, saved_.host,
                                                       saved_.seats.at(0).credentials.name);
        rematch_ = earlier.seats.empty() ? std::move(next) : std::move(earlier);
      });
}

}  // namespace redoubt
