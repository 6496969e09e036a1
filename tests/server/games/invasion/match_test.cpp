#include "common/board/board_file.hpp"
#include "common/system/installation.hpp"
#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

const Invasion& usual_game() {
  static const Invasion game(
      GameSource(shipped_rules(), "rules.toml",
                 load_board(shipped_data() / "games/invasion/boards/usa.toml"), {}));
  return game;
}

/// Plays a match between bots on the usual board, shows `watch` each decision and its list, and
/// returns the winner.
template <class Watch>
Team play_match(std::uint64_t seed, const char* defender, const char* invaders, Watch watch) {
  const Invasion& game = usual_game();
  Random random(seed);
  Dice dice([&](const Stream&, std::uint32_t, std::uint32_t sides) {
    return static_cast<std::uint32_t>(random.below(sides) + 1);
  });
  State state = game.setup(dice).state;
  while (state.phase != Phase::kOver) {
    const Knowledge known = game.knowledge(state, state.turn);
    const Submission list{
        state.turn, game.advise(known, {}, state.turn == kDefender ? defender : invaders, random)};
    if (const auto refusal = game.validate(known, list.commands)) {
      throw std::logic_error(refusal->reason);
    }
    watch(state, list.commands);
    state = game.resolve(state, {&list, 1}, dice).state;
  }
  return state.winner;
}

TEST(InvasionBot, MediumBeatsSimpleFromEitherSide) {
  const auto unwatched = [](const State&, const Commands&) {};
  for (const std::uint64_t seed : {1, 2}) {
    EXPECT_EQ(play_match(seed, "medium", "simple", unwatched), Team::kDefence);
    EXPECT_EQ(play_match(seed, "simple", "medium", unwatched), Team::kInvaders);
  }
}

TEST(InvasionGuess, IsASoundStateThatLooksTheSameToTheViewer) {
  const Invasion& game = usual_game();
  Random random(3);
  play_match(3, "medium", "medium", [&](const State& state, const Commands&) {
    for (const Seat viewer : {kDefender, kWest, kEast, kSpectator}) {
      const Knowledge known = game.knowledge(state, viewer);
      const State guess = game.guess(known, random);
      EXPECT_EQ(game.broken_invariant(guess), std::nullopt);
      EXPECT_TRUE(game.present(game.knowledge(guess, viewer)) == game.present(known));
    }
  });
}

std::uint32_t junk_id(Random& random) {
  const std::array<std::uint32_t, 4> ids = {static_cast<std::uint32_t>(random.below(8)),
                                            static_cast<std::uint32_t>(random.below(130)),
                                            static_cast<std::uint32_t>(random.next()), 0xFFFF'FFFF};
  return random.pick(ids);
}

void spoil(Command& command, Random& random) {
  const auto spoil_list = [&]<class Value>(std::vector<Value>& list) {
    const auto junk = static_cast<Value>(junk_id(random));
    if (list.empty() || random.chance(30)) {
      list.resize(random.chance(5) ? 3000 : random.below(4), junk);
    } else {
      list[random.below(list.size())] = junk;
    }
  };
  switch (random.below(4)) {
    case 0:
      command.kind = junk_id(random);
      break;
    case 1:
      spoil_list(command.pieces);
      break;
    case 2:
      spoil_list(command.places);
      break;
    default:
      spoil_list(command.numbers);
      break;
  }
}

TEST(InvasionCommands, ThatAreJunkAreRefusedOrElsePlaySoundly) {
  const Invasion& game = usual_game();
  Random random(4);
  Dice dice(Digest{});
  int refused = 0;
  int played = 0;
  play_match(4, "simple", "simple", [&](const State& state, const Commands& good) {
    const Knowledge known = game.knowledge(state, state.turn);
    for (int trial = 0; trial < 30 && !good.empty(); ++trial) {
      Submission list{state.turn, good};
      Command& spoilt = list.commands[random.below(good.size())];
      spoil(spoilt, random);
      EXPECT_TRUE(game.options(known, {}, spoilt.pieces));
      if (const auto refusal = game.validate(known, list.commands)) {
        EXPECT_LE(refusal->index.value(), good.size());
        ++refused;
        continue;
      }
      EXPECT_EQ(game.broken_invariant(game.resolve(state, {&list, 1}, dice).state), std::nullopt);
      ++played;
    }
  });
  EXPECT_GT(refused, 500);
  EXPECT_GT(played, 20);
}

}  // namespace
}  // namespace redoubt::invasion
