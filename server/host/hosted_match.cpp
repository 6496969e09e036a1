#include "server/host/hosted_match.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "proto/board.pb.h"
#include "server/host/budget_refusals.hpp"
#include "server/host/match_costs.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

namespace {

std::chrono::microseconds timed(const std::function<void()>& work) {
  const auto before = processor_time();
  work();
  return processor_time() - before;
}

}  // namespace

HostedMatch::HostedMatch(const Dependencies& dependencies, const RegistryPorts& registry,
                         const std::shared_ptr<const Ruleset>& ruleset, Header header,
                         std::optional<MatchState> state, MatchLimits limits)
    : dependencies_(dependencies),
      registry_(registry),
      ruleset_(ruleset),
      owner_(dependencies.budgets.of(header.creator_address)),
      memory_(dependencies.budgets, owner_, memory_estimate(*ruleset, state ? &*state : nullptr)),
      actor_(*this, ruleset, std::move(header), std::move(state), limits) {}

Milliseconds HostedMatch::idle_time() {
  const SteadyTime time = std::chrono::steady_clock::now();
  if (!actor_.is_idle()) last_busy_ = time;
  return std::chrono::duration_cast<Milliseconds>(time - last_busy_);
}

void HostedMatch::send(ConnectionId connection, const pb::ServerFrame& frame) {
  dependencies_.connections.send(connection, frame);
}

bool HostedMatch::is_cheap(std::size_t commands) const {
  constexpr std::chrono::microseconds kCheapStep{250};
  constexpr int kSmallBoard = 256;
  constexpr std::size_t kShortList = 64;
  return step_cost_ < kCheapStep && commands <= kShortList &&
         ruleset_->edition->board->places_size() <= kSmallBoard;
}

bool HostedMatch::is_unattended() const {
  return !actor_.has_connections() && !actor_.pipeline().header().has_person();
}

const AccountPtr& HostedMatch::account_of(const std::string& payer) {
  return payer.empty() ? owner_ : dependencies_.budgets.of(payer);
}

void HostedMatch::send_computed(ConnectionId connection, std::size_t commands, MakeFrame make) {
  if (is_cheap(commands)) return send(connection, *make());
  dependencies_.connections.send_computed(connection, std::move(make));
}

std::optional<Refusal> HostedMatch::storage_refusal(const std::string& payer,
                                                    std::size_t replaced_commands) {
  const Account& account = *account_of(payer);
  const BudgetLimits& limits = dependencies_.budgets.limits();
  if (!account.is_exempt() && replaced_commands > limits.replaced_commands)
    return replaced_too_often(limits);
  if (!account.may_store(false)) return storing_too_fast(limits);
  return std::nullopt;
}

bool HostedMatch::may_play() {
  if (!dependencies_.plays) return false;
  if (actor_.pipeline().header().has_person()) return owner_->may_store(false);
  return dependencies_.budgets.allows_bots_alone(*owner_, is_unattended());
}

void HostedMatch::discard(std::shared_ptr<const void> value) {
  if (!is_cheap(0)) dependencies_.scheduler.discard(std::move(value));
  // This is called whenever the state has been replaced.
  memory_.set(memory_estimate(*ruleset_, actor_.pipeline().state()));
}

void HostedMatch::save(Commit commit, std::function<void(bool saved)> done) {
  if (!commit.is_admins)
    account_of(commit.payer)->charge_storage(stored_size(commit), is_unattended());
  dependencies_.storage.save(std::move(commit), std::move(done));
}

void HostedMatch::run_bot(ConnectionId asker, bool is_long, std::function<void(Random&)> work,
                          std::function<void()> done) {
  auto seeded = [think = std::move(work)] {
    Random random(unforeseeable_seed());
    think(random);
  };
  if (asker != kNoConnection) {
    dependencies_.scheduler.run(dependencies_.connections.sponsor(asker),
                                is_long ? Lane::kSearch : Lane::kBot, std::move(seeded),
                                std::move(done));
  } else if (is_long) {
    searches_.emplace_back(std::move(seeded), std::move(done));
    if (searches_.size() == 1) start_search();
  } else {
    dependencies_.scheduler.run({owner_}, is_unattended() ? Lane::kSpare : Lane::kBot,
                                std::move(seeded), std::move(done));
  }
}

void HostedMatch::start_search() {
  dependencies_.scheduler.run({owner_}, is_unattended() ? Lane::kSpare : Lane::kSearch,
                              std::move(searches_.front().first), [this] {
                                const std::function<void()> done =
                                    std::move(searches_.front().second);
                                searches_.pop_front();
                                if (!searches_.empty()) start_search();
                                done();
                              });
}

void HostedMatch::run_step(const std::string& payer, std::size_t commands,
                           std::function<void()> work, std::function<void()> done) {
  if (is_cheap(commands)) {
    const auto cpu = timed(work);
    note_step_cost(cpu);
    // A person's list is counted with the message that brought it.
    if (payer.empty()) owner_->charge_worker(cpu);
    return done();
  }
  // An admin who ends an unattended match should not wait for spare time, so only lists do.
  dependencies_.scheduler.compute(
      {account_of(payer)}, commands > 0 && is_unattended() ? Lane::kSpare : Lane::kTurn,
      [step = std::move(work)] { return timed(step); },
      [this, next = std::move(done)](std::chrono::microseconds cpu) {
        note_step_cost(cpu);
        next();
      });
}

void HostedMatch::note_step_cost(std::chrono::microseconds cpu) {
  // It decays slowly, since an expensive step may follow a run of sealed lists that cost nothing.
  step_cost_ = std::max(cpu, step_cost_ * 7 / 8);
}

void HostedMatch::read_history(ConnectionId asker, const HistoryQuery& query,
                               std::function<void(std::optional<pb::History>)> done) {
  const auto page = std::make_shared<std::optional<pb::History>>();
  dependencies_.scheduler.run(
      dependencies_.connections.sponsor(asker), Lane::kRequest,
      [this, page, query, match = code()] {
        try {
          *page =
              history_page(*ruleset_, dependencies_.storage.readers().take()->steps(match), query);
        } catch (const std::exception& error) {
          dependencies_.log.error("The history of match {} cannot be read: {}", match,
                                  error.what());
        }
      },
      [page, next = std::move(done)] { next(std::move(*page)); });
}

OrRefusal<std::optional<StepRecord>> HostedMatch::find_submission(Seat seat, std::uint32_t decision,
                                                                  const std::string& id) {
  try {
    return dependencies_.storage.readers().take()->find_submission(code(), seat, decision, id);
  } catch (const std::exception& error) {
    dependencies_.log.error("The lists of match {} cannot be read: {}", code(), error.what());
    return tl::unexpected(unreadable_disk());
  }
}

std::optional<Commands> HostedMatch::kept_draft(Seat seat, std::uint32_t decision) try {
  return dependencies_.storage.reader().kept_draft(code(), seat, decision);
} catch (const std::exception& error) {
  dependencies_.log.error("A draft of match {} cannot be read: {}", code(), error.what());
  return std::nullopt;
}

void HostedMatch::disconnect(ConnectionId connection, const Refusal& reason) {
  dependencies_.connections.disconnect(connection, 0, CloseCode::kRefused, reason);
}

std::vector<ChatRecord> HostedMatch::recent_chat(Seat viewer) {
  constexpr std::int64_t kLines = 100;
  try {
    return dependencies_.storage.reader().chat(code(), viewer, kLines);
  } catch (const std::exception& error) {
    dependencies_.log.error("The chat of match {} cannot be read: {}", code(), error.what());
    return {};
  }
}

void HostedMatch::create(Header header, Created done) {
  registry_.create(ruleset_, std::move(header), std::move(done));
}

void HostedMatch::log_mismatch(std::string_view detail) {
  // Any client can claim one, so only the first few are worth a line.
  constexpr int kMostLines = 3;
  if (mismatches_logged_ == kMostLines) return;
  const bool is_last = ++mismatches_logged_ == kMostLines;
  dependencies_.log.warn("Match {}: a client's hash differs at an equal revision ({}){}", code(),
                         detail, is_last ? "; more in this match are only counted" : "");
}

void HostedMatch::report(Incident incident, std::string_view detail) {
  if (dependencies_.on_incident) dependencies_.on_incident(actor_, incident);
  spdlog::logger& log = dependencies_.log;
  switch (incident) {
    case Incident::kHashMismatch:
      log_mismatch(detail);
      break;
    case Incident::kBotFault:
      log.error("Match {}: a bot found no legal list: {}", code(), printable(detail));
      break;
    case Incident::kSetAside:
      log.error("Match {} is set aside: {}", code(), printable(detail));
      break;
    case Incident::kTurn:
    case Incident::kClockLow:
      break;
    case Incident::kFinished:
      log.info("Match {} has finished; winner: {}", code(), detail);
      break;
  }
}

}  // namespace redoubt
