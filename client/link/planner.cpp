#include "client/link/planner.hpp"

#include "common/view/changes.hpp"
#include "common/view/wire.hpp"

namespace redoubt {

void Planner::restore(std::uint32_t decision, Commands commands) {
  restored_.emplace(decision, std::move(commands));
}

void Planner::refresh() {
  if (const std::uint32_t open = sync_.view().status.decision; open != decision_) {
    decision_ = open;
    draft_ = {};
    selection_.clear();
    preview_.reset();
    refusal_.reset();
  }
  if (restored_ && sync_.revision() != 0) {
    if (restored_->first == decision_ && !draft_.can_undo()) draft_.replace(restored_->second);
    restored_.reset();
  }
  if (online_ && decision_ != 0 && !previewing_ && !is_submitting() &&
      sync_.revision() != stale_revision_ && !is_preview_current()) {
    ask_for_preview();
  }
}

bool Planner::is_preview_current() const {
  return preview_ && preview_->question.revision == sync_.revision() &&
         preview_->question.draft == draft_.commands() &&
         preview_->question.selection == selection_;
}

void Planner::ask_for_preview() {
  previewing_ = true;
  pb::ClientFrame frame;
  frame.mutable_preview()->set_decision(decision_);
  to_wire(draft_.commands(), *frame.mutable_preview()->mutable_draft());
  to_wire(selection_, *frame.mutable_preview()->mutable_selection());
  requests_.ask(
      std::move(frame),
      [this, question = Question{sync_.revision(), draft_.commands(), selection_}](
          const pb::ServerFrame& reply) mutable { on_previewed(std::move(question), reply); });
}

void Planner::on_previewed(Question question, const pb::ServerFrame& reply) {
  previewing_ = false;
  if (question.revision != sync_.revision()) return;
  const pb::Previewed& previewed = reply.previewed();
  if (reply.has_refused() ? reply.refused().code() == "decision_closed"
                          : previewed.base() != question.revision) {
    stale_revision_ = question.revision;
    return;
  }
  Preview& preview = preview_.emplace(Preview{std::move(question), {}, sync_.view()});
  if (reply.has_refused()) preview.refusal = from_wire(reply.refused());
  apply_changes(previewed.changes(), preview.projected);
  preview.notes = from_wire(previewed.notes());
  if (previewed.has_unfinished()) preview.unfinished = from_wire(previewed.unfinished());
  preview.options = {from_wire<PieceId>(previewed.ready()), from_wire(previewed.options())};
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

void Planner::submit() {
  if (decision_ == 0 || is_submitting()) return;
  refusal_.reset();
  selection_.clear();
  pb::Submit& submit = submission_.emplace();
  submit.set_decision(decision_);
  submit.set_id(make_id_());
  to_wire(draft_.commands(), *submit.mutable_commands());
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
      acknowledged_.push_back(submission_->id());
    } else {
      refusal_ = from_wire(reply.refused());
      if (refusal_->code == "not_saved" || refusal_->code == "busy") return;
    }
    submission_.reset();
  });
}

void Planner::on_joined() {
  online_ = true;
  send_submission();
}

void Planner::on_lost() {
  online_ = previewing_ = suggesting_ = submission_in_flight_ = false;
  stale_revision_ = 0;
}

}  // namespace redoubt
