#include "client/link/planner.hpp"

#include <algorithm>

#include "common/protocol/refusal_codes.hpp"
#include "common/view/changes.hpp"
#include "common/view/wire.hpp"

namespace redoubt {

namespace {

bool is_worth_retrying(const std::string& code) {
  return code == refusal_code::kNotSaved || code == refusal_code::kBusy;
}

}  // namespace

void Planner::restore(std::uint32_t decision, Commands commands) {
  restored_.emplace(decision, std::move(commands));
}

void Planner::show_sealed(std::uint32_t decision, Commands commands) {
  if (decision != decision_) {
    if (!restored_ || restored_->first != decision) restore(decision, commands);
  } else if (is_draft_as_sent()) {
    draft_.replace(commands);
  }
  sealed_ = {decision, std::move(commands)};
}

bool Planner::is_draft_as_sent() const {
  return sealed_.first == decision_ ? sealed_.second == draft_.commands()
                                    : draft_.commands().empty();
}

bool Planner::may_plan_ahead() const {
  return catalogue_ != nullptr && catalogue_->plans_ahead() && is_player(seat_) && decision_ == 0 &&
         !sync_.view().status.result;
}

void Planner::plan_ahead(bool is_on) {
  if (is_on == is_ahead_ || (is_on && !may_plan_ahead())) return;
  ahead_ = ahead();
  is_ahead_ = is_on;
  start_draft(is_on ? ahead_.commands : Commands());
}

void Planner::start_draft(Commands commands) {
  draft_ = {};
  draft_.replace(std::move(commands));
  selection_.clear();
  preview_.reset();
  alternative_.reset();
  refusal_.reset();
}

void Planner::open(std::uint32_t decision) {
  plan_ahead(false);
  if (took_ahead_) lapsed_.clear();
  decision_ = decision;
  const auto& waiting = sync_.view().status.waiting;
  const auto own = std::ranges::find(waiting, seat_, &Status::Waiting::seat);
  took_ahead_ = own != waiting.end() && own->kind == ahead_.kind;
  Commands planned = took_ahead_ ? std::exchange(ahead_.commands, {}) : Commands();
  is_unchecked_ = !planned.empty();
  start_draft(std::move(planned));
}

bool Planner::drop_lapsed(const Refusal& refusal) {
  Commands rest = draft_.commands();
  const bool is_of_rules = !is_worth_retrying(refusal.code) &&
                           refusal.code != refusal_code::kNotYourTurn &&
                           refusal.code != refusal_code::kTooManyCommands;
  if ((!is_ahead_ && !is_unchecked_) || !is_of_rules ||
      refusal.index.value_or(rest.size()) >= rest.size())
    return false;
  lapsed_.push_back({rest[*refusal.index], refusal.reason});
  rest.erase(rest.begin() + *refusal.index);
  draft_ = {};
  draft_.replace(std::move(rest));
  return true;
}

void Planner::refresh() {
  if (sync_.view().status.decision != decision_) open(sync_.view().status.decision);
  if (!may_plan_ahead()) plan_ahead(false);
  // After an acknowledgement the View may have yet to show the next decision.
  if (restored_ && sync_.revision() != 0 && (!is_answered() || restored_->first <= decision_)) {
    if (restored_->first == decision_ && !draft_.can_undo()) draft_.replace(restored_->second);
    restored_.reset();
  }
  if (may_ask() && !is_preview_current())
    ask_for_preview({sync_.revision(), draft_.commands(), selection_, place_}, preview_);
  if (has_clock_ && !is_ahead_) keep_draft();
}

void Planner::keep_draft() {
  if (!online_ || keeping_ || is_submitting() || !is_preview_current() || preview_->refusal ||
      preview_->unfinished)
    return;
  const Commands& draft = draft_.commands();
  if (kept_.first == decision_ ? kept_.second == draft : !draft_.can_undo()) return;
  kept_ = {decision_, draft};
  keeping_ = true;
  pb::ClientFrame frame;
  frame.mutable_keep_draft()->set_decision(decision_);
  to_wire(draft, *frame.mutable_keep_draft()->mutable_draft());
  requests_.ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    keeping_ = false;
    keeping_failed_ = is_worth_retrying(reply.refused().code());
  });
}

void Planner::on_beacon() {
  if (std::exchange(keeping_failed_, false)) kept_ = {};
  send_submission();
}

bool Planner::may_ask() const {
  return online_ && (decision_ != 0 || is_ahead_) && !previewing_ && !is_submitting() &&
         sync_.revision() != stale_revision_;
}

bool Planner::is_preview_current() const {
  return preview_ && preview_->request.revision == sync_.revision() &&
         preview_->request.draft == draft_.commands() &&
         preview_->request.selection == selection_ && preview_->request.place == place_;
}

const Preview* Planner::preview_alternative(const Commands& draft, PlaceId aim) {
  PreviewRequest asked{sync_.revision(), draft, selection_, kNowhere, aim};
  if (alternative_ && alternative_->request == asked) return &*alternative_;
  if (may_ask() && is_preview_current()) ask_for_preview(std::move(asked), alternative_);
  return nullptr;
}

void Planner::ask_for_preview(PreviewRequest asked, std::optional<Preview>& answer) {
  previewing_ = true;
  pb::ClientFrame frame;
  pb::Preview& request = *frame.mutable_preview();
  request.set_decision(decision_);
  request.set_ahead(is_ahead_);
  to_wire(asked.draft, *request.mutable_draft());
  to_wire(asked.selection, *request.mutable_selection());
  if (asked.place != kNowhere) request.set_place(index_of(asked.place));
  if (asked.aim != kNowhere) request.set_aim(index_of(asked.aim));
  requests_.ask(std::move(frame),
                [this, &answer, asked = std::move(asked)](const pb::ServerFrame& reply) mutable {
                  on_previewed(std::move(asked), reply, answer);
                });
}

void Planner::on_previewed(PreviewRequest asked, const pb::ServerFrame& reply,
                           std::optional<Preview>& answer) {
  previewing_ = false;
  if (asked.revision != sync_.revision() || (decision_ == 0 && !is_ahead_)) return;
  const pb::Previewed& previewed = reply.previewed();
  if (reply.has_refused() ? reply.refused().code() == refusal_code::kDecisionClosed
                          : previewed.base() != asked.revision) {
    stale_revision_ = asked.revision;
    return;
  }
  if (&answer == &preview_ && asked.draft == draft_.commands()) {
    if (reply.has_refused() && drop_lapsed(from_wire(reply.refused()))) return;
    is_unchecked_ = is_unchecked_ && reply.has_refused();
  }
  if (is_ahead_ && reply.has_previewed()) ahead_.kind = previewed.ahead_kind();
  Preview& preview = answer.emplace(Preview{std::move(asked), {}, sync_.view()});
  if (reply.has_refused()) preview.refusal = from_wire(reply.refused());
  apply_changes(previewed.changes(), preview.projected);
  preview.notes = from_wire(previewed.notes());
  if (previewed.has_unfinished()) preview.unfinished = from_wire(previewed.unfinished());
  preview.options = {from_wire<PieceId>(previewed.ready()), from_wire(previewed.options()),
                     from_wire<PieceId>(previewed.idle()), previewed.any_target(),
                     from_wire<PieceId>(previewed.group())};
}

void Planner::suggest() {
  if (!online_ || decision_ == 0 || suggesting_) return;
  suggesting_ = true;
  pb::ClientFrame frame;
  frame.mutable_suggest()->set_decision(decision_);
  to_wire(draft_.commands(), *frame.mutable_suggest()->mutable_draft());
  requests_.ask(std::move(frame), [this, decision = decision_,
                                   asked = draft_.commands()](const pb::ServerFrame& reply) {
    suggesting_ = false;
    if (decision != decision_ || asked != draft_.commands()) return;
    if (reply.has_refused()) {
      refusal_ = from_wire(reply.refused());
      return;
    }
    draft_.replace(from_wire(reply.suggested().draft()));
    selection_.clear();
  });
}

void Planner::submit(Draft last) {
  if (decision_ == 0 || is_submitting()) return;
  refusal_.reset();
  selection_.clear();
  pb::Submit& submit = submission_.emplace();
  submit.set_decision(decision_);
  submit.set_id(make_id_());
  to_wire(draft_.commands(), *submit.mutable_commands());
  had_addition_ = !last.empty();
  to_wire(last, *submit.mutable_commands());
  send_submission();
}

void Planner::send_submission() {
  if (!online_ || !submission_ || submission_in_flight_) return;
  submission_in_flight_ = true;
  pb::ClientFrame frame;
  *frame.mutable_submit() = *submission_;
  requests_.ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    submission_in_flight_ = false;
    refusal_.reset();
    if (reply.has_accepted()) {
      answered_ = submission_->decision();
      sealed_ = {answered_, from_wire(submission_->commands())};
      acknowledged_.push_back(submission_->id());
      restore_unstarted(reply.accepted());
    } else {
      refusal_ = from_wire(reply.refused());
      if (is_worth_retrying(refusal_->code)) return;
    }
    submission_.reset();
  });
}

void Planner::restore_unstarted(const pb::Accepted& accepted) {
  Commands rest;
  for (int i = 0; i < std::min(accepted.outcomes_size(), submission_->commands_size()); ++i) {
    const pb::Command& command = submission_->commands(i);
    const auto returns = [&](const pb::DecisionKind& kind) {
      return kind.has_returned() && kind.returned() == accepted.outcomes(i) &&
             (!kind.has_pause() || kind.pause() != command.kind());
    };
    if (std::ranges::any_of(catalogue_->decisions(), returns)) rest.push_back(from_wire(command));
  }
  if (!rest.empty()) restore(submission_->decision() + 1, std::move(rest));
}

void Planner::on_joined(const pb::Catalogue& catalogue, Seat seat, bool has_clock) {
  seat_ = seat;
  has_clock_ = has_clock;
  catalogue_ = &catalogue;
  online_ = true;
  send_submission();
}

void Planner::on_lost() {
  online_ = previewing_ = suggesting_ = submission_in_flight_ = false;
  stale_revision_ = 0;
  if (std::exchange(keeping_, false)) kept_ = {};
}

}  // namespace redoubt
