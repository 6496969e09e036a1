#include "server/host/hosted_match.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"

namespace redoubt {

HostedMatch::HostedMatch(const Dependencies& dependencies, const RegistryPorts& registry,
                         const std::shared_ptr<const Ruleset>& ruleset, Header header,
                         std::optional<MatchState> state, MatchLimits limits)
    : dependencies_(dependencies),
      registry_(registry),
      ruleset_(ruleset),
      bot_queue_(dependencies.bots),
      actor_(*this, ruleset, std::move(header), std::move(state), limits) {}

Milliseconds HostedMatch::idle_time() {
  const SteadyTime time = std::chrono::steady_clock::now();
  if (!actor_.is_idle()) last_busy_ = time;
  return std::chrono::duration_cast<Milliseconds>(time - last_busy_);
}

void HostedMatch::send(ConnectionId connection, const pb::ServerFrame& frame) {
  dependencies_.connections.send(connection, frame);
}

void HostedMatch::save(Commit commit, std::function<void(bool saved)> done) {
  dependencies_.storage.save(std::move(commit), std::move(done));
}

void HostedMatch::run_bot(bool is_long, std::function<void(Random&)> work,
                          std::function<void()> done) {
  bot_queue_.run_bot(
      is_long,
      [work = std::move(work)] {
        Random random(unforeseeable_seed());
        work(random);
      },
      std::move(done));
}

void HostedMatch::run_step(std::function<void()> work, std::function<void()> done) {
  // Below this, the round trip to a worker costs much of what it would save.
  constexpr std::chrono::microseconds kWorkerThreshold{250};
  if (step_cost_ < kWorkerThreshold) {
    run_timed(work);
    return done();
  }
  dependencies_.steps.post([this, work = std::move(work), done = std::move(done)]() mutable {
    run_timed(work);
    dependencies_.loop.post(std::move(done));
  });
}

void HostedMatch::run_timed(const std::function<void()>& work) {
  const auto before = processor_time();
  work();
  // It decays slowly, since an expensive step may follow a run of sealed lists that cost nothing.
  step_cost_ = std::max(processor_time() - before, step_cost_ * 7 / 8);
}

void HostedMatch::read_history(const HistoryQuery& query,
                               std::function<void(std::optional<pb::History>)> done) {
  dependencies_.storage.read_history(code(), ruleset_, query, std::move(done));
}

OrRefusal<std::optional<StepRecord>> HostedMatch::find_submission(Seat seat, std::uint32_t decision,
                                                                  const std::string& id) {
  try {
    return dependencies_.storage.reader().find_submission(code(), seat, decision, id);
  } catch (const std::exception& error) {
    dependencies_.log.error("The lists of match {} cannot be read: {}", code(), error.what());
    return tl::unexpected(
        Refusal{refusal_code::kBusy, "The server cannot read its disk just now. Try again."});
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
      break;
    case Incident::kFinished:
      log.info("Match {} has finished; winner: {}", code(), detail);
      break;
  }
}

}  // namespace redoubt
