// A match of Frontier on a generated map, which bots play list by list.
#pragma once

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/games/frontier/bot/bot.hpp"
#include "server/games/frontier/setup.hpp"
#include "server/games/frontier/turn.hpp"

namespace redoubt::frontier::bot {

inline Frontier shipped_game_with(const Settings& settings) {
  const std::string rules = read_file(shipped_data() / "games/frontier/rules.toml");
  return Frontier(GameSource(rules, "rules.toml", pb::Board(), settings));
}

struct BotMatch {
  explicit BotMatch(std::uint64_t seed, const Settings& settings = {})
      : game(shipped_game_with(settings)),
        data(game.data()),
        dice(sha256(std::to_string(seed))),
        random(seed),
        state(set_up_match(data, dice).state) {}

  /// Of the seat whose turn it is.
  Knowledge known() const { return knowledge_of(data, state, state.seat); }
  Commands advice(std::string_view level = "medium", Draft draft = {}) {
    return game.advise(known(), draft, level, random);
  }

  Result result() const { return game.progress(state).result.value(); }

  /// Gives what became of each command.
  std::vector<Outcome> play(Draft list) {
    Resolution<State> step = resolve_list(data, state, list, dice);
    state = std::move(step.state);
    return step.outcomes[0];
  }

  Frontier game;
  Data data;  ///< A test may change it for the rules; the bot keeps to the game's.
  Dice dice;
  Random random;
  State state;
};

}  // namespace redoubt::frontier::bot
