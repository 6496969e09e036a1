#include "server/match/seat_bots.hpp"

#include "server/rules/bot_levels.hpp"

namespace redoubt {

void ask_bot(RoomPorts& ports, std::shared_ptr<const Outlook> outlook, Commands draft,
             std::string level, std::function<void(std::optional<Commands>)> done) {
  struct Thought {
    Commands commands;
    std::optional<std::string> fault;
  };
  const auto thought = std::make_shared<Thought>();
  const bool is_long = looks_ahead(level);
  ports.think(
      is_long,
      [thought, outlook = std::move(outlook), draft = std::move(draft),
       level = std::move(level)](Random& random) {
        try {
          thought->commands = outlook->advise(draft, level, random);
          if (auto refusal = outlook->validate(thought->commands)) thought->fault = refusal->reason;
        } catch (const std::exception& error) {
          thought->fault = error.what();
        }
      },
      [thought, &ports, done = std::move(done)] {
        if (thought->fault) ports.report(Incident::kBotFault, *thought->fault);
        done(thought->fault ? std::nullopt : std::optional(std::move(thought->commands)));
      });
}

void SeatBots::prompt() {
  const MatchState* state = ledger_.state();
  if (state == nullptr || ledger_.header().phase != Phase::kRunning) return;
  for (const Pending& pending : state->progress.pending) {
    const Seat seat = pending.seat;
    const std::string& level = ledger_.header().seats[seat].bot;
    if (level.empty() || !state->waits_for(seat) || thinking_[index_of(seat)]) continue;
    thinking_.set(index_of(seat));
    ask_bot(ports_, state->position->outlook(seat), {}, level,
            [this, seat, decision = state->open_decision(seat)](std::optional<Commands> commands) {
              submit(seat, decision, std::move(commands));
            });
  }
}

void SeatBots::submit(Seat seat, std::uint32_t decision, std::optional<Commands> commands) {
  const auto propose = [this, seat, decision,
                        commands = std::move(commands)]() -> OrRefusal<Change> {
    const MatchState& state = *ledger_.state();
    const Header& header = ledger_.header();
    if (header.phase != Phase::kRunning || header.seats[seat].bot.empty() ||
        state.open_decision(seat) != decision) {
      return Change{};
    }
    return Change{.answer = answer_for(state, seat, commands, Input::kList, ports_.now())};
  };
  ledger_.enqueue(propose, [this, seat](const std::optional<Refusal>& refusal) {
    thinking_.reset(index_of(seat));
    // After a failed save the next beacon prompts again, which spares a full disk a busy loop.
    if (!refusal) prompt();
  });
}

}  // namespace redoubt
