#include "server/match/seat_bots.hpp"

#include "server/rules/bot_levels.hpp"

namespace redoubt {

void ask_bot(MatchPorts& ports, std::shared_ptr<const Position> position, Seat seat, Commands draft,
             std::string level, std::function<void(std::optional<Commands>)> done) {
  struct BotResult {
    Commands commands;
    std::optional<std::string> fault;
  };
  const auto result = std::make_shared<BotResult>();
  const bool is_long = looks_ahead(level);
  ports.run_bot(
      is_long,
      [result, position = std::move(position), seat, draft = std::move(draft),
       level = std::move(level)](Random& random) {
        try {
          const auto outlook = position->outlook(seat);
          result->commands = outlook->advise(draft, level, random);
          if (auto refusal = outlook->validate(result->commands)) result->fault = refusal->reason;
        } catch (const std::exception& error) {
          result->fault = error.what();
        }
      },
      [result, &ports, done = std::move(done)] {
        if (result->fault) ports.report(Incident::kBotFault, *result->fault);
        done(result->fault ? std::nullopt : std::optional(std::move(result->commands)));
      });
}

void SeatBots::start_due_bots() {
  const MatchState* state = pipeline_.state();
  if (state == nullptr || pipeline_.header().phase != Phase::kRunning) return;
  for (const Pending& pending : state->progress.pending) {
    const Seat seat = pending.seat;
    const std::string& level = pipeline_.header().seats[seat].bot;
    if (level.empty() || !state->waits_for(seat) || running_[index_of(seat)]) continue;
    running_.set(index_of(seat));
    ask_bot(ports_, state->position, seat, {}, level,
            [this, seat, decision = state->open_decision(seat)](std::optional<Commands> commands) {
              submit(seat, decision, std::move(commands));
            });
  }
}

void SeatBots::submit(Seat seat, std::uint32_t decision, std::optional<Commands> commands) {
  const auto propose = [this, seat, decision,
                        commands = std::move(commands)]() -> OrRefusal<Change> {
    const MatchState& state = *pipeline_.state();
    const Header& header = pipeline_.header();
    if (header.phase != Phase::kRunning || header.seats[seat].bot.empty() ||
        state.open_decision(seat) != decision) {
      return Change{};
    }
    return Change{.answer = answer_for(state, seat, commands, Input::kList, ports_.now())};
  };
  pipeline_.enqueue(propose, [this, seat](const std::optional<Refusal>& refusal) {
    running_.reset(index_of(seat));
    // After a failed save the next tick starts the bot again, so a full disk causes no busy loop.
    if (!refusal) start_due_bots();
  });
}

}  // namespace redoubt
