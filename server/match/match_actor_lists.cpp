// How the actor answers requests to preview, suggest, keep or submit a list of commands.
#include <algorithm>

#include "common/protocol/refusal_codes.hpp"
#include "common/view/wire.hpp"
#include "server/match/match_actor.hpp"
#include "server/match/replies.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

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

/// Only a decision that the seat has answered can hold a repeat, so fresh lists read no disk.
bool may_be_repeat(const MatchState& state, const Answer& answer) {
  const Seat seat = answer.submission.seat;
  return answer.decision != state.open_decision(seat) || !state.waits_for(seat);
}

}  // namespace

std::optional<Refusal> MatchActor::play(const Requester& requester, Seat seat,
                                        const pb::ClientFrame& frame) {
  if (frame.has_submit()) return submit(requester, seat, frame.submit());
  if (frame.has_suggest()) return suggest(requester, seat, frame.suggest());
  if (frame.has_keep_draft()) return keep_draft(requester, seat, frame.keep_draft());
  if (frame.has_signal()) return relay_signal(requester, seat, frame.signal());

  return preview(requester, seat, frame.preview());
}

std::optional<Refusal> MatchActor::preview(const Requester& requester, Seat seat,
                                           const pb::Preview& request) {
  const auto length =
      static_cast<std::size_t>(std::max(request.draft_size(), request.selection_size()));
  const MatchState& now = *pipeline_.state();
  auto refusal = list_refusal(length);
  if (!refusal && !request.ahead()) refusal = decision_refusal(now, seat, request.decision());
  if (!refusal && request.ahead() && (now.open_decision(seat) != 0 || now.progress.result))
    refusal = {refusal_code::kDecisionClosed, "Only a seat that is waiting can plan ahead."};
  if (refusal) return refusal;
  ports_.send_computed(requester.connection, length,
                       [state = pipeline_.shared_state(), seat, request, requester] {
                         return as_reply(requester.request, preview_frame(*state, seat, request));
                       });
  return std::nullopt;
}

std::optional<Refusal> MatchActor::list_refusal(std::size_t length) const {
  if (length <= limits_.commands_in_a_list) return std::nullopt;
  return too_many_commands(length, limits_.commands_in_a_list);
}

std::optional<Refusal> MatchActor::play_list(Answer answer, Change& change,
                                             pb::ServerFrame& repeated) const {
  const MatchState& state = *pipeline_.state();
  const Seat seat = answer.submission.seat;
  if (may_be_repeat(state, answer)) {
    const auto earlier = ports_.find_submission(seat, answer.decision, answer.id);
    if (!earlier) return earlier.error();
    if (*earlier) {
      repeated = first_reply(**earlier);
      return std::nullopt;
    }
  }
  if (auto refusal = phase_refusal(pipeline_.header().phase)) return refusal;
  if (!pipeline_.header().seats[seat].bot.empty() && !state.progress.result)
    return Refusal{refusal_code::kBotPlays, "A bot is playing your seat.", 0};
  return pipeline_.play(std::move(answer), change);
}

std::optional<Refusal> MatchActor::submit(const Requester& requester, Seat seat,
                                          const pb::Submit& request) {
  if (!is_submission_id(request.id())) {
    return Refusal{refusal_code::kBadSubmissionId,
                   "A submission's id is 1 to 64 letters, digits, - or _."};
  }
  if (auto refusal = list_refusal(static_cast<std::size_t>(request.commands_size())))
    return refusal;

  const auto repeated = std::make_shared<pb::ServerFrame>();
  Answer answer{{seat, from_wire(request.commands())}, request.decision(), request.id()};
  // The pipeline keeps this function until the change is finished.
  auto propose = [this, repeated, answer = std::move(answer),
                  payer = connections_.at(requester.connection).address]() mutable {
    answer.at = ports_.now();
    const std::size_t commands = may_be_repeat(*pipeline_.state(), answer)
                                     ? ChangeWork::kReadsDisk
                                     : answer.submission.commands.size();
    const auto run = [this, &answer, &repeated](Change& change) {
      return play_list(std::move(answer), change, *repeated);
    };
    return Change{.work = {run, commands, payer}};
  };
  pipeline_.enqueue(
      std::move(propose),
      [this, seat, requester, repeated, answer_with = reply_later(requester)](const auto& refusal) {
        if (refusal) return answer_with(refused_frame(*refusal));
        const Advance* step = pipeline_.step_just_saved();
        if (step != nullptr && !step->resolved) send_sealed_list(seat, requester.connection);
        answer_with(step != nullptr ? accepted_frame(step->record.submission_id, step->outcomes)
                                    : std::move(*repeated));
      });
  return std::nullopt;
}

std::optional<Refusal> MatchActor::suggest(const Requester& requester, Seat seat,
                                           const pb::Suggest& request) {
  auto refusal = list_refusal(static_cast<std::size_t>(request.draft_size()));
  if (!refusal) refusal = decision_refusal(*pipeline_.state(), seat, request.decision());
  if (refusal) return refusal;
  ask_bot(ports_,
          {pipeline_.state()->position, seat, pipeline_.ruleset().level("").value(),
           from_wire(request.draft()), requester.connection},
          [answer_with = reply_later(requester)](const OrRefusal<Commands>& commands) {
            if (!commands) return answer_with(refused_frame(commands.error()));
            pb::ServerFrame frame;
            to_wire(*commands, *frame.mutable_suggested()->mutable_draft());
            answer_with(std::move(frame));
          });
  return std::nullopt;
}

std::optional<Refusal> MatchActor::keep_draft(const Requester& requester, Seat seat,
                                              const pb::KeepDraft& request) {
  if (pipeline_.header().arrangement.clock_s == 0)
    return Refusal{refusal_code::kNoClock, "Without a clock, a draft is never played for you."};
  if (auto refusal = list_refusal(static_cast<std::size_t>(request.draft_size()))) return refusal;
  const auto keep = [this, seat, decision = request.decision(),
                     draft = from_wire(request.draft())](Change& change) {
    const MatchState& state = *pipeline_.state();
    auto refusal = phase_refusal(pipeline_.header().phase);
    if (!refusal) refusal = decision_refusal(state, seat, decision);
    if (!refusal) refusal = state.position->outlook(seat)->validate(draft);
    if (!refusal) change.draft = KeptDraft{seat, decision, write_commands(draft)};
    return refusal;
  };
  ChangeWork work{keep, static_cast<std::size_t>(request.draft_size()),
                  connections_.at(requester.connection).address};
  pipeline_.enqueue([slow = std::move(work)]() mutable { return Change{.work = std::move(slow)}; },
                    [answer_with = reply_later(requester)](const auto& refusal) {
                      answer_with(done_frame(refusal));
                    });
  return std::nullopt;
}

}  // namespace redoubt
