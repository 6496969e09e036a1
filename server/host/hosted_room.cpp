#include "server/host/hosted_room.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"

namespace redoubt {

HostedRoom::HostedRoom(const Wiring& wiring, const House& house,
                       const std::shared_ptr<const Ruleset>& ruleset, Header header,
                       std::optional<MatchState> state, RoomLimits limits)
    : wiring_(wiring),
      house_(house),
      ruleset_(ruleset),
      thoughts_(wiring.bots),
      room_(*this, ruleset, std::move(header), std::move(state), limits) {}

Milliseconds HostedRoom::idle_time() {
  const SteadyTime time = std::chrono::steady_clock::now();
  if (!room_.is_idle()) last_busy_ = time;
  return std::chrono::duration_cast<Milliseconds>(time - last_busy_);
}

void HostedRoom::send(GuestId guest, const pb::ServerFrame& frame) {
  wiring_.lines.send(guest, frame);
}

void HostedRoom::save(Commit commit, std::function<void(bool saved)> done) {
  wiring_.storage.save(std::move(commit), std::move(done));
}

void HostedRoom::think(bool is_long, std::function<void(Random&)> work,
                       std::function<void()> done) {
  thoughts_.think(
      is_long,
      [work = std::move(work)] {
        Random random(unforeseeable_seed());
        work(random);
      },
      std::move(done));
}

void HostedRoom::reckon(std::function<void()> work, std::function<void()> done) {
  // Below this, waking another thread and hearing back costs a good part of what it would save.
  constexpr std::chrono::microseconds kWorthAThread{250};
  if (step_cost_ < kWorthAThread) {
    run_timed(work);
    return done();
  }
  wiring_.steps.post([this, work = std::move(work), done = std::move(done)]() mutable {
    run_timed(work);
    wiring_.loop.post(std::move(done));
  });
}

void HostedRoom::run_timed(const std::function<void()>& work) {
  const auto before = processor_time();
  work();
  // It fades slowly, since a dear step may follow a run of sealed lists that cost nothing.
  step_cost_ = std::max(processor_time() - before, step_cost_ * 7 / 8);
}

void HostedRoom::read_history(const HistoryQuery& query,
                              std::function<void(std::optional<pb::History>)> done) {
  wiring_.storage.read_history(code(), ruleset_, query, std::move(done));
}

OrRefusal<std::optional<StepRecord>> HostedRoom::find_submission(Seat seat, std::uint32_t decision,
                                                                 const std::string& id) {
  try {
    return wiring_.storage.archive().find_submission(code(), seat, decision, id);
  } catch (const std::exception& error) {
    wiring_.log.error("The lists of match {} cannot be read: {}", code(), error.what());
    return tl::unexpected(Refusal{"busy", "The server cannot read its disk just now. Try again."});
  }
}

void HostedRoom::dismiss(GuestId guest, const Refusal& reason) {
  wiring_.lines.dismiss(guest, 0, CloseCode::kRefused, reason);
}

std::vector<ChatRecord> HostedRoom::recent_chat(Seat viewer) {
  constexpr std::int64_t kLines = 100;
  try {
    return wiring_.storage.archive().chat(code(), viewer, kLines);
  } catch (const std::exception& error) {
    wiring_.log.error("The chat of match {} cannot be read: {}", code(), error.what());
    return {};
  }
}

void HostedRoom::create(Header header, Created done) {
  house_.create(ruleset_, std::move(header), std::move(done));
}

void HostedRoom::log_mismatch(std::string_view detail) {
  // Any client can claim one, so only the first few are worth a line.
  constexpr int kMostLines = 3;
  if (mismatches_logged_ == kMostLines) return;
  const bool is_last = ++mismatches_logged_ == kMostLines;
  wiring_.log.warn("Match {}: a client's hash differs at an equal revision ({}){}", code(), detail,
                   is_last ? "; more in this match are only counted" : "");
}

void HostedRoom::report(Incident incident, std::string_view detail) {
  if (wiring_.on_incident) wiring_.on_incident(room_, incident);
  spdlog::logger& log = wiring_.log;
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
