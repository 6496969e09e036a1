#include "server/match/seat_bots.hpp"

#include "common/protocol/refusal_codes.hpp"
#include "server/rules/bot_levels.hpp"

namespace redoubt {

void ask_bot(MatchPorts& ports, BotQuestion question,
             std::function<void(OrRefusal<Commands>)> done) {
  struct BotResult {
    OrRefusal<Commands> commands;
    std::optional<std::string> fault;
  };
  const auto result = std::make_shared<BotResult>();
  const ConnectionId asker = question.asker;
  const bool is_long = looks_ahead(question.level);
  ports.run_bot(
      asker, is_long,
      [result, asked = std::move(question)](Random& random) {
        try {
          const auto outlook = asked.position->outlook(asked.seat);
          if (!asked.draft.empty()) {
            if (const auto plan = outlook->plan(asked.draft); !plan) {
              result->commands = tl::unexpected(plan.error());
              return;
            }
          }
          result->commands = outlook->advise(asked.draft, asked.level, random);
          if (auto refusal = outlook->validate(*result->commands)) result->fault = refusal->reason;
        } catch (const std::exception& error) {
          result->fault = error.what();
        }
      },
      [result, &ports, done = std::move(done)] {
        if (!result->fault) return done(std::move(result->commands));
        ports.report(Incident::kBotFault, *result->fault);
        done(tl::unexpected(
            Refusal{refusal_code::kNoSuggestion, "The bot found no way to finish this."}));
      });
}

bool SeatBots::is_due(Seat seat) const {
  const Header& header = pipeline_.header();
  return !header.seats[seat].bot.empty() && header.phase == Phase::kRunning &&
         pipeline_.state() != nullptr && pipeline_.state()->waits_for(seat);
}

bool SeatBots::any_due() const {
  for (const Seat seat : pipeline_.header().seats.ids()) {
    if (is_due(seat)) return true;
  }
  return false;
}

void SeatBots::start_due_bots() {
  for (const Seat seat : pipeline_.header().seats.ids()) {
    if (running_[index_of(seat)] || !is_due(seat)) continue;
    if (!ports_.may_play()) return;
    running_.set(index_of(seat));
    const MatchState& state = *pipeline_.state();
    ask_bot(ports_, {state.position, seat, pipeline_.header().seats[seat].bot},
            [this, seat, decision = state.open_decision(seat)](OrRefusal<Commands> commands) {
              submit(seat, decision, commands ? std::optional(std::move(*commands)) : std::nullopt);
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
    const auto play = [this, &state, seat, &commands, now = ports_.now()](Change& change) {
      return pipeline_.play(answer_for(state, seat, commands, Input::kList, now), change);
    };
    return Change{.work = {play, commands ? commands->size() : 0}};
  };
  pipeline_.enqueue(propose, [this, seat](const std::optional<Refusal>& refusal) {
    running_.reset(index_of(seat));
    // After a failed save the next tick starts the bot again, so a full disk causes no busy loop.
    if (!refusal) start_due_bots();
  });
}

}  // namespace redoubt
