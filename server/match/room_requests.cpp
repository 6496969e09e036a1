// How the room answers each request.
#include <algorithm>

#include <fmt/core.h>

#include "common/view/wire.hpp"
#include "server/match/replies.hpp"
#include "server/match/room.hpp"
#include "server/match/seat_changes.hpp"
#include "server/match/seating.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

using Body = pb::ClientFrame::BodyCase;

constexpr int kMostUnanswered = 8;

bool is_submission_id(std::string_view id) {
  const auto is_plain = [](char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '-' || letter == '_';
  };
  return !id.empty() && id.size() <= 64 && std::ranges::all_of(id, is_plain);
}

pb::ServerFrame first_reply(const StepRecord& step) {
  for (const ListOutcomes& list : read_outcomes(step.outcomes)) {
    if (list.step == step.number) return accepted_frame(step.submission_id, list.outcomes);
  }
  return accepted_frame(step.submission_id, {});
}

}  // namespace

void Room::receive(GuestId guest, const pb::ClientFrame& frame) {
  const Asker asker{guest, frame.request()};
  if (const auto refusal = dispatch(asker, guests_.at(guest), frame)) {
    reply(asker, refused_frame(*refusal));
  }
}

std::optional<Refusal> Room::dispatch(Asker asker, Guest& guest, const pb::ClientFrame& frame) {
  if (guest.unanswered >= kMostUnanswered) {
    return Refusal{"busy",
                   fmt::format("{} of your requests are still unanswered; that is the limit.",
                               kMostUnanswered)};
  }
  const Body body = frame.body_case();
  if (body == Body::kSeatBot) {
    add_bot(asker, frame.seat_bot());
    return std::nullopt;
  }
  if (body == Body::kJoin || body == Body::kWatch) {
    if (guest.viewer != kNobody || guest.unanswered > 0) {
      return Refusal{"already_joined", "A connection holds one seat. Open another for the next."};
    }
    if (body == Body::kJoin) {
      join(asker, frame.join());
    } else {
      admit(asker, kSpectator);
    }
    return std::nullopt;
  }

  if (guest.viewer == kNobody) return Refusal{"not_joined", "Join or watch the match first."};
  if (body == Body::kSay || body == Body::kChangeSeat || body == Body::kRematch)
    return converse(asker, guest.viewer, frame);
  if (ledger_.state() == nullptr) {
    return phase_refusal(ledger_.header().phase).value_or(*phase_refusal(Phase::kSetAside));
  }
  if (body == Body::kGetHistory) return read_history(asker, guest.viewer, frame.get_history());
  if (body == Body::kGetSnapshot) {
    send_snapshot(asker, guest, frame.get_snapshot());
    return std::nullopt;
  }
  if (!is_player(guest.viewer)) return Refusal{"not_seated", "A spectator cannot play.", 0};
  return play(asker, guest.viewer, frame);
}

std::optional<Refusal> Room::converse(Asker asker, Seat seat, const pb::ClientFrame& frame) {
  if (!is_player(seat)) return Refusal{"not_seated", "A spectator can only watch."};
  if (frame.has_rematch()) return rematch(asker, frame.rematch());
  auto conclude = [answer_with = reply_later(asker)](const std::optional<Refusal>& refusal) {
    answer_with(done_frame(refusal));
  };
  if (frame.has_say()) {
    chat_.say(seat, frame.say(), std::move(conclude));
  } else if (steward_.change_seat(seat, frame.change_seat(), std::move(conclude))) {
    announce_info();
  }
  return std::nullopt;
}

std::optional<Refusal> Room::rematch(Asker asker, const pb::Rematch& request) {
  const Header& header = ledger_.header();
  if (header.phase != Phase::kFinished)
    return Refusal{"not_finished", "This match has not ended yet."};
  const auto creator = token_hash(request.token());
  if (!creator) return creator.error();
  if (*creator == header.creator) return Refusal{"bad_token", "A rematch needs a new token."};
  const auto record = [this, answer_with = reply_later(asker)](const OrRefusal<std::string>& code) {
    if (!code) return answer_with(created_frame(code));
    // Of two who ask at once, the first wins, and the other's lobby is left to expire.
    ledger_.enqueue(
        [this, code] {
          if (!ledger_.header().rematch.empty()) return Change{};
          Change change{ledger_.header()};
          change.header->rematch = *code;
          return change;
        },
        [this, answer_with](const std::optional<Refusal>& refusal) {
          answer_with(refusal ? refused_frame(*refusal) : created_frame(ledger_.header().rematch));
        });
  };
  if (header.rematch.empty()) {
    ports_.create(rematch_header(header, *creator), record);
  } else {
    record(header.rematch);
  }
  return std::nullopt;
}

std::optional<Refusal> Room::play(Asker asker, Seat seat, const pb::ClientFrame& frame) {
  if (frame.has_submit()) return submit(asker, seat, frame.submit());
  if (frame.has_suggest()) return suggest(asker, seat, frame.suggest());

  const pb::Preview& preview = frame.preview();
  auto refusal = list_refusal(
      static_cast<std::size_t>(std::max(preview.draft_size(), preview.selection_size())));
  if (!refusal) refusal = decision_refusal(*ledger_.state(), seat, preview.decision());
  if (!refusal) reply(asker, preview_frame(*ledger_.state(), seat, preview));
  return refusal;
}

std::optional<Refusal> Room::list_refusal(std::size_t length) const {
  if (length <= limits_.commands_in_a_list) return std::nullopt;
  return Refusal{"too_many_commands",
                 fmt::format("The list has {} commands; the limit (max-commands) is {}.", length,
                             limits_.commands_in_a_list),
                 static_cast<std::uint32_t>(limits_.commands_in_a_list)};
}

std::optional<Refusal> Room::submit(Asker asker, Seat seat, const pb::Submit& request) {
  if (!is_submission_id(request.id())) {
    return Refusal{"bad_submission_id", "A submission's id is 1 to 64 letters, digits, - or _."};
  }
  if (auto refusal = list_refusal(static_cast<std::size_t>(request.commands_size())))
    return refusal;

  const auto repeated = std::make_shared<pb::ServerFrame>();
  Answer answer{{seat, from_wire(request.commands())}, request.decision(), request.id()};
  auto propose = [this, seat, repeated, answer = std::move(answer)]() mutable -> OrRefusal<Change> {
    const MatchState& state = *ledger_.state();
    // Only a decision that the seat has answered can hold a repeat, so fresh lists read no disk.
    if (answer.decision != state.open_decision(seat) || !state.waits_for(seat)) {
      const auto earlier = ports_.find_submission(seat, answer.decision, answer.id);
      if (!earlier) return tl::unexpected(earlier.error());
      if (*earlier) {
        *repeated = first_reply(**earlier);
        return Change{};
      }
    }
    if (auto refusal = phase_refusal(ledger_.header().phase)) return tl::unexpected(*refusal);
    if (!ledger_.header().seats[seat].bot.empty() && !state.progress.result) {
      return tl::unexpected(Refusal{"bot_plays", "A bot is playing your seat.", 0});
    }
    answer.at = ports_.now();
    return Change{.answer = std::move(answer)};
  };
  ledger_.enqueue(
      std::move(propose), [this, repeated, answer_with = reply_later(asker)](const auto& refusal) {
        if (refusal) return answer_with(refused_frame(*refusal));
        const Advance* step = ledger_.step_just_saved();
        answer_with(step != nullptr ? accepted_frame(step->record.submission_id, step->outcomes)
                                    : std::move(*repeated));
      });
  return std::nullopt;
}

std::optional<Refusal> Room::suggest(Asker asker, Seat seat, const pb::Suggest& request) {
  auto refusal = list_refusal(static_cast<std::size_t>(request.draft_size()));
  if (!refusal) refusal = decision_refusal(*ledger_.state(), seat, request.decision());
  if (refusal) return refusal;
  auto outlook = ledger_.state()->position->outlook(seat);
  Commands draft = from_wire(request.draft());
  if (const auto plan = outlook->plan(draft); !plan) return plan.error();

  ask_bot(ports_, std::move(outlook), std::move(draft), ledger_.ruleset().level("").value(),
          [answer_with = reply_later(asker)](std::optional<Commands> commands) {
            if (!commands) {
              answer_with(refused_frame({"no_suggestion", "The bot found no way to finish this."}));
              return;
            }
            pb::ServerFrame frame;
            to_wire(*commands, *frame.mutable_suggested()->mutable_draft());
            answer_with(std::move(frame));
          });
  return std::nullopt;
}

std::optional<Refusal> Room::read_history(Asker asker, Seat viewer, const pb::GetHistory& request) {
  if (request.everything() && ledger_.header().phase != Phase::kFinished) {
    return Refusal{"not_finished", "The whole truth is shown only once the match has ended."};
  }
  ports_.read_history(
      {request.everything() ? kReferee : viewer, request.after(), request.with_views()},
      [answer_with = reply_later(asker)](std::optional<pb::History> page) {
        if (!page) {
          answer_with(refused_frame({"unreadable", "The server cannot read this match's past."}));
          return;
        }
        pb::ServerFrame frame;
        *frame.mutable_history() = std::move(*page);
        answer_with(std::move(frame));
      });
  return std::nullopt;
}

void Room::join(Asker asker, const pb::Join& request) {
  const auto seat = std::make_shared<Seat>();
  ++guests_.at(asker.guest).unanswered;
  ledger_.enqueue(
      [this, seat, request] {
        return take_seat(ledger_.ruleset(), ledger_.header(), request).map([&](Seating seating) {
          *seat = seating.seat;
          const Moment moment{ledger_, ports_.now()};
          if (seating.changed)
            return welcome_newcomer(moment, seating.seat, std::move(*seating.changed));
          return request.reconnecting() ? Change{}
                                        : reclaim(moment, seating.seat).value_or(Change{});
        });
      },
      [this, seat, asker](const std::optional<Refusal>& refusal) {
        const auto guest = guests_.find(asker.guest);
        if (guest == guests_.end()) return;
        --guest->second.unanswered;
        if (refusal) {
          reply(asker, refused_frame(*refusal));
        } else {
          admit(asker, *seat);
        }
      });
}

void Room::add_bot(Asker asker, const pb::SeatBot& request) {
  ledger_.enqueue(
      [this, request] {
        return seat_bot(ledger_.ruleset(), ledger_.header(), request).map([](Header header) {
          return Change{std::move(header)};
        });
      },
      [this, answer_with = reply_later(asker)](const std::optional<Refusal>& refusal) {
        pb::ServerFrame frame;
        *frame.mutable_match() = info();
        answer_with(refusal ? refused_frame(*refusal) : std::move(frame));
      });
}

void Room::send_snapshot(Asker asker, Guest& guest, const pb::GetSnapshot& request) {
  const MatchState& state = *ledger_.state();
  const Feed& feed = state.feed(guest.viewer);
  // Later pages come from the View that the first page showed, however far play has moved on.
  const std::uint32_t from = guest.paging ? request.from() : 0;
  if (from == 0) {
    if (request.revision() == feed.tally.revision && request.hash() != feed.hash) {
      ports_.report(
          Incident::kHashMismatch,
          fmt::format("seat {}, revision {}", index_of(guest.viewer), request.revision()));
    }
    guest.paging = feed;
  }
  pb::ServerFrame frame = snapshot_frame(*guest.paging, from);
  if (const SealedList* list = state.sealed_list(guest.viewer); list != nullptr && from == 0) {
    to_wire(list->submission.commands, *frame.mutable_snapshot()->mutable_sealed());
  }
  if (frame.snapshot().next() == 0) guest.paging.reset();
  reply(asker, std::move(frame));
}

}  // namespace redoubt
