#include "server/match/ledger.hpp"

namespace redoubt {

Refusal not_saved() {
  return {"not_saved", "The server could not save that. Nothing changed; try again."};
}

std::optional<Refusal> phase_refusal(Phase phase) {
  if (phase == Phase::kLobby) return Refusal{"not_started", "The match has not started.", 0};
  if (phase == Phase::kExpired)
    return Refusal{"expired", "The match never started, and has expired.", 0};
  if (phase == Phase::kSetAside) {
    return Refusal{"set_aside", "The server found a fault in this match and has set it aside.", 0};
  }
  return std::nullopt;
}

Ledger::Ledger(RoomPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
               std::optional<MatchState> state, Announce announce)
    : ports_(ports),
      ruleset_(std::move(ruleset)),
      header_(std::move(header)),
      state_(std::move(state)),
      announce_(std::move(announce)) {}

void Ledger::enqueue(Propose propose, Conclude conclude) {
  line_.push_back({std::move(propose), std::move(conclude)});
  if (!working_) work();
}

void Ledger::work() {
  working_ = true;
  while (!candidate_ && !line_.empty()) {
    Entry entry = std::move(line_.front());
    line_.pop_front();
    begin(std::move(entry));
  }
  working_ = candidate_ != nullptr;
}

void Ledger::begin(Entry entry) {
  OrRefusal<Change> change;
  try {
    change = entry.propose();
  } catch (const std::exception& fault) {
    Header header = header_;
    header.phase = Phase::kSetAside;
    header.note = fault.what();
    ports_.report(Incident::kSetAside, header.note);
    save({std::move(header)}, [conclude = std::move(entry.conclude)](const auto& refusal) {
      conclude(refusal ? refusal : phase_refusal(Phase::kSetAside));
    });
    return;
  }
  if (!change) {
    entry.conclude(change.error());
  } else if (!change->header && !change->step && !change->chat) {
    entry.conclude(std::nullopt);
  } else {
    save(std::move(*change), std::move(entry.conclude));
  }
}

void Ledger::save(Change change, Conclude conclude) {
  if (change.step && change.step->state.progress.result) {
    if (!change.header) change.header = header_;
    change.header->phase = Phase::kFinished;
    change.header->winner = change.step->state.progress.result->winner;
  }
  Commit commit{header_.code, ruleset_, change.header, {}, change.chat};
  if (change.step) commit.step = change.step->record;
  candidate_ = std::make_unique<Change>(std::move(change));

  ports_.save(std::move(commit), [this, conclude = std::move(conclude)](bool saved) {
    if (saved) {
      adopt();
      conclude(std::nullopt);
    } else {
      conclude(not_saved());
    }
    candidate_.reset();
    work();
  });
}

void Ledger::adopt() {
  Change& change = *candidate_;
  const bool is_start = change.step && !state_;
  if (change.header) header_ = *change.header;
  if (change.step) state_ = std::move(change.step->state);
  if (change.step && header_.phase == Phase::kFinished) {
    ports_.report(Incident::kFinished, header_.winner);
  }
  announce_(change, is_start);
}

}  // namespace redoubt
