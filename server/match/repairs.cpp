#include "server/match/repairs.hpp"

#include "common/protocol/refusal_codes.hpp"
#include "server/match/replay.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

tl::unexpected<Refusal> cannot_repair(std::string reason) {
  return decline(refusal_code::kCannotRepair, std::move(reason));
}

/// A failure here must not set the match aside.
OrRefusal<MatchState> stored_state(const CommitPipeline& pipeline, MatchPorts& ports,
                                   std::uint32_t step) try {
  return load_match(pipeline.ruleset(), ports.stored_steps(), step);
} catch (const std::exception& error) {
  return cannot_repair(fmt::format(
      "{} 'redoubt-admin verify' names the first damaged step; rewind to one before it.",
      error.what()));
}

Header running_again(Header header, MatchPorts& ports) {
  header.phase = Phase::kRunning;
  header.winner.clear();
  header.note.clear();
  header.clock_from = ports.uptime();
  return header;
}

}  // namespace

OrRefusal<Change> rewind_match(const CommitPipeline& pipeline, MatchPorts& ports,
                               std::int64_t step) {
  const Header& before = pipeline.header();
  if (before.phase == Phase::kLobby || before.phase == Phase::kExpired)
    return cannot_repair("The match has not started.");
  if (before.rewinds.size() >= kMostRewinds)
    return cannot_repair("The match has been rewound too often.");
  const auto earlier = stored_state(pipeline, ports, static_cast<std::uint32_t>(step));
  if (!earlier) return tl::unexpected(earlier.error());
  if (earlier->step != step)
    return cannot_repair(fmt::format("There is no step {}; the last is {}.", step, earlier->step));
  if (earlier->progress.result)
    return cannot_repair(
        fmt::format("The match was over after step {}. Choose an earlier one.", step));

  const MatchState& last = pipeline.state() != nullptr ? *pipeline.state() : *earlier;
  Advance back = rewind_to(pipeline.ruleset(), last, *earlier, ports.now());
  Header header = running_again(before, ports);
  for (Rewind& rewind : header.rewinds) rewind.step = std::min(rewind.step, back.state.step);
  // Keeping a seed that is still secret keeps the promise that was made before the nonces came.
  const Digest seed =
      before.phase == Phase::kFinished ? random_digest() : before.seed_at(kLastStep);
  header.rewinds.push_back({back.state.step, earlier->step, seed});
  for (const Seat seat : header.seats.ids())
    header.seats[seat].resigned = (back.state.resigned >> index_of(seat) & 1) != 0;

  std::string notice = fmt::format(
      "The host took the match back to round {}. What happened after that point is undone, and the "
      "dice from here on are new.",
      back.state.progress.round);
  return Change{std::move(header), std::move(back),
                ChatRecord{.at = ports.now(), .text = std::move(notice)}};
}

OrRefusal<Change> revive_match(const CommitPipeline& pipeline, MatchPorts& ports) {
  if (pipeline.header().phase != Phase::kSetAside)
    return cannot_repair("The match has not been set aside.");
  Change change{
      running_again(pipeline.header(), ports),
      {},
      ChatRecord{.at = ports.now(), .text = "The host has repaired the match. Play goes on."}};
  bool has_steps = false;
  ports.stored_steps()(0, [&](const StepRecord&) {
    has_steps = true;
    return false;
  });
  if (!has_steps) {
    // It was the set-up that failed, and a full lobby tries that again.
    change.header->phase = Phase::kLobby;
    return change;
  }
  auto state = stored_state(pipeline, ports, kLastStep);
  if (!state) return tl::unexpected(state.error());
  if (state->progress.result) return cannot_repair("Its play had ended. Rewind it instead.");
  change.loaded = std::move(*state);
  return change;
}

}  // namespace redoubt
