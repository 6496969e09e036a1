// A match of Starfall on a generated galaxy, which bots play round by round.
#pragma once

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/games/starfall/bot/bot.hpp"

namespace redoubt::starfall::bot {

inline Starfall generated_game(std::uint64_t seed, Settings settings) {
  settings["seed"] = static_cast<std::int64_t>(seed);
  const std::string rules = read_file(shipped_data() / "games/starfall/rules.toml");
  const pb::Board board = entry().generate(GameSource(rules, "rules.toml", pb::Board(), settings));
  return Starfall(GameSource(rules, "rules.toml", board, settings));
}

struct BotMatch {
  explicit BotMatch(std::uint64_t seed, const Settings& settings = {})
      : game(generated_game(seed, settings)),
        dice(sha256(std::to_string(seed))),
        random(seed),
        state(game.setup(dice).state) {}

  /// Gives the round's events. The last level stands for all further seats.
  std::vector<Announcement> play(std::span<const Level> levels) {
    std::vector<Submission> lists;
    for (const Seat seat : state.empires.ids()) {
      const Level& level = levels[std::min<std::size_t>(index_of(seat), levels.size() - 1)];
      if (!state.empires[seat].is_out())
        lists.push_back({seat, advise(game, game.knowledge(state, seat), {}, level, random)});
    }
    Resolution<State> step = game.resolve(state, lists, dice);
    state = std::move(step.state);
    return std::move(step.events);
  }

  Starfall game;
  Dice dice;
  Random random;
  State state;
};

}  // namespace redoubt::starfall::bot
